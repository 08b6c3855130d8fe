import * as fc from "fast-check";
import {
  addMove,
  type Cursor,
  gameAt,
  mainPath,
  pathTo,
  setComment,
  setGlyphs,
  treeOf,
} from "../../../src/checkers/pdn/tree.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { anyPosition } from "../rules/arbitrary.ts";

/** Trees grown as a person would: step back a little, try a move, and now and then remark on it. */
export function anyCursor(comment: fc.Arbitrary<string> = fc.string()): fc.Arbitrary<Cursor> {
  const step = fc.record({
    back: fc.constantFrom(0, 0, 0, 1, 2, 5),
    choice: fc.nat(1000),
    remark: fc.option(comment, { freq: 2 }),
    glyphs: fc.option(fc.array(fc.integer({ min: 1, max: 255 }), { maxLength: 2 }), { freq: 2 }),
  });
  return fc
    .tuple(fc.oneof(fc.constant(START), anyPosition), fc.array(step, { maxLength: 40, size: "max" }))
    .map(([start, steps]) =>
      steps.reduce<Cursor>(
        ({ tree, path: last }, { back, choice, remark, glyphs }) => {
          const path = pathTo(last, Math.max(0, last.ply - back));
          const moves = legalMoves(gameAt(tree, path).position);
          const move = moves[choice % moves.length];
          const added = move && addMove({ tree, path }, makeMove(move));
          const moved = added?.ok ? added.value : { tree, path };
          return setGlyphs(setComment(moved, remark ?? ""), glyphs ?? []);
        },
        { tree: treeOf(start), path: mainPath(0) },
      ),
    );
}

/** Two kings that step to and fro, for as many plies as a test needs. */
export const SHUFFLE_FEN = "B:WK32:BK1";

export function shuffle(plies: number): string[] {
  return Array.from({ length: plies }, (_, ply) => ["1-5", "32-28", "5-1", "28-32"][ply % 4] ?? "");
}
