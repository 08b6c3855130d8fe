import { html, raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../i18n/languages.ts";
import type { Piece, Side } from "../../rules/position.ts";
import type { Square } from "../../rules/square.ts";
import { useViewer } from "../viewer.tsx";
import { ROWS } from "./geometry.ts";

// The squares are most of a page, and the `html` template renders them five times as fast as JSX.
export type Markup = ReturnType<typeof html> | "";

export function joined(parts: readonly Markup[]): Markup {
  return raw(parts.join(""));
}

/**
 * The dots chequer a text browser's board and keep its columns even. They are as wide as lynx draws the
 * widest square, "(18) +18": eight of those just fit in 80 columns, past which it breaks up a table.
 */
const LIGHT_SQUARE = '<td><small aria-hidden="true">........</small></td>';

interface GridProps {
  readonly bottom: Side;
  /** What stands on a square, before its number. */
  readonly cell: (square: Square) => Markup;
  /** The squares of the last move. */
  readonly marked?: readonly Square[];
  /** Drawn over the squares and under the pieces. */
  readonly children?: Child;
}

/** A real table, so that a screen reader can walk it and a text browser lays it out as a grid. */
export const Grid: FC<GridProps> = ({ bottom, cell, marked = [], children }) => {
  const { t, viewer } = useViewer();
  const { theme, numbers } = viewer.settings;
  const td = (square: Square | null): string =>
    square === null
      ? LIGHT_SQUARE
      : `<td data-square="${square}"${marked.includes(square) ? ' class="last"' : ""}>${cell(square)}<small>${square}</small></td>`;
  return (
    <div class={`grid ${theme}${numbers ? " numbered" : ""}`}>
      <table tabindex={-1}>
        <caption>{t.board.caption(bottom)}</caption>
        <tbody>
          {raw(ROWS[bottom].map((row) => `<tr align="center">${row.map(td).join("")}</tr>`).join(""))}
        </tbody>
      </table>
      {children}
    </div>
  );
};

export function kindOf({ side, king }: Piece): string {
  return `${side}-${king ? "king" : "man"}`;
}

/** A piece that can't be picked up. A tap focuses it, and the stylesheet then shows the tip `why`. */
export function stillPiece(t: Texts, piece: Piece, why: string | null): Markup {
  const tappable = why ? raw(` class="${why}" tabindex="-1"`) : "";
  return html`<span data-piece="${kindOf(piece)}" role="img" aria-label="${t.board.piece(piece)}"${tappable}>${t.board.letter(piece)}</span>`;
}
