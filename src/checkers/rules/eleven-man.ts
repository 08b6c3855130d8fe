import { bitOf } from "./bitboard.ts";
import { legalMoves, play } from "./moves.ts";
import { makeMove } from "./notation.ts";
import type { Position, Side } from "./position.ts";
import { START } from "./position.ts";
import type { Square } from "./square.ts";

// The eleven-man ballot: each side gives up a man from its first two rows, and its first move is drawn too.

/** A start that was drawn by lot. */
export interface Ballot {
  readonly start: Position;
  readonly moves: readonly string[];
}

/** One side's half of a ballot. */
interface Half {
  readonly gone: Square;
  readonly move: string;
}

const MAY_GO: Readonly<Record<Side, readonly Square[]>> = {
  red: [5, 6, 7, 8, 9, 10, 11, 12],
  black: [21, 22, 23, 24, 25, 26, 27, 28],
};

/**
 * Where a man of the front row is gone, those behind him move in his place. Two ways to the same position count
 * once, which leaves fifty.
 */
function halvesOf(side: Side): Half[] {
  const byPosition = new Map<number, Half>();
  for (const gone of MAY_GO[side]) {
    const position = { ...START, [side]: START[side] & ~bitOf(gone), turn: side };
    for (const move of legalMoves(position)) {
      const men = play(position, move)[side];
      const steps = !(START[side] & bitOf(move.to)) || (move.to === gone && MAY_GO[side].includes(move.from));
      if (steps && !byPosition.has(men)) byPosition.set(men, { gone, move: makeMove(move) });
    }
  }
  return [...byPosition.values()];
}

const HALVES = { red: halvesOf("red"), black: halvesOf("black") };

export const BALLOT_COUNT: number = HALVES.red.length * HALVES.black.length;

/** From 0, with those that lose a piece. */
export function ballotNumbered(number: number): Ballot {
  const red = HALVES.red[Math.floor(number / HALVES.black.length)];
  const black = HALVES.black[number % HALVES.black.length];
  if (!red || !black) throw new RangeError(`There is no ballot ${number}`);
  return {
    start: { ...START, red: START.red & ~bitOf(red.gone), black: START.black & ~bitOf(black.gone) },
    moves: [red.move, black.move],
  };
}

/** The ballots that lose a piece, as `node scripts/eleven-man.ts` finds them with the engine. */
const BARRED: readonly number[] = [
  50, 62, 67, 72, 79, 86, 89, 93, 100, 112, 117, 122, 129, 136, 143, 243, 400, 412, 417, 422, 429, 436, 443,
  450, 462, 467, 472, 479, 486, 493, 750, 762, 767, 772, 779, 786, 793, 800, 812, 817, 822, 829, 836, 843,
  943, 1100, 1112, 1117, 1122, 1129, 1136, 1139, 1143, 1150, 1162, 1167, 1172, 1179, 1186, 1193, 1271, 1293,
  1500, 1512, 1517, 1522, 1529, 1536, 1543, 2100, 2112, 2117, 2122, 2129, 2136, 2143, 2150, 2162, 2167, 2172,
  2179, 2186, 2193, 2279, 2300, 2312, 2317, 2322, 2329, 2336, 2343, 2350, 2362, 2367, 2372, 2379, 2386, 2393,
  2471, 2493,
];

/** The numbers of the ballots that are played. */
export const ELEVEN_MAN_DECK: readonly number[] = [...Array(BALLOT_COUNT).keys()].filter(
  (number) => !BARRED.includes(number),
);
