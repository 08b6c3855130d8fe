/**
 * A game tree as a short text, for an address. People keep these addresses, so the format never changes.
 *
 *     Ko            11-15: a square to leave, from LEAVES, and then each square landed on, from LANDS
 *     Ko!1.         a glyph
 *     Ko"Best"      the comment after a move, as JSON; before any move, the tree's own
 *     Ko:"Or"       the comment before that move
 *     KoWs(Vr)      a variation to the move before it
 */
import { type Move, movesBetween, play } from "../rules/moves.ts";
import { makeMove } from "../rules/notation.ts";
import { PLY_LIMIT } from "../rules/outcome.ts";
import type { Position } from "../rules/position.ts";
import { type GameTree, type Line, MAX_NESTING, type TreeMove } from "./tree.ts";

const LEAVES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";
const LANDS = "abcdefghijklmnopqrstuvwxyz6789-_";
const TOKEN = /[A-Z0-5][a-z6-9_-]+|!\d{1,3}\.|:?"(?:[ !#-[\]-\uffff]|\\["\\bfnrt]|\\u[\da-f]{4})*"|./gs;

export function packTree({ comment, line }: GameTree): string {
  return (comment ? JSON.stringify(comment) : "") + packLine(line);
}

function packLine(line: Line): string {
  let packed = "";
  for (const { text, before, after, glyphs = [], variations = [] } of line) {
    packed += packSquares(text.split(/[-x]/).map(Number));
    for (const glyph of glyphs) packed += `!${glyph}.`;
    if (before) packed += `:${JSON.stringify(before)}`;
    if (after) packed += JSON.stringify(after);
    for (const variation of variations) packed += `(${packLine(variation)})`;
  }
  return packed;
}

function packSquares(squares: readonly number[]): string {
  return squares.reduce((packed, square, index) => packed + (index > 0 ? LANDS : LEAVES)[square - 1], "");
}

interface Draft extends TreeMove {
  before?: string;
  after?: string;
  glyphs?: number[];
  variations?: Line[];
}

/** A line that is being read. */
interface OpenLine {
  readonly moves: Draft[];
  /** The moves made before its first. */
  readonly since: number;
  /** The positions before its last move, and after. */
  before: Position;
  after: Position;
}

/** The tree as far as the text is sound, since an address may be cut short on its way. */
export function unpackTree(start: Position, packed: string): { tree: GameTree; whole: boolean } {
  const main: OpenLine = { moves: [], since: 0, before: start, after: start };
  const open = [main];
  let comment = "";

  const read = (token: string): boolean => {
    const line = open.at(-1) ?? main;
    const last = line.moves.at(-1);
    const ply = line.since + line.moves.length;
    if (LEAVES.includes(token.charAt(0))) {
      const move = ply < PLY_LIMIT && unpackMove(line.after, token);
      if (!move) return false;
      const parent = line.moves.length === 0 && open.at(-2)?.moves.at(-1);
      if (parent) parent.variations = appended(parent.variations, line.moves);
      line.moves.push({ text: makeMove(move) });
      line.before = line.after;
      line.after = play(line.after, move);
    } else if (token.length > 1 && token[0] === '"' && (last || line === main)) {
      if (last) last.after = JSON.parse(token);
      else comment = JSON.parse(token);
    } else if (!last) return false;
    else if (token.startsWith(':"')) last.before = JSON.parse(token.slice(1));
    else if (/^!\d/.test(token)) last.glyphs = appended(last.glyphs, Number(token.slice(1)));
    else if (token === "(" && open.length <= MAX_NESTING && (line === main || line.moves.length > 1))
      open.push({ moves: [], since: ply - 1, before: line.before, after: line.before });
    else if (token === ")" && line !== main) open.pop();
    else return false;
    return true;
  };

  // One token at a time, to stop at an unclosed comment: each quote in it would be read to the end again.
  const whole = packed.matchAll(TOKEN).every(([token]) => read(token)) && open.length === 1;
  return { tree: { start, ...(comment && { comment }), line: main.moves }, whole };
}

/** In place, since a copy for each item would make a long list cost its square. */
function appended<Item>(items: Item[] | undefined, item: Item): Item[] {
  items?.push(item);
  return items ?? [item];
}

function unpackMove(position: Position, token: string): Move | undefined {
  const from = LEAVES.indexOf(token.charAt(0)) + 1;
  const to = LANDS.indexOf(token.slice(-1)) + 1;
  return movesBetween(position, from, to).find(({ path }) => packSquares(path) === token);
}
