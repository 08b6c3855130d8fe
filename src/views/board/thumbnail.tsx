import type { FC } from "hono/jsx";
import { type Bitboard, squaresOf } from "../../rules/bitboard.ts";
import type { Position, Side } from "../../rules/position.ts";
import { useViewer } from "../viewer.tsx";
import { pointOf } from "./geometry.ts";

const LIGHT_SQUARES = [0, 1, 2, 3, 4, 5, 6, 7].map((y) => `M${y % 2} ${y}.5H8`).join("");

/** A small board for lists. Each kind of piece is one path of round dots, so a hundred cost little. */
export const Thumbnail: FC<{ readonly position: Position; readonly bottom: Side }> = ({
  position,
  bottom,
}) => {
  const dots = (bits: Bitboard): string =>
    squaresOf(bits)
      .map((square) => pointOf(square, bottom))
      .map(({ x, y }) => `M${x}.5 ${y}.5h0`)
      .join("");
  return (
    <svg class={`thumbnail ${useViewer().viewer.settings.theme}`} viewBox="0 0 8 8" aria-hidden="true">
      <path class="light" d={LIGHT_SQUARES} />
      <path class="rim" d={dots(position.red | position.black)} />
      <path class="red" d={dots(position.red)} />
      <path class="black" d={dots(position.black)} />
      <path class="king" d={dots(position.kings)} />
    </svg>
  );
};
