import { Hono } from "hono";
import * as v from "valibot";
import { SIDES } from "../../../checkers/rules/position.ts";
import { ANYONE } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Fault } from "../../../platform/faults.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import { entrantPath, playPath, tournamentPath } from "../../../ui/addresses.ts";
import { type App, type AppContext, Refused, secretsOf } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms, NONCE } from "../../../web/forms.ts";
import { charge, costs } from "../../../web/guards.ts";
import { forbidStoring, fromHtmx, goTo, page, sendFile, sendHtml, sendPdn } from "../../../web/respond.ts";
import { Count, RETURN, Token } from "../../../web/schemas.ts";
import { personOf, rememberSettings, takersOf } from "../../person/client/browser.ts";
import { claimOf, takersOfLink } from "../../person/client/switching.ts";
import { VOID_FORM, voidLink } from "../../person/client/voiding.ts";
import { tournamentIn } from "../client.ts";
import type { TournamentCommand } from "../domain/commands.ts";
import type { TournamentOptions } from "../formats.ts";
import { NameList, NewEntrant } from "../schemas.ts";
import { LinkPage } from "../views/questions.tsx";

// A tournament's own routes. Each reads its fields, calls the tournament, and sends what it drew.

/** The two pages that forms are on, and lead back to. */
type Place = "page" | "manage";

function optionsIn(c: AppContext): TournamentOptions {
  return { viewer: c.var.viewer, key: c.req.param("key") ?? null };
}

/** With a refusal, it shows the reason and what was typed. */
async function show(c: AppContext, type: Place | "links" | "end" | "void", fault?: Fault): Promise<Response> {
  const { fields } = c.var;
  const seen = fromHtmx(c) ? fields.seen : undefined;
  const options = { ...optionsIn(c), seen, issued: fields.issued, fault, draft: fault && fields };
  const html = await tournamentIn(c).read(credentialIn(c), { type, options });
  forbidStoring(c);
  return html ? sendHtml(c, html, fault) : c.body(null, 204);
}

async function ask(c: AppContext, type: "withdraw" | "reissue" | "forfeit"): Promise<Response> {
  const format = { type, about: aboutIn(c), options: optionsIn(c) };
  return sendHtml(c, await tournamentIn(c).read(credentialIn(c), format));
}

function backTo(c: AppContext, place: Place, issued?: string): Response {
  return goTo(
    c,
    tournamentPath(tournamentIn(c).id, c.req.param("key")) + (place === "manage" ? "/manage" : ""),
    { issued },
  );
}

function pageAt(place: Place): FormPage {
  return { back: (c) => backTo(c, place), refused: (c, fault) => show(c, place, fault) };
}

async function submit(
  c: AppContext,
  command: TournamentCommand,
  onward: () => Response | Promise<Response>,
): Promise<FormAnswer> {
  const reply = await tournamentIn(c).submit(credentialIn(c), command, NOTHING);
  return reply.ok ? onward() : reply.fault;
}

const ANSWER = { ...RETURN, entrant: Token };

const publicForms = forms(pageAt("page"), [
  form("/enter", NewEntrant.entries, async (c, { name, key: given }) => {
    const players = await takersOf(c);
    // Only a browser's own list is made by entering: the tournament's places are few anyway.
    if (players.length > 0) await charge(c, "seat");
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = (players.length === 0 && given) || randomToken();
    return submit(c, { type: "enter", id: randomToken(), name, key, players, present: true }, async () => {
      await rememberSettings(c, { name });
      return goTo(c, tournamentPath(tournamentIn(c).id, players.length > 0 ? null : key));
    });
  }),
  form("/return/accept", ANSWER, (c, fields) =>
    submit(c, { type: "answer_return", ...fields, admit: true }, () => backTo(c, "page")),
  ),
  form("/return/decline", ANSWER, (c, fields) =>
    submit(c, { type: "answer_return", ...fields, admit: false }, () => backTo(c, "page")),
  ),
  form("/void", VOID_FORM, (c, fields) =>
    voidLink(c, {
      ...fields,
      device: null,
      unknownKey: "not_entrant",
      submit: (command, onward) => submit(c, command, onward),
      onward: (key) => goTo(c, tournamentPath(tournamentIn(c).id, key)),
    }),
  ),
  form("/start", {}, (c) => submit(c, { type: "start" }, () => backTo(c, "page"))),
  form("/end", {}, (c) => submit(c, { type: "end" }, () => backTo(c, "page"))),
  form("/entrants/:about/withdraw", {}, async (c) => {
    const onward = (): Response =>
      c.var.fields.own ? goTo(c, tournamentPath(tournamentIn(c).id)) : backTo(c, "manage");
    const answer = await submit(c, { type: "withdraw", entrant: aboutIn(c) }, onward);
    // Before the start an entrant leaves no trace, so a double tap's second request finds no one.
    return "reason" in answer && answer.reason === "no_such_entrant" ? onward() : answer;
  }),
]);

