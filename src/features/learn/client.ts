import { Refused } from "../../web/context.ts";
import { type NumberedPuzzle, PUZZLE_COUNT, puzzleNumbered } from "./domain/collection.ts";

export function puzzleOf(id: string | undefined): NumberedPuzzle {
  const puzzle = /^[1-9]\d*$/.test(id ?? "") && puzzleNumbered(Number(id));
  if (!puzzle) throw new Refused({ reason: "no_such_puzzle", count: PUZZLE_COUNT });
  return puzzle;
}
