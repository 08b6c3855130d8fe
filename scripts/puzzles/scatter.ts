import type { Chance } from "../../src/checkers/engine/chance.ts";
import { pick } from "../../src/checkers/engine/chance.ts";
import type { Position, Side } from "../../src/checkers/rules/position.ts";
import { SIDES } from "../../src/checkers/rules/position.ts";
import { checkSetup } from "../../src/checkers/rules/setup.ts";
import { SQUARES } from "../../src/checkers/rules/square.ts";

/** So many men and kings of each side on squares drawn by lot, with Red to move. Null where that can't be played. */
export function scattered(
  chance: Chance,
  men: Readonly<Record<Side, number>>,
  kings: Readonly<Record<Side, number>>,
): Position | null {
  const pieces = SIDES.flatMap((side) =>
    Array.from({ length: men[side] + kings[side] }, (_, at) => ({
      side,
      king: at < kings[side],
      square: pick(SQUARES, chance),
    })),
  );
  const position = checkSetup({ pieces, turn: "red" });
  return position.ok ? position.value : null;
}
