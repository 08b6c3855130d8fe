import type { FC } from "hono/jsx";
import { squaresOf } from "../../checkers/rules/bitboard.ts";
import type { Move } from "../../checkers/rules/moves.ts";
import type { Position, Side } from "../../checkers/rules/position.ts";
import type { Square } from "../../checkers/rules/square.ts";
import { useViewer } from "../viewer.ts";
import { centreOf } from "./geometry.ts";

const LIGHT_SQUARES = [0, 1, 2, 3, 4, 5, 6, 7].map((y) => `M${y % 2} ${y}.5H8`).join("");

// Shapes, each from a square's centre. A stroke with round ends turns the dot into a disc.
const DOT = "h0";
const SQUARE = "m-.5-.5h1v1h-1z";
const CROWN = "m-.21.18l-.06-.34.15.14.12-.22.12.22.15-.14-.06.34z";

interface ThumbnailProps {
  readonly position: Position;
  readonly bottom: Side;
  readonly lastMove?: Pick<Move, "from" | "to"> | null | undefined;
}

/** A board for lists, as wide as its container. Each kind of piece is one path, so a hundred cost little. */
export const Thumbnail: FC<ThumbnailProps> = ({ position, bottom, lastMove }) => {
  const on = (squares: readonly Square[], shape: string): string =>
    squares.map((square) => `M${centreOf(square, bottom)}${shape}`).join("");
  const red = on(squaresOf(position.red), DOT);
  const black = on(squaresOf(position.black), DOT);
  return (
    <svg class={`thumbnail ${useViewer().viewer.settings.theme}`} viewBox="0 0 8 8" aria-hidden="true">
      <path class="light" d={LIGHT_SQUARES} />
      {lastMove && <path class="last" d={on([lastMove.from, lastMove.to], SQUARE)} />}
      <path class="red rim" d={red} />
      <path class="red" d={red} />
      <path class="black rim" d={black} />
      <path class="black" d={black} />
      <path class="crown" d={on(squaresOf(position.kings), CROWN)} />
    </svg>
  );
};
