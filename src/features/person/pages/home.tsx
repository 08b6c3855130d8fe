import { Hono } from "hono";
import type { Fault } from "../../../platform/faults.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { TEXTS } from "../../../ui/texts.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { storedPlayersOf, writeWaiting } from "../../../web/cookies.ts";
import { listsOf, matchListOf } from "../../../web/objects.ts";
import { wholeNumber } from "../../../web/request.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import type { Summary } from "../../match/domain/summary.ts";
import type { TournamentSummary } from "../../tournament/views/render.tsx";
import type { MatchList } from "../client/match-list.ts";
import { listTournaments } from "../client/tournament-list.ts";
import type { Listing } from "../views/games.tsx";
import { HomePage } from "../views/home.tsx";

async function openMatches(c: AppContext, list: MatchList): Promise<Summary[]> {
  const open = await list.open();
  writeWaiting(
    c,
    open.flatMap(({ id, waitsOnYou }) => (waitsOnYou ? id : [])),
  );
  return open;
}

/** Each once, though linked devices all have it. */
async function tournamentsIn(
  c: AppContext,
  ids: ReadonlyMap<string, string[]>,
): Promise<TournamentSummary[]> {
  const all = await Promise.all([...ids].map(([player, own]) => listTournaments(c.env, player, own)));
  return [...new Map(all.flat().map((each) => [each.id, each])).values()];
}

async function listingOf(c: AppContext): Promise<Listing | null> {
  const players = await storedPlayersOf(c);
  const { games, tournaments: ids, studies: kept } = await listsOf(c, players);
  const number = Math.max(1, wholeNumber(c.var.fields.page) ?? 1);
  const open = await openMatches(c, games);
  const { summaries, more } = await games.finished(number);
  const { failed, incomplete } = games;
  const studies = number === 1 ? kept : [];
  const tournaments = number === 1 ? await tournamentsIn(c, ids) : [];
  const listed = tournaments.length + studies.length + open.length + summaries.length + failed.size;
  if (number === 1 && listed === 0 && !incomplete) return null;
  return {
    studies,
    open: number === 1 ? open : [],
    finished: summaries,
    failed: [...failed],
    incomplete,
    tournaments,
    page: number,
    hasOlder: more,
    pushSync: players.map((player) => player.slice(0, 3)).join(""),
    now: Date.now(),
  };
}

/** The home page again, with the reason why its form was refused and with what was typed. */
export async function refusedAtHome(c: AppContext, fault: Fault): Promise<Response> {
  return page(c, <HomePage listing={await listingOf(c)} fault={fault} draft={c.var.fields} />, fault);
}

export const home: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    const note = (["caughtUp", "linked", "recovered", "erased", "erasing"] as const).find(
      (each) => each === c.var.fields.note,
    );
    forbidStoring(c);
    return page(c, <HomePage listing={await listingOf(c)} note={note} />);
  })
  .get("/next", async (c) => {
    const open = await openMatches(c, await matchListOf(c, await storedPlayersOf(c)));
    // The match just left may still have an offer to answer, but it isn't the next.
    const next = open.find(({ id, waitsOnYou }) => waitsOnYou && id !== c.var.fields.after);
    return next ? goTo(c, matchPath(next.id)) : goTo(c, "/", { note: "caughtUp" });
  })
  .get("/manifest.webmanifest", (c) => {
    const { lang } = c.var.viewer;
    const manifest = {
      id: "/",
      name: "Damas",
      short_name: "Damas",
      description: TEXTS[lang].site.description,
      lang,
      start_url: "/",
      display: "standalone",
      background_color: "#191513",
      theme_color: "#faf5ee",
      icons: ([192, 512] as const).map((size) => ({
        src: ASSETS[`icon-${size}.png`],
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    };
    return c.body(JSON.stringify(manifest), 200, {
      "Content-Type": "application/manifest+json",
      "Cache-Control": "private, max-age=86400",
    });
  });
