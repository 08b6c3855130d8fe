import type { TournamentRecord } from "../state.ts";
import { isGoing, stillIn, TOURNAMENT_LIMITS } from "../state.ts";
import type { DecideContext, Format, Round } from "./format.ts";
import { cheapestPairs } from "./format.ts";
import type { History } from "./history.ts";
import { colourClash, historiesOf, withColours } from "./history.ts";

export const ARENA: Format = {
  mostEntrants: 128,
  walkIns: true,
  boards: 4,
  followsAll: false,
  tieBreak: "sonnebornBerger",
  next: nextGames,
  unplayed: () => [],
  wakeAt(record, now) {
    const waits = [...freeIn(record).values()].map((since) => since + WAIT_FOR_ANOTHER);
    return Math.min(record.endsAt ?? Infinity, ...(waits.length > 1 ? waits.filter((end) => end > now) : []));
  },
};

/** Two who have just played each other wait so long for another game to end, or they would be a pair all lesson. */
const WAIT_FOR_ANOTHER = 45_000;
/** Each outweighs the next: a new opponent, then a game for whoever has waited longest, then a near score. */
const COST = { again: 1e12, wait: 1e8, score: 100, met: 150 };

/** Those who could be paired, each with when their last game ended. */
function freeIn(record: TournamentRecord): Map<number, number> {
  const here = stillIn(record).filter((index) => {
    const entrant = record.entrants[index];
    return entrant?.usedAt !== null && !entrant?.paused;
  });
  const free = new Map(here.map((entrant) => [entrant, 0]));
  for (const game of record.games) {
    for (const entrant of [game.red, game.black]) {
      if (isGoing(game)) free.delete(entrant);
      else if (free.has(entrant)) free.set(entrant, game.endedAt ?? 0);
    }
  }
  return free;
}

function nextGames(record: TournamentRecord, points: readonly number[], context: DecideContext): Round {
  if (record.timeUp || record.games.length >= TOURNAMENT_LIMITS.games) return { pairs: [] };
  const free = freeIn(record);
  const since = ({ entrant }: History): number => free.get(entrant) ?? 0;
  const othersPlay = record.games.some(isGoing);
  const latest = Math.max(...free.values());

  const costOf = (one: History, other: History): number | null => {
    const again = one.opponents.at(-1) === other.entrant || other.opponents.at(-1) === one.entrant;
    if (again && othersPlay && context.now < Math.max(since(one), since(other)) + WAIT_FOR_ANOTHER)
      return null;
    return (
      COST.again * Number(again) +
      COST.wait * [one, other].filter((each) => since(each) === latest).length +
      COST.score * Math.min(100, Math.abs(one.points - other.points)) ** 2 +
      COST.met * one.opponents.filter((each) => each === other.entrant).length +
      colourClash(one, other)
    );
  };
  const pairs = cheapestPairs(historiesOf(record, [...free.keys()], points), costOf, context).map(
    withColours,
  );
  return {
    pairs: pairs.map(([red, black]) => ({
      red: red.entrant,
      black: black.entrant,
      round: Math.max(red.opponents.length, black.opponents.length) + 1,
    })),
  };
}
