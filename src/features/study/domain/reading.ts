import type { Edited, TreeEdit } from "../../../checkers/pdn/edit.ts";
import { applyEdit } from "../../../checkers/pdn/edit.ts";
import type { PdnResult } from "../../../checkers/pdn/record.ts";
import { winnerOf } from "../../../checkers/pdn/record.ts";
import type { GameTree, Path, TreeFault } from "../../../checkers/pdn/tree.ts";
import { nearestPath } from "../../../checkers/pdn/tree.ts";
import type { MoveFault } from "../../../checkers/rules/notation.ts";
import type { Square } from "../../../checkers/rules/square.ts";
import type { Problem } from "../../../checkers/solver/problem.ts";
import { applyAside } from "./edit.ts";

// Reading a game of a study without changing it.

export interface Reading {
  readonly path: Path;
  readonly inHand: readonly Square[];
  /** A move or a line that the reader tries. It is not stored. */
  readonly tried: TreeEdit | null;
}

export interface Shown {
  readonly cursor: Edited;
  /** The reader has made something that the study doesn't have. */
  readonly strayed?: boolean;
  readonly fault?: MoveFault | TreeFault;
}

export function readGame(tree: GameTree, { tried, inHand, path }: Reading): Shown {
  const cursor = { tree, path: nearestPath(tree, path), inHand };
  if (tried?.type !== "gesture" && tried?.type !== "line") return { cursor };
  const known = applyAside(cursor, tried);
  if (!known.ok) return { cursor, fault: known.fault };
  if (known.value.tree === tree) return { cursor: known.value };
  const own = applyEdit(cursor, tried);
  return { cursor: own.ok ? own.value : known.value, strayed: true };
}

/** Whoever wins by its result solves it. */
export function problemOf(tree: GameTree, result: PdnResult): Problem {
  const winner = winnerOf(result);
  return {
    tree,
    side: winner ?? tree.start.turn,
    goal: winner ? "win" : result === "1/2-1/2" ? "draw" : null,
  };
}
