import { Hono } from "hono";
import { ANYONE } from "../../../platform/access.ts";
import { logError, ObjectError, orLogged } from "../../../platform/log.ts";
import { inBatches, MOST_CALLS } from "../../../platform/stub.ts";
import { tokenRange } from "../../../platform/tokens.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import type { Viewer } from "../../../ui/viewer.ts";
import { type App, type AppContext, Refused, SECRETS_A_BROWSER } from "../../../web/context.ts";
import { form, forms } from "../../../web/forms.ts";
import { clientOf, costs } from "../../../web/guards.ts";
import { wholeNumber } from "../../../web/request.ts";
import { goTo, page, sendPdn } from "../../../web/respond.ts";
import { visitMatch } from "../../match/client.ts";
import { askPerson, knowPerson, personOf, tellPerson } from "../client/browser.ts";
import type { IdRange } from "../domain/holdings.ts";
import { credentialOfPerson } from "../domain/state.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { PartsPage } from "../views/parts.tsx";
import { PrivacyPage } from "../views/privacy.tsx";

/** Ids are random, so a part is a range of them. At this size none comes near the limit on calls. */
const GAMES_A_PART = 500;

/** All the person's matches, or those of their record, or of their record against one opponent. */
function choiceIn({ var: { fields } }: AppContext): { finished: boolean; against: string | null } {
  return { finished: fields.finished === "1", against: fields.against || null };
}

/** The ids of the person's matches. They are null if they are more than one request can call. */
async function matchesOf(c: AppContext, range: IdRange): Promise<{ ids: string[] | null; count: number }> {
  const limit = MOST_CALLS - 2 * SECRETS_A_BROWSER;
  const { count, ids } = (await askPerson(c, { type: "matches", range, limit, ...choiceIn(c) })) ?? {
    count: 0,
    ids: [],
  };
  return { ids: count > limit ? null : ids, count };
}

/** A match that fails is named in a comment at the end, and the rest are still sent. */
async function download(c: AppContext): Promise<Response> {
  const { viewer, fields } = c.var;
  const [part = 1, parts = 1] = [fields.part, fields.of].map(wholeNumber);
  if (part < 1 || part > parts) throw new Refused({ reason: "no_such_page" });
  const { ids } = await matchesOf(c, tokenRange(part - 1, parts));
  const person = await personOf(c);
  if (!ids) return goTo(c, "/download", choiceIn(c));
  const request = {
    credential: person ? credentialOfPerson(person) : ANYONE,
    format: { type: "pdn", origin: viewer.origin, ownOnly: true },
    client: clientOf(c),
  } as const;
  const replies = await inBatches(ids, (id) =>
    orLogged(
      "download",
      visitMatch(c.env, id, (match) => match.read(request)),
    ),
  );
  const games = replies.map((reply) => (reply?.ok ? reply.value : "")).join("");
  const t = TEXTS[viewer.lang];
  const gaps = ids
    .filter((_, index) => !replies[index])
    .map((id) => t.settings.data.leftOut(viewer.origin + matchPath(id)));
  if (!games && gaps.length === 0) throw new Refused({ reason: "no_games" });
  const name = parts > 1 ? `damas-${part}` : "damas";
  return sendPdn(c, name, games + gaps.map((gap) => `% ${gap}\n`).join(""));
}

function eraseQuestion({ lang, email }: Viewer): Texts["settings"]["data"]["erase"] {
  const { erase, addressErased } = TEXTS[lang].settings.data;
  return email ? { ...erase, text: `${erase.text} ${addressErased}` } : erase;
}

/** What is done to all of a browser's matches at once: downloading them, and erasing from them. */
export const myData: Hono<App> = new Hono<App>()
  .get("/privacy", (c) => page(c, <PrivacyPage contact={c.env.OPERATOR_CONTACT} />))
  .get("/games.pdn", costs("import"), download)
  .get("/download", async (c) => {
    const { ids, count } = await matchesOf(c, tokenRange(0, 1));
    return ids
      ? goTo(c, "/games.pdn", choiceIn(c))
      : page(c, <PartsPage choice={choiceIn(c)} parts={Math.ceil(count / GAMES_A_PART)} />);
  })
  .get("/erase", knowPerson, (c) =>
    page(c, <QuestionPage question={eraseQuestion(c.var.viewer)} action="/erase" back="/settings" />),
  )
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/erase", {}, async (c) => {
        const person = await tellPerson(c, { type: "erase" }).catch((error: unknown) => {
          if (!(error instanceof ObjectError)) throw error;
          logError("erase", error);
          throw new Refused({ reason: "not_all_erased" });
        });
        return goTo(c, "/", { note: person.busy ? "erasing" : "erased" });
      }),
    ]),
  );
