import { Hono } from "hono";
import * as v from "valibot";
import { HOUR } from "../../base/duration.ts";
import { emailIsOn } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { unlessDamaged } from "../../platform/log.ts";
import { hashToken, isToken, randomToken } from "../../platform/tokens.ts";
import { QuestionPage } from "../../ui/question.tsx";
import { credentialOf, JSON_TYPE } from "../../web/api.ts";
import type { App, AppContext } from "../../web/context.ts";
import { Refused } from "../../web/context.ts";
import { dropCookie, readCookie, writeCookie } from "../../web/cookies.ts";
import { form, forms } from "../../web/forms.ts";
import { addressOf } from "../../web/guards.ts";
import { forbidStoring, goTo, page } from "../../web/respond.ts";
import { sendMail } from "../alerts/client.ts";
import { largestStudies } from "../study/client.ts";
import { directoryOf, operatorKey } from "./client.ts";
import { TEXTS } from "./texts.ts";
import type { Notes } from "./views/page.tsx";
import { OperatorPage, SignInPage } from "./views/page.tsx";

const SESSION = 8 * HOUR;

/** Hashes are compared, so the time that it takes says nothing of the key. */
async function isKey(c: AppContext, given: string): Promise<boolean> {
  const right = hashToken(given) === hashToken(operatorKey(c.env) ?? randomToken());
  if (!(await directoryOf(c.env).mayGuess(addressOf(c), right)))
    throw new Refused({ reason: "too_many_guesses" });
  return right;
}

function ticketFor(c: AppContext, until: number): string {
  return `${until}.${hashToken(`${until} ${hashToken(`operator ${operatorKey(c.env)}`)}`)}`;
}

function isSignedIn(c: AppContext): boolean {
  const ticket = readCookie(c, "damas-operator") ?? "";
  const until = Number.parseInt(ticket, 10);
  return until > Date.now() && hashToken(ticket) === hashToken(ticketFor(c, until));
}

async function show(c: AppContext, fault?: Fault): Promise<Response> {
  forbidStoring(c);
  if (!isSignedIn(c)) return page(c, <SignInPage fault={fault} />, fault);
  const [overview, room] = [
    await directoryOf(c.env).overview(),
    await unlessDamaged("quota", largestStudies(c.env)),
  ];
  const note = Object.keys(TEXTS.en.operator.notes).find((each): each is Notes => each === c.var.fields.note);
  return page(c, <OperatorPage {...{ overview, room, fault, note }} mail={emailIsOn(c.env)} />, fault);
}

const NOT_OPERATOR = { reason: "not_operator" } as const;

function whereTurnedOn(): Hono<App> {
  return new Hono<App>().use((c, next) => (operatorKey(c.env) ? next() : Promise.resolve(c.notFound())));
}

/** For the `damas` command. It knows no cookie, and its bodies go to the directory unread. */
export const operatorApi: Hono<App> = whereTurnedOn().post("/:call", async (c) => {
  if (!(await isKey(c, credentialOf(c).key ?? ""))) throw new Refused(NOT_OPERATOR);
  const answer = await directoryOf(c.env).serve(c.req.param("call"), c.req.raw.body);
  return answer ? c.body(answer, 200, { ...JSON_TYPE, "Cache-Control": "no-store" }) : c.notFound();
});

export const operatorPages: Hono<App> = whereTurnedOn()
  .get("/", (c) => show(c))
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/operator"), refused: show }, [
      form("/in", { key: v.string() }, async (c, { key }) => {
        if (!(await isKey(c, key.trim()))) return NOT_OPERATOR;
        writeCookie(c, "damas-operator", ticketFor(c, Date.now() + SESSION), { maxAge: SESSION / 1000 });
        return goTo(c, "/operator");
      }),
      form("/out", {}, (c) => {
        dropCookie(c, "damas-operator");
        return goTo(c, "/operator");
      }),
      form(
        "/remove",
        { address: v.string(), sure: v.optional(v.boolean(), false) },
        async (c, { address, sure }) => {
          if (!isSignedIn(c)) return NOT_OPERATOR;
          // In a personal link, the id comes before the key.
          const id = address.trim().split(/[/?#]/).find(isToken);
          if (!id) return { reason: "no_such_address" };
          if (sure)
            return goTo(c, "/operator", {
              note: (await directoryOf(c.env).remove(id)).length > 0 ? "removed" : "absent",
            });
          const kind = await directoryOf(c.env).kindOf(id);
          if (!kind) return goTo(c, "/operator", { note: "absent" });
          const words = TEXTS[c.var.viewer.lang].operator;
          const question = words.question(words.whole[kind], id);
          return page(
            c,
            <QuestionPage
              question={question}
              action="/operator/remove"
              fields={{ address: id, sure: true }}
              back="/operator"
            />,
          );
        },
      ),
      form("/mail", { email: v.pipe(v.string(), v.trim(), v.email()) }, async (c, { email }) => {
        if (!isSignedIn(c)) return NOT_OPERATOR;
        const { lang, origin } = c.var.viewer;
        const text = TEXTS[lang].operator.testMail;
        const sent = await sendMail(c.env, email, {
          id: randomToken(),
          lang,
          subject: text,
          text,
          html: text,
          unsubscribe: `${origin}/operator`,
        });
        return goTo(c, "/operator", { note: sent === "sent" ? "mailed" : "unmailed" });
      }),
    ]),
  );
