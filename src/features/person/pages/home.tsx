import { Hono } from "hono";
import { matchPath } from "../../../ui/addresses.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { storedPlayersOf, writeWaiting } from "../../../web/cookies.ts";
import { wholeNumber } from "../../../web/request.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import type { Summary } from "../../match/domain/summary.ts";
import type { TournamentSummary } from "../../tournament/domain/view.ts";
import { listsOf, matchListOf } from "../client/lists.ts";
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
  const players = storedPlayersOf(c);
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

export const home: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    const note = (["caughtUp", "linked", "recovered", "erased", "erasing"] as const).find(
      (each) => each === c.var.fields.note,
    );
    forbidStoring(c);
    return page(c, <HomePage listing={await listingOf(c)} note={note} />);
  })
  .get("/next", async (c) => {
    const open = await openMatches(c, await matchListOf(c, storedPlayersOf(c)));
    // The match just left may still have an offer to answer, but it isn't the next.
    const next = open.find(({ id, waitsOnYou }) => waitsOnYou && id !== c.var.fields.after);
    return next ? goTo(c, matchPath(next.id)) : goTo(c, "/", { note: "caughtUp" });
  });
