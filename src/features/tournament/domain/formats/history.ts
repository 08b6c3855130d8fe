import type { Side } from "../../../../checkers/rules/position.ts";
import { opposite, SIDES } from "../../../../checkers/rules/position.ts";
import type { TournamentRecord } from "../state.ts";
import { scrambled } from "../state.ts";

/** What a pairing must know of one entrant's games so far. */
export interface History {
  readonly entrant: number;
  readonly points: number;
  /** In order, with repeats. */
  readonly opponents: readonly number[];
  /** Games as Red, less games as Black. */
  readonly balance: number;
  readonly lastSide: Side | null;
}

/** In an order that is drawn by lot, so that those whom nothing else parts don't meet as they entered. */
export function historiesOf(
  { games, terms }: TournamentRecord,
  entrants: readonly number[],
  points: readonly number[],
): History[] {
  const all = new Map<number, History>(
    entrants.map((entrant) => [
      entrant,
      { entrant, points: points[entrant] ?? 0, opponents: [], balance: 0, lastSide: null },
    ]),
  );
  for (const game of games) {
    for (const side of SIDES) {
      const history = all.get(game[side]);
      if (history) all.set(game[side], afterGame(history, side, game[opposite(side)]));
    }
  }
  const lot = ({ entrant }: History): number => scrambled(scrambled(terms.seed + games.length) + entrant);
  return [...all.values()].sort((a, b) => lot(a) - lot(b));
}

export function afterGame(history: History, side: Side, opponent: number): History {
  const balance = history.balance + (side === "red" ? 1 : -1);
  return { ...history, opponents: [...history.opponents, opponent], balance, lastSide: side };
}

/** Above zero, how much someone is owed Black, and below it Red. */
function leaning({ balance, lastSide }: History): number {
  return 2 * balance + (lastSide === null ? 0 : lastSide === "red" ? 1 : -1);
}

/** Red first. */
export function withColours<Both extends History>([one, other]: readonly [Both, Both]): [Both, Both] {
  return leaning(one) <= leaning(other) ? [one, other] : [other, one];
}

/** From 0 to 5: how much the one who doesn't get their colour is put out. */
export function colourClash(one: History, other: History): number {
  const [a, b] = [leaning(one), leaning(other)];
  return a * b > 0 ? Math.min(Math.abs(a), Math.abs(b), 5) : 0;
}
