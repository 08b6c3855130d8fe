import type { Edited } from "../../checkers/pdn/edit.ts";
import { packTree } from "../../checkers/pdn/packed.ts";
import {
  type GameTree,
  mainPath,
  makePath,
  movesThrough,
  type Path,
  treeOf,
} from "../../checkers/pdn/tree.ts";
import { makeFen } from "../../checkers/rules/fen.ts";
import { START, samePosition } from "../../checkers/rules/position.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Target } from "../controls.tsx";
import type { Texts } from "../texts.ts";
import type { Fields, Query } from "../viewer.ts";

export const TITLE_LENGTH = 100;

/** What an analysis board shows. */
export interface Analysis extends Edited {
  /** Black is at the bottom. */
  readonly flip: boolean;
}

/** A page that shows one tree. Its addresses add `ply`, `flip` and `path` to these fields. */
export interface TreePage {
  readonly action: string;
  readonly fields: Query;
  /** The ply of the main line that it shows when none is named. */
  readonly opensAt: number;
}

/** The query that shows a position on its page. */
export function queryOn(
  { fields, opensAt }: TreePage,
  { path, flip, inHand }: Omit<Analysis, "tree">,
): Query {
  const ply = makePath(path);
  return { ...fields, ply: ply !== String(opensAt) && ply, path: inHand?.join("x"), flip };
}

/** The fields that hold a tree's moves, and change with each edit of a tree that is in its address. */
const TREE_FIELDS = "moves game edited";

/** A form that stays on its page. */
export function targetOn({ action, fields }: TreePage, more: Query): Target {
  return { action, method: "get", fields: { ...fields, ...more }, inPlace: true, latest: TREE_FIELDS };
}

/** Up to this many plies with no notes are written out, for people to read. */
const LONGEST_READABLE = 100;
/**
 * The most that a tree may take of an address: 2,000 plies take about 4,000 characters. Cloudflare and
 * Node stop at 16 KB, and a request also carries the comment that is being saved.
 */
const LONGEST_PACKED = 6000;

export function fitsInAddress(tree: GameTree): boolean {
  return String(new URLSearchParams({ game: packTree(tree) })).length <= LONGEST_PACKED;
}

/** `/board`, with a tree in its address. */
export function boardPage(tree: GameTree, more: Query = {}): TreePage {
  const { start, comment, line } = tree;
  const plain =
    !comment && line.length <= LONGEST_READABLE && line.every((move) => Object.keys(move).length === 1);
  const moves = plain ? { moves: line.map(({ text }) => text).join() } : { game: packTree(tree) };
  const fields = { fen: !samePosition(start, START) && makeFen(start), ...moves, ...more };
  return { action: "/board", fields, opensAt: line.length };
}

/** The moves of the line that a path is on, from the start to its end. */
export function lineThrough(tree: GameTree, path: Path): string[] {
  return movesThrough(tree, path).map(({ text }) => text);
}

/** `/board`'s query for any analysis. Of a tree that is too large for an address, it has the present line. */
export function boardQuery({ tree, path, flip }: Analysis): Query {
  if (fitsInAddress(tree)) return queryOn(boardPage(tree), { path, flip });
  return queryOn(boardPage(treeOf(tree.start, lineThrough(tree, path))), { path: mainPath(path.ply), flip });
}

/** What stays on from move to move. */
export interface Aids {
  /** The computer's ranking. */
  readonly ask: boolean;
  /** Whose games the explorer has: a study's id, or `MINE`. */
  readonly explore: string | undefined;
}

export const MINE = "mine";

/** The whole state of `/board`. It is all in the page's address. */
export interface BoardState extends Analysis {
  /** What the game is called. */
  readonly title?: string | undefined;
  /** The main line is no longer the one that the title names. */
  readonly edited?: boolean;
  /** The address of the study's game that it was copied from. */
  readonly study?: string | undefined;
  /** It came from a file, and is shown in the books' colours. */
  readonly book?: boolean;
  readonly aids?: Aids | undefined;
}

export function pageOf({ tree, title, edited, study, book, aids }: BoardState): TreePage {
  return boardPage(tree, { title, edited, study, book, ...aids });
}

export function headingOf(t: Texts, { title, edited, study }: BoardState): string {
  if (!title) return t.site.board;
  if (study) return t.analysis.copyOf(title);
  return edited ? t.analysis.basedOn(title) : title;
}

/** How a request for an analysis board turned out. */
export interface BoardReply {
  readonly state: BoardState;
  readonly fault: Fault | null;
  /** What was typed, if it was refused. */
  readonly draft: Fields;
  /** The board as it was, if this request deleted moves. */
  readonly undo?: Query | undefined;
}
