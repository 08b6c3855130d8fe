import * as v from "valibot";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { solutionOf } from "../../../checkers/solver/attempt.ts";
import { puzzlePath } from "../../../ui/addresses.ts";
import type { NumberedPuzzle } from "../domain/collection.ts";
import { DIFFICULTIES, PUZZLE_THEMES } from "../domain/record.ts";

export const PuzzleJson = v.object({
  id: v.pipe(v.number(), v.integer()),
  url: v.string(),
  fen: v.string(),
  goal: v.pipe(v.picklist(["win"]), v.description("For the side to move.")),
  solution: v.pipe(v.array(v.string()), v.description("It starts and ends with the solver's move.")),
  difficulty: v.picklist(DIFFICULTIES),
  theme: v.picklist(PUZZLE_THEMES),
});

export function puzzleJson(puzzle: NumberedPuzzle, origin: string): v.InferOutput<typeof PuzzleJson> {
  const { id, start, difficulty, theme } = puzzle;
  const url = origin + puzzlePath(id);
  return { id, url, fen: makeFen(start), goal: "win", solution: solutionOf(puzzle), difficulty, theme };
}
