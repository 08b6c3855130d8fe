import type { MiddlewareHandler } from "hono";
import { Hono } from "hono";
import type { Texts } from "../../i18n/languages.ts";
import { TEXTS } from "../../i18n/languages.ts";
import { matchStub } from "../../objects/match/stub.ts";
import { inBatches } from "../../objects/player/match-list.ts";
import { QuestionPage } from "../../views/site/question.tsx";
import type { Viewer } from "../../views/viewer.ts";
import { type App, Refused } from "../context.ts";
import { clientOf, costs } from "../guards.ts";
import { matchListOf, profilesOf } from "../objects.ts";
import { namedAt, ownPlayers, playersOf, storedPlayersOf, writeAlerts, writeSettings } from "./cookies.ts";
import { goTo, page, sendPdn } from "./respond.ts";

function eraseQuestion({ lang, email }: Viewer): Texts["settings"]["data"]["erase"] {
  const { settings, alerts } = TEXTS[lang];
  const { erase } = settings.data;
  return email ? { ...erase, text: `${erase.text} ${alerts.email.erased}` } : erase;
}

/** What is done to all of a browser's matches at once: downloading them, and erasing from them. */
export const myData: Hono<App> = new Hono<App>()
  .get("/games.pdn", costs("import"), async (c) => {
    const players = await playersOf(c);
    const format = { type: "pdn", origin: c.var.viewer.origin, ownOnly: true } as const;
    const { entries } = await matchListOf(c, players);
    const records = await inBatches(entries, async ({ id }) => {
      const pdn = await matchStub(c.env, id).read({
        credential: { key: null, players },
        format,
        client: clientOf(c),
      });
      return pdn.ok ? pdn.value : "";
    });
    if (!records.some(Boolean)) throw new Refused({ reason: "no_games" });
    return sendPdn(c, "damas", records.join(""));
  })
  .get("/erase", (c) =>
    page(c, <QuestionPage question={eraseQuestion(c.var.viewer)} action="/erase" back="/settings" />),
  )
  .post("/erase", async (c) => {
    const players = await ownPlayers(c);
    const done = await Promise.all(players.map((player) => c.env.PLAYER.getByName(player).erase(player)));
    writeSettings(c, { ...c.var.viewer.settings, name: null });
    writeAlerts(c, "damas-email", null);
    return goTo(c, "/", { note: done.every(Boolean) ? "erased" : "erasing" });
  });

/**
 * A linked device has the name in a cookie of its own, which erasing on another can't reach. So the pages
 * that would use that name first ask whether it has been erased since it was given.
 */
export const dropErasedName: MiddlewareHandler<App> = async (c, next) => {
  const { viewer, fields } = c.var;
  const { name } = viewer.settings;
  // A damaged player must not stop anyone from playing.
  const profiles = name === null ? [] : await profilesOf(c, await storedPlayersOf(c)).catch(() => []);
  if (profiles.some((profile) => profile && profile.erasedAt > namedAt(c))) {
    c.set("viewer", { ...viewer, settings: { ...viewer.settings, name: null } });
    if (fields.name === name) c.set("fields", { ...fields, name: "" });
  }
  await next();
};
