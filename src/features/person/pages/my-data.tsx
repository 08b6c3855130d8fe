import { Hono, type MiddlewareHandler } from "hono";
import { byPlayers } from "../../../platform/access.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { tokenRange } from "../../../platform/tokens.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import type { Viewer } from "../../../ui/viewer.ts";
import { type App, type AppContext, Refused } from "../../../web/context.ts";
import { namedAt, ownPlayers, storedPlayersOf, writeAlerts, writeSettings } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { clientOf, costs } from "../../../web/guards.ts";
import { wholeNumber } from "../../../web/request.ts";
import { goTo, page, sendPdn } from "../../../web/respond.ts";
import { visitMatch } from "../../match/client.ts";
import { idsOf, profilesOf } from "../client/lists.ts";
import { playerStub } from "../client.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { PartsPage } from "../views/parts.tsx";
import { PrivacyPage } from "../views/privacy.tsx";

/** Ids are random, so a part is a range of them. At this size none comes near the limit on calls. */
const GAMES_A_PART = 500;

/** A match or a list that fails is named in a comment at the end, and the rest are still sent. */
async function download(c: AppContext): Promise<Response> {
  const { viewer, fields } = c.var;
  const [part = 1, parts = 1] = [fields.part, fields.of].map(wholeNumber);
  if (part < 1 || part > parts) throw new Refused({ reason: "no_such_page" });
  const players = storedPlayersOf(c);
  const { ids, incomplete } = await idsOf(c, players, tokenRange(part - 1, parts));
  if (!ids) return goTo(c, "/download");
  const request = {
    credential: byPlayers(players),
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
  const gaps = [
    ...ids
      .filter((_, index) => !replies[index])
      .map((id) => t.settings.data.leftOut(viewer.origin + matchPath(id))),
    ...(incomplete ? [t.home.incomplete] : []),
  ];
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
  .get("/privacy", (c) => page(c, <PrivacyPage />))
  .get("/games.pdn", costs("import"), download)
  .get("/download", async (c) => {
    const { ids, count } = await idsOf(c, storedPlayersOf(c));
    return ids ? goTo(c, "/games.pdn") : page(c, <PartsPage parts={Math.ceil(count / GAMES_A_PART)} />);
  })
  .get("/erase", (c) =>
    page(c, <QuestionPage question={eraseQuestion(c.var.viewer)} action="/erase" back="/settings" />),
  )
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/erase", {}, async (c) => {
        const players = await ownPlayers(c);
        const done = await Promise.all(
          players.map((player) => orLogged("erase", playerStub(c.env, player).erase(player))),
        );
        writeSettings(c, { ...c.var.viewer.settings, name: null });
        writeAlerts(c, "damas-email", null);
        if (done.includes(null)) throw new Refused({ reason: "not_all_erased" });
        return goTo(c, "/", { note: done.every(Boolean) ? "erased" : "erasing" });
      }),
    ]),
  );

/**
 * A linked device has the name in a cookie of its own, which erasing on another can't reach. So the pages
 * that would use that name first ask whether it has been erased since it was given.
 */
export const dropErasedName: MiddlewareHandler<App> = async (c, next) => {
  const { viewer, fields } = c.var;
  const { name } = viewer.settings;
  // A damaged player must not stop anyone from playing.
  const profiles = name === null ? [] : await profilesOf(c, storedPlayersOf(c)).catch(() => []);
  if (profiles.some((profile) => profile && profile.erasedAt > namedAt(c))) {
    c.set("viewer", { ...viewer, settings: { ...viewer.settings, name: null } });
    if (fields.name === name) c.set("fields", { ...fields, name: "" });
  }
  await next();
};
