import type { TournamentRecord } from "../state.ts";
import { isGoing, stillIn } from "../state.ts";
import type { DecideContext, Format, Round, Unplayed } from "./format.ts";
import { cheapestPairs } from "./format.ts";
import type { History } from "./history.ts";
import { afterGame, colourClash, historiesOf, withColours } from "./history.ts";

export const SWISS: Format = {
  mostEntrants: 128,
  walkIns: false,
  boards: 8,
  followsAll: true,
  tieBreak: "buchholz",
  next: nextRound,
  // A round of two games is worth two wins, and so is its bye.
  unplayed: ({ byes, terms }) =>
    byes.flatMap(({ entrant, round }) =>
      Array<Unplayed>(terms.games).fill({ winner: entrant, loser: null, round }),
    ),
};

/** The round that is being played, or was played last. */
export function roundOf({ games }: TournamentRecord): number {
  return games.at(-1)?.round ?? 0;
}

/** Unless the organiser says otherwise, enough to leave one entrant who has won every round. Never more than can be paired. */
export function roundsOf({ terms, rounds, entrants, struck, status }: TournamentRecord): number {
  const field = Math.max(2, entrants.length - struck.length);
  const wanted = rounds ?? terms.rounds ?? Math.ceil(Math.log2(field));
  return status === "open" ? wanted : Math.min(wanted, field - 1 + (field % 2));
}

interface Contender extends History {
  readonly hadBye: boolean;
}

/** Null stands for the bye. */
type Tables = [Contender | null, Contender | null][];

/** How far apart someone's games as Red and as Black may get. */
const MOST_IMBALANCE = 2;
/** Each outweighs all of the next in a full round: a low score for the bye, then equal scores, then colours. */
const COST = { bye: 1e9, score: 1e3 };
/** The matchings that one look ahead may try. */
const TRIES = 400;

function nextRound(record: TournamentRecord, points: readonly number[], context: DecideContext): Round {
  const [round, rounds] = [roundOf(record) + 1, roundsOf(record)];
  const entrants = stillIn(record);
  if (record.games.some(isGoing) || round > rounds || entrants.length < 2) return { pairs: [] };

  const field = historiesOf(record, entrants, points).map((history) => ({
    ...history,
    hadBye: record.byes.some(({ entrant }) => entrant === history.entrant),
  }));
  const pairer = new Pairer(record.terms.games, context);
  // While each has met fewer than half of the field, there is always a way on. Past that, the best round can be a dead end.
  const ahead = rounds > field.length / 2 ? rounds - round : 0;
  const tables = pairer.plan(field, ahead) ?? pairer.pair(field) ?? [];

  const rested = tables.find((table) => table.includes(null))?.find((each) => each !== null);
  const leadersFirst = seated(tables).sort(([a, b], [c, d]) => c.points + d.points - a.points - b.points);
  return {
    pairs: leadersFirst.flatMap(([{ entrant: red }, { entrant: black }]) =>
      [
        { red, black, round },
        { red: black, black: red, round },
      ].slice(0, record.terms.games),
    ),
    bye: rested ? { entrant: rested.entrant, round } : undefined,
  };
}

/** The tables that have a game, each with Red first. */
function seated(tables: Tables): [Contender, Contender][] {
  return tables.flatMap(([one, other]) => (one && other ? [withColours([one, other])] : []));
}

class Pairer {
  readonly #games: number;
  readonly #context: DecideContext;
  #tries = TRIES;

  constructor(games: number, context: DecideContext) {
    this.#games = games;
    this.#context = context;
  }

  /** The best round, with some tables `barred`. Null if someone would be left over. */
  pair(field: readonly Contender[], barred: Tables = []): Tables | null {
    const vertices = field.length % 2 === 0 ? field : [...field, null];
    const isBarred = (one: Contender | null, other: Contender | null): boolean =>
      barred.some((table) => table.includes(one) && table.includes(other));
    const tables = cheapestPairs(
      vertices,
      (one, other) => (isBarred(one, other) ? null : this.#costOf(one, other)),
      this.#context,
    );
    return 2 * tables.length === vertices.length ? tables : null;
  }

  /** The best round that is found to leave a way through so many more. */
  plan(field: readonly Contender[], ahead: number): Tables | null {
    const options: Tables[] = [[]];
    for (const barred of options) {
      if (this.#tries-- <= 0) return null;
      const tables = this.pair(field, barred);
      if (!tables) continue;
      if (ahead === 0 || this.plan(this.#after(tables), ahead - 1)) return tables;
      options.push(...tables.map((table) => [...barred, table]));
    }
    return null;
  }

  #costOf(one: Contender | null, other: Contender | null): number | null {
    if (!one || !other) {
      const rested = one ?? other;
      return rested && !rested.hadBye ? COST.bye * rested.points : null;
    }
    if (one.opponents.includes(other.entrant)) return null;
    const gap = COST.score * (one.points - other.points) ** 2;
    if (this.#games === 2) return gap;
    const [red, black] = withColours([one, other]);
    return red.balance >= MOST_IMBALANCE || black.balance <= -MOST_IMBALANCE
      ? null
      : gap + colourClash(one, other);
  }

  #after(tables: Tables): Contender[] {
    const rested = tables.flatMap(([one, other]) => (one && other ? [] : (one ?? other ?? [])));
    return [
      ...seated(tables).flatMap(([red, black]) => [
        { ...red, ...afterGame(red, "red", black.entrant) },
        { ...black, ...afterGame(black, "black", red.entrant) },
      ]),
      ...rested.map((player) => ({ ...player, hadBye: true })),
    ];
  }
}
