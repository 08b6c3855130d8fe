import { applyEdit, type Edited, type TreeEdit } from "../../../checkers/pdn/edit.ts";
import {
  type GameTree,
  mainPath,
  nearestPath,
  type Path,
  type TreeFault,
} from "../../../checkers/pdn/tree.ts";
import type { MoveFault } from "../../../checkers/rules/notation.ts";
import type { Square } from "../../../checkers/rules/square.ts";
import { type Numbered, treeIn } from "./game.ts";

// Reading a game of a study without changing it, and solving a problem.

export interface Reading {
  readonly path: Path;
  readonly inHand: readonly Square[];
  /** A problem's answer was asked for. */
  readonly answer: boolean;
  /** Something that the reader tries. It is not stored. */
  readonly tried: TreeEdit | null;
}

export interface Shown {
  readonly cursor: Edited;
  /** The game is a problem, and the tree has only as much of its answer as the reader has found. */
  readonly solving: "unsolved" | "wrong" | "solved" | null;
  /** The reader has made something that the study doesn't have. */
  readonly strayed?: boolean;
  readonly fault?: MoveFault | TreeFault;
}

/** Null for a game that has no position. */
export function readGame(
  { entry, game }: Numbered,
  { answer, tried, inHand, ...reading }: Reading,
): Shown | null {
  const tree = treeIn(game);
  if (!tree) return null;
  const hides = entry.solver !== null && !answer;
  const show = (cursor: Edited): Shown => (hides ? asFarAsSolved(cursor) : { cursor, solving: null });
  const path = nearestPath(tree, hides ? mainPath(reading.path.ply) : reading.path);
  const before = show({ tree, path, inHand });
  if (!tried) return before;

  const guesses = hides && tried.type === "gesture" && path.ply < tree.line.length;
  const applied = applyEdit(guesses ? { tree, path } : before.cursor, tried);
  if (!applied.ok) return { ...before, fault: applied.fault };
  const cursor = applied.value;
  if (cursor.inHand) return { ...before, cursor: { ...before.cursor, inHand: cursor.inHand } };
  if (!guesses) return { ...before, cursor, strayed: cursor.tree !== before.cursor.tree };
  if (cursor.path.forks.length > 0) return { ...show({ tree, path }), solving: "wrong" };
  // The other side's reply is played at once.
  return show({ tree, path: nearestPath(tree, mainPath(cursor.path.ply + (cursor.path.ply % 2))) });
}

function asFarAsSolved(cursor: Edited): Shown {
  const { tree, path } = cursor;
  const line = tree.line.slice(0, path.ply).map(({ variations: _, ...move }) => move);
  const found: GameTree = { ...tree, line };
  const solved = path.ply > 0 && path.ply === tree.line.length;
  return { cursor: { ...cursor, tree: found }, solving: solved ? "solved" : "unsolved" };
}
