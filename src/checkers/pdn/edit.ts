import { fail, ok, type Result } from "../../base/result.ts";
import { lineOf, playLine } from "../rules/game.ts";
import { follow, type Gesture } from "../rules/gesture.ts";
import { type MoveFault, makeMove } from "../rules/notation.ts";
import type { Square } from "../rules/square.ts";
import { GLYPH_SIGNS } from "./notes.ts";
import {
  addMove,
  type Cursor,
  commentAt,
  deleteMove,
  gameAt,
  moveAt,
  pathTo,
  promote,
  setComment,
  setGlyphs,
  type TreeFault,
} from "./tree.ts";

/** What someone asks of a tree, at one of its positions. */
export type TreeEdit =
  | { readonly type: "gesture"; readonly gesture: Gesture }
  /** Adds all these moves, and plays the first. */
  | { readonly type: "line"; readonly moves: readonly string[] }
  | { readonly type: "promote" | "delete" }
  /** `seen` is what its sender had before them. What someone else has written since is kept. */
  | (Remark & { readonly type: "comment"; readonly seen?: Remark | undefined });

export interface Remark {
  readonly text: string;
  /** A glyph from `GLYPH_SIGNS`, or 0 for none. */
  readonly mark: number;
}

export interface Edited extends Cursor {
  /** A jump as far as its routes fork. */
  readonly inHand?: readonly Square[];
}

/** An edit that changes nothing, such as a move that the tree has, gives back the very same tree. */
export function applyEdit(cursor: Cursor, edit: TreeEdit): Result<Edited, MoveFault | TreeFault> {
  const { tree, path } = cursor;
  switch (edit.type) {
    case "gesture": {
      const progress = follow(gameAt(tree, path).position, edit.gesture);
      if (!progress.ok) return progress;
      const { value } = progress;
      return "move" in value ? addMove(cursor, makeMove(value.move)) : ok({ tree, path, inHand: value.path });
    }
    case "line": {
      const played = playLine(gameAt(tree, path), edit.moves);
      return played.ok ? addLine(cursor, lineOf(played.value, path.ply)) : fail(played.fault.cause);
    }
    case "promote":
      return promote(cursor);
    case "delete":
      return ok(deleteMove(cursor));
    case "comment": {
      const others = moveAt(tree, path)?.glyphs?.filter((glyph) => !GLYPH_SIGNS[glyph - 1]) ?? [];
      const now = remarkAt(cursor);
      const { text, mark } = merged(now, edit, edit.seen ?? now);
      if (text === now.text && mark === now.mark) return ok(cursor);
      return ok(setGlyphs(setComment(cursor, text), GLYPH_SIGNS[mark - 1] ? [mark, ...others] : others));
    }
  }
}

/** Adds legal moves, and stands after the first. */
function addLine(cursor: Cursor, moves: readonly string[]): Result<Cursor, TreeFault> {
  let end = cursor;
  for (const move of moves) {
    const added = addMove(end, move);
    if (!added.ok) return added;
    end = added.value;
  }
  return ok({ tree: end.tree, path: pathTo(end.path, Math.min(end.path.ply, cursor.path.ply + 1)) });
}

export function remarkAt({ tree, path }: Cursor): Remark {
  return {
    text: commentAt(tree, path),
    mark: moveAt(tree, path)?.glyphs?.find((glyph) => GLYPH_SIGNS[glyph - 1]) ?? 0,
  };
}

function merged(now: Remark, sent: Remark, seen: Remark): Remark {
  const mark = sent.mark === seen.mark ? now.mark : sent.mark;
  if (now.text === seen.text || sent.text.includes(now.text))
    return { text: sent.text === seen.text ? now.text : sent.text, mark };
  const adds = sent.text !== seen.text && !now.text.includes(sent.text);
  return { text: adds ? `${now.text}\n\n${sent.text}` : now.text, mark };
}
