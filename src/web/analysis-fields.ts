import { shortened } from "../base/length.ts";
import { ok } from "../base/result.ts";
import type { Steering } from "../checkers/engine/analysis.ts";
import { EFFORTS } from "../checkers/engine/analysis.ts";
import type { Remark } from "../checkers/pdn/edit.ts";
import { applyEdit, type TreeEdit } from "../checkers/pdn/edit.ts";
import { unpackTree } from "../checkers/pdn/packed.ts";
import { type GameTree, mainPath, nearestPath, parsePath, treeOf } from "../checkers/pdn/tree.ts";
import { parseFen } from "../checkers/rules/fen.ts";
import { gameFrom, lineOf, playLine } from "../checkers/rules/game.ts";
import { lineIn } from "../checkers/rules/notation.ts";
import { PLY_LIMIT } from "../checkers/rules/outcome.ts";
import { START } from "../checkers/rules/position.ts";
import { type Fault, lineRefusal } from "../platform/faults.ts";
import { isToken } from "../platform/tokens.ts";
import type { Aids, BoardReply, BoardState } from "../ui/analysis/address.ts";
import { type Analysis, fitsInAddress, MINE, pageOf, queryOn, TITLE_LENGTH } from "../ui/analysis/address.ts";
import type { Fields } from "../ui/viewer.ts";
import { type AppContext, Refused } from "./context.ts";
import { gestureIn, pathIn, wholeNumber } from "./request.ts";
import { fromHtmx, goTo } from "./respond.ts";

// Reads the fields of an analysis board's addresses and forms.

/** The tree in an address, as far as it is valid. */
function treeIn({ fen, moves, game }: Fields): { tree: GameTree; fault: Fault | null } {
  const start = fen ? parseFen(fen) : ok(START);
  if (!start.ok) return { tree: treeOf(START), fault: start.fault };
  if (game) {
    const { tree, whole } = unpackTree(start.value, game);
    return { tree, fault: whole ? null : { reason: "tree_unreadable" } };
  }
  const line = lineIn(moves);
  const played = playLine(gameFrom(start.value), line.slice(0, PLY_LIMIT));
  const tree = treeOf(start.value, lineOf(played.ok ? played.value : played.fault.game));
  if (!played.ok) return { tree, fault: lineRefusal(played.fault) };
  return { tree, fault: line.length > PLY_LIMIT ? { reason: "pdn_too_long", limit: PLY_LIMIT } : null };
}

/** The position of a tree that the fields name, or else the one after `opensAt` plies. */
export function analysisOf(tree: GameTree, fields: Fields, opensAt = tree.line.length): Analysis {
  return {
    tree,
    path: nearestPath(tree, parsePath(fields.ply ?? "") ?? mainPath(opensAt)),
    inHand: pathIn(fields.path),
    flip: fields.flip === "1",
  };
}

const STUDY_GAME = /^\/s\/\w{1,64}\/\d{1,9}(?:\?[\w=&.,:%-]{0,1500})?$/;

export function aidsIn({ ask, explore = "" }: Fields): Aids {
  return { ask: ask === "1", explore: explore === MINE || isToken(explore) ? explore : undefined };
}

/** The effort is for one answer. */
export function steeringIn(fields: Fields): Steering {
  return { lines: 3, effort: Math.min(EFFORTS.length, wholeNumber(fields.effort) || 1) };
}

/** What an address of `/board` shows, before any edit. */
export function stateIn(fields: Fields): { state: BoardState; fault: Fault | null } {
  const { tree, fault } = treeIn(fields);
  const title = shortened(fields.title?.trim() ?? "", TITLE_LENGTH).toWellFormed() || undefined;
  const study = STUDY_GAME.test(fields.study ?? "") ? fields.study : undefined;
  const about = {
    title,
    edited: !!title && fields.edited === "1",
    study,
    book: fields.book === "1",
    aids: aidsIn(fields),
  };
  return { state: { ...analysisOf(tree, fields), ...about }, fault };
}

/** What a form of the analysis board asks for. */
export function editIn(fields: Fields): TreeEdit | null {
  const { edit, line, comment = "", mark } = fields;
  if (edit === "promote" || edit === "delete") return { type: edit };
  if (edit === "line") return { type: edit, moves: lineIn(line) };
  if (edit === "comment") {
    const seen = fields.seen === undefined ? undefined : remarkIn(fields.seen, fields["seen-mark"]);
    return { type: edit, ...remarkIn(comment, mark), seen };
  }
  const gesture = gestureIn(fields);
  return gesture && { type: "gesture", gesture };
}

function remarkIn(comment: string, mark: string | undefined): Remark {
  const text = comment
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .trim();
  return { text, mark: wholeNumber(mark) ?? 0 };
}

/** The board in an address, after the edit that comes with it. A refusal leaves it as it was. */
export function editedIn(fields: Fields): BoardReply {
  const { state, fault } = stateIn(fields);
  const refused = (reason: Fault): BoardReply => ({ state, fault: reason, draft: fields });
  const edit = editIn(fields);
  if (fault) return refused(fault);
  if (!edit) return { state, fault, draft: {} };
  const applied = applyEdit(state, edit);
  if (!applied.ok) return refused(applied.fault);
  const { tree, path, inHand = [] } = applied.value;
  if (edit.type !== "delete" && tree !== state.tree && !fitsInAddress(tree))
    return refused({ reason: "tree_full" });

  const before = state.tree.line;
  const same =
    tree.line.length === before.length && tree.line.every(({ text }, ply) => text === before[ply]?.text);
  return {
    state: {
      ...state,
      tree,
      path,
      inHand,
      edited: !!state.title && (state.edited || (before.length > 0 && !same)),
    },
    fault: null,
    draft: {},
    undo: edit.type === "delete" ? queryOn(pageOf(state), state) : undefined,
  };
}

/** The address always names what is on the board, so an edit leads to a new one. With htmx, the script sets it. */
export function afterEdit(c: AppContext, { state, fault }: BoardReply): Response | null {
  const moved = !fault && editIn(c.var.fields) && !fromHtmx(c);
  return moved ? goTo(c, c.req.path, queryOn(pageOf(state), state)) : null;
}

/** For a file or a review, of which a part would mislead. */
export function wholeState(c: AppContext): BoardState {
  const { state, fault } = stateIn(c.var.fields);
  if (fault) throw new Refused(fault);
  return state;
}