const organiserForms = forms(pageAt("manage"), [
  form("/entrants", { names: NameList, ...NONCE }, async (c, { names, nonce }) => {
    // The ids follow from the form, so the same form sent twice names the same entrants.
    const entrants = names.map((name, index) => ({
      id: hashToken(`${nonce} ${index} ${name}`),
      name,
      key: randomToken(),
    }));
    return submit(c, { type: "add", entrants }, () =>
      backTo(c, "manage", entrants[1] ? undefined : entrants[0]?.id),
    );
  }),
  form("/entrants/:about/reissue", { reissues: Count }, (c, { reissues }) => {
    const entrant = aboutIn(c);
    return submit(c, { type: "reissue", entrant, reissues, key: randomToken() }, () =>
      backTo(c, "manage", entrant),
    );
  }),
  form("/games/:about/forfeit", { loser: v.picklist([...SIDES, "none"]) }, (c, { loser }) => {
    const command = { type: "forfeit", matchId: aboutIn(c), loser: loser === "none" ? null : loser } as const;
    return submit(c, command, () => backTo(c, "manage"));
  }),
]);

function aboutIn(c: AppContext): string {
  return c.req.param("about") ?? "";
}

/** These are served at the tournament's address, and again under each personal link. */
export const event: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    // The form to enter offers the person's name.
    if (c.var.viewer.settings.name && !fromHtmx(c)) await personOf(c);
    const key = c.req.param("key");
    // A browser that keeps cookies doesn't stay where a key is in its address bar.
    return key && secretsOf(c).length > 0 ? goTo(c, entrantPath(tournamentIn(c).id, key)) : show(c, "page");
  })
  .get("/next", async (c) => {
    const credential = credentialIn(c);
    const id = await tournamentIn(c).read(credential, { type: "next" });
    return id ? goTo(c, playPath(id, credential.key)) : backTo(c, "page");
  })
  .get("/manage", (c) => show(c, "manage"))
  .get("/links", (c) => show(c, "links"))
  .get("/end", (c) => show(c, "end"))
  .get("/void", (c) => show(c, "void"))
  .get("/entrants/:about/withdraw", (c) => ask(c, "withdraw"))
  .get("/entrants/:about/reissue", (c) => ask(c, "reissue"))
  .get("/games/:about/forfeit", (c) => ask(c, "forfeit"))
  .post("/entrants", async (c, next) => {
    // A stranger's list is not worth reading.
    const { organiser } = await tournamentIn(c).read(credentialIn(c), { type: "summary" });
    if (!organiser) throw new Refused({ reason: "not_organiser" });
    await next();
  })
  .route("/", publicForms)
  .route("/", organiserForms);

/** A tournament's files, and its personal links: an entrant's, or the organiser's. */
export const filesAndLinks: Hono<App> = new Hono<App>()
  .get("/games.pdn", costs("import"), async (c) => {
    const pdn = await tournamentIn(c).read(ANYONE, { type: "pdn", origin: c.var.viewer.origin });
    return sendPdn(c, `damas-${tournamentIn(c).id.slice(0, 8)}`, pdn);
  })
  .get("/table.csv", async (c) => {
    const csv = await tournamentIn(c).read(ANYONE, { type: "csv", lang: c.var.viewer.lang });
    return sendFile(c, `damas-${tournamentIn(c).id.slice(0, 8)}.csv`, "text/csv", csv);
  })
  .get("/seat/:key", async (c) => {
    const { id, name } = await tournamentIn(c).read(credentialIn(c), { type: "summary" });
    const holders = await tournamentIn(c).read(credentialIn(c), { type: "holders" });
    const entrant = holders && { name: holders.name, claim: await claimOf(c, holders, "slip") };
    return page(c, <LinkPage id={id} event={name} entrant={entrant} action={c.req.path} />);
  })
  .route(
    "/",
    forms({ back: (c) => backTo(c, "page") }, [
      form("/seat/:key", {}, async (c) => {
        const holders = await tournamentIn(c).read(credentialIn(c), { type: "holders" });
        // The organiser's link shares a role with whoever opens it. An entrant's is one person's.
        const players = holders ? await takersOfLink(c, holders, "slip") : await takersOf(c);
        if (!holders && players.length > 0) await charge(c, "seat");
        const home = tournamentPath(tournamentIn(c).id, players.length > 0 ? null : c.req.param("key"));
        return submit(c, { type: "claim", players }, () => goTo(c, home));
      }),
    ]),
  );
