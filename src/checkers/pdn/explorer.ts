import { legalMoves, play } from "../rules/moves.ts";
import { makeMove, parseMove } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import type { PdnResult } from "./record.ts";
import { PDN_RESULTS } from "./record.ts";
import type { GameTree } from "./tree.ts";

// Which games of a collection reach a position, and what was played from it. An index is stored, so its form is fixed:
// for each game a negative header with its id and result, and then a hash of each position of its main line.

export interface MoveTally {
  readonly move: string;
  readonly games: number;
  /** How those games ended. The rest have no result. */
  readonly red: number;
  readonly draws: number;
  readonly black: number;
}

export interface Exploration {
  /** The commonest first. */
  readonly moves: readonly MoveTally[];
  /** Each game once, with the ply at which it first has the position. */
  readonly games: readonly { readonly id: number; readonly ply: number }[];
}

export interface Indexed {
  readonly id: number;
  readonly result: PdnResult;
  readonly positions: readonly number[];
}

/** 52 bits: among a million positions, a lookup has one chance in four billion of a false find. */
function hashOf({ red, black, kings, turn }: Position): number {
  const mix = (seed: number): number =>
    [red, black, kings, Number(turn === "red")].reduce((hash, word) => {
      const product = Math.imul(hash ^ word, 0x9e3779b1);
      const more = Math.imul(product ^ (product >>> 15), 0x85ebca6b);
      return more ^ (more >>> 13);
    }, seed) >>> 0;
  return (mix(0x1b873593) >>> 12) * 2 ** 32 + mix(0x2c1b3c6d);
}

export function positionsOf({ start, line }: GameTree): number[] {
  let position = start;
  const hashes = [hashOf(start)];
  for (const { text } of line) {
    const move = parseMove(position, text);
    if (!move.ok) break;
    position = play(position, move.value);
    hashes.push(hashOf(position));
  }
  return hashes;
}

export function makeIndex(games: readonly Indexed[]): Float64Array<ArrayBuffer> {
  const index = new Float64Array(games.reduce((length, { positions }) => length + 1 + positions.length, 0));
  let at = 0;
  for (const { id, result, positions } of games) {
    index[at++] = -1 - id * PDN_RESULTS.length - PDN_RESULTS.indexOf(result);
    index.set(positions, at);
    at += positions.length;
  }
  return index;
}

const COLUMNS: Partial<Record<PdnResult, "red" | "draws" | "black">> = {
  "1-0": "red",
  "1/2-1/2": "draws",
  "0-1": "black",
};

/** A move is known by the position that follows it. */
export function searchIndex(indexes: Iterable<Float64Array>, position: Position): Exploration {
  const wanted = hashOf(position);
  const tallies = new Map(
    legalMoves(position)
      .toReversed()
      .map((move) => [
        hashOf(play(position, move)),
        { move: makeMove(move), games: 0, red: 0, draws: 0, black: 0 },
      ]),
  );
  const games: { id: number; ply: number }[] = [];
  for (const index of indexes) {
    let counted = -1;
    for (let at = index.indexOf(wanted); at >= 0; at = index.indexOf(wanted, at + 1)) {
      let header = at;
      while ((index[header] ?? -1) >= 0) header--;
      if (header === counted) continue;
      counted = header;
      const code = -1 - (index[header] ?? 0);
      games.push({ id: Math.floor(code / PDN_RESULTS.length), ply: at - header - 1 });
      const [tally, column] = [
        tallies.get(index[at + 1] ?? -1),
        COLUMNS[PDN_RESULTS[code % PDN_RESULTS.length] ?? "*"],
      ];
      if (tally) tally.games++;
      if (tally && column) tally[column]++;
    }
  }
  return {
    games,
    moves: [...tallies.values()]
      .reverse()
      .filter((tally) => tally.games > 0)
      .sort((a, b) => b.games - a.games),
  };
}
