import { byPair, isGoing, pairKey, stillIn, type TournamentRecord } from "../state.ts";
import type { Format, Pair, Unplayed } from "./format.ts";

export const ROUND_ROBIN: Format = {
  mostEntrants: 32,
  walkIns: false,
  boards: 8,
  followsAll: true,
  tieBreak: "sonnebornBerger",
  next: (record) => ({ pairs: nextPairs(record) }),
  unplayed: walkovers,
};

/**
 * The games that can begin now. It goes down the schedule and takes each whose two entrants have room,
 * so afterwards no two who still have to meet both have room.
 */
function nextPairs(record: TournamentRecord): Pair[] {
  const { terms, games } = record;
  const going = record.entrants.map(() => 0);
  const rounds = record.entrants.map(() => new Set<number>());
  const book = ({ red, black, round }: Pair, unfinished: boolean): void => {
    for (const entrant of [red, black]) {
      rounds[entrant]?.add(round);
      if (unfinished) going[entrant] = (going[entrant] ?? 0) + 1;
    }
  };
  for (const game of games) book(game, isGoing(game));

  const pairs: Pair[] = [];
  for (const { red, black, round: planned } of gamesToCome(record)) {
    if ([red, black].some((entrant) => (going[entrant] ?? 0) >= terms.atOnce)) continue;
    // A late arrival shifts the schedule, and no one should have two games in one round.
    let round = planned;
    while (rounds[red]?.has(round) || rounds[black]?.has(round)) round++;
    pairs.push({ red, black, round });
    book({ red, black, round }, true);
  }
  return pairs;
}

/** The games that have yet to begin, the earliest round first. */
export function gamesToCome(record: TournamentRecord): Pair[] {
  const { terms, entrants, games } = record;
  const staying = stillIn(record);
  const met = byPair(games);
  const rounds = entrants.length - 1 + (entrants.length % 2);
  const pairs: Pair[] = [];
  for (let later = 1; later < entrants.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (!staying.includes(earlier) || !staying.includes(later)) continue;
      // The circle method: the last of an even number meets whoever would sit the round out.
      const round = (earlier + (later === rounds ? earlier : later)) % rounds;
      for (let leg = met.get(pairKey(earlier, later))?.length ?? 0; leg < terms.games; leg++) {
        // Colours alternate along each entrant's row, so they balance however long the row grows.
        const [red, black] = (earlier + later + leg) % 2 === 1 ? [earlier, later] : [later, earlier];
        pairs.push({ red, black, round: leg * rounds + round + 1 });
      }
    }
  }
  return pairs.sort((a, b) => a.round - b.round);
}

/** Whoever left first loses the games that they never began, so that every opponent gains alike. */
function walkovers({ terms, entrants, withdrawn, games }: TournamentRecord): Unplayed[] {
  const met = byPair(games);
  return withdrawn.flatMap((loser, order) =>
    [...entrants.keys()].flatMap((winner) => {
      if (withdrawn.slice(0, order + 1).includes(winner)) return [];
      return Array<Unplayed>(terms.games - (met.get(pairKey(winner, loser))?.length ?? 0)).fill({
        winner,
        loser,
        round: null,
      });
    }),
  );
}
