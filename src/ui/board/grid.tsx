import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { type Piece, SIDES, type Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { escaped } from "../jsx.ts";
import { type Lang, TEXTS } from "../texts.ts";
import { useViewer } from "../viewer.ts";
import { ROWS } from "./geometry.ts";
import { isWhite } from "./set.ts";

// The squares are most of a page, so they are plain strings of HTML, many times as fast as JSX. Only
// numbers and `escaped` words go into them.

/**
 * The dots chequer a text browser's board and keep its columns even. They are as wide as lynx draws the
 * widest square, "(18) +18": eight of those just fit in 80 columns, past which it breaks up a table.
 */
const LIGHT_SQUARE = '<td><small aria-hidden="true">........</small></td>';

interface GridProps {
  readonly bottom: Side;
  /** The HTML of what stands on a square, before its number. */
  readonly cell: (square: Square) => string;
  /** Why a square's piece can't be picked up. A tap focuses the square, and the stylesheet shows that tip. */
  readonly why?: (square: Square) => string | null;
  /** The squares of the last move. */
  readonly marked?: readonly Square[];
  /** HTML that is drawn over the squares. */
  readonly overlay?: string;
}

/** A real table, so that a screen reader can walk it and a text browser lays it out as a grid. */
export const Grid: FC<GridProps> = ({ bottom, cell, why, marked = [], overlay = "" }) => {
  const { t, viewer } = useViewer();
  const { theme, numbers } = viewer.settings;
  let rows = "";
  for (const row of ROWS[bottom]) {
    rows += '<tr align="center">';
    for (const square of row) {
      if (square === null) {
        rows += LIGHT_SQUARE;
        continue;
      }
      const tip = why?.(square);
      const tappable = tip ? ` data-why="${tip}" tabindex="-1"` : "";
      const last = marked.includes(square) ? ' class="last"' : "";
      rows += `<td data-square="${square}"${last}${tappable}>${cell(square)}<small>${square}</small></td>`;
    }
    rows += "</tr>";
  }
  const table = `<table tabindex="-1"><caption>${escaped(t.board.caption(bottom))}</caption><tbody>${rows}</tbody></table>`;
  return raw(`<div class="grid ${theme}${numbers ? " numbered" : ""}">${table}${overlay}</div>`);
};

export function kindOf({ side, king }: Omit<Piece, "square">): string {
  return `${side}-${king ? "king" : "man"}`;
}

/** By language, set and kind, as each is first drawn. */
const STILL_PIECES: Record<Lang, string[]> = { en: [], es: [] };

/** The HTML of a piece that can't be picked up. */
export function stillPiece(lang: Lang, piece: Piece | null): string {
  if (!piece) return "";
  const [{ board }, kind] = [
    TEXTS[lang],
    4 * Number(isWhite()) + 2 * SIDES.indexOf(piece.side) + Number(piece.king),
  ];
  STILL_PIECES[lang][kind] ??=
    `<span data-piece="${kindOf(piece)}" role="img" aria-label="${escaped(board.piece(piece))}">${board.letter(piece)}</span>`;
  return STILL_PIECES[lang][kind];
}
