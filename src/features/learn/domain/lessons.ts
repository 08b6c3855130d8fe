import { treeOf } from "../../../checkers/pdn/tree.ts";
import { knownPosition } from "../../../checkers/rules/fen.ts";
import type { Puzzle } from "../../../checkers/solver/attempt.ts";

export interface Lesson {
  readonly name: "board" | "step" | "jump" | "must" | "king" | "win";
  readonly puzzle: Puzzle;
}

function lesson(name: Lesson["name"], fen: string, solution: readonly string[] = []): Lesson {
  return { name, puzzle: treeOf(knownPosition(fen), solution) };
}

/** One position for each rule. Where it has no solution, every legal move shows the rule. */
export const LESSONS: readonly Lesson[] = [
  lesson("board", "B:W21-32:B1-12"),
  lesson("step", "B:W29,32:B15"),
  lesson("jump", "B:W10,19,30:B15"),
  lesson("must", "B:W14,15,23,29:B4,10"),
  lesson("king", "B:W26,27:B22"),
  lesson("win", "B:W29:B18,25", ["18-22"]),
];
