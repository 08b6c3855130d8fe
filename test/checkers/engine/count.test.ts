import { expect, test } from "vitest";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { pliesOf } from "../../../src/checkers/rules/game.ts";
import { legalMoves } from "../../../src/checkers/rules/moves.ts";
import { fromFen } from "../rules/diagram.ts";
import { perft } from "../rules/perft.ts";
import { randomGame } from "./games.ts";

test("counting moves in bulk agrees with listing them", () => {
  const chance = chanceFrom(3);
  const plies = Array.from({ length: 60 }, () => pliesOf(randomGame(chance))).flat();
  const rings = ["W:WK2:B6,7,14,15", "W:WK2,K18:B6,7,14,15", "B:W14,23:BK9,K27"].map(fromFen);
  const positions = [...rings, ...plies.map(({ before }) => before.position)];
  expect(positions.map((position) => perft(position, 1))).toEqual(
    positions.map((position) => legalMoves(position).length),
  );
});
