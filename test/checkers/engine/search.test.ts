import { expect, test } from "vitest";
import "../../../scripts/engine/load.ts";
import { chanceFrom } from "../../../src/checkers/engine/chance.ts";
import { FORCED, isForced, WIN } from "../../../src/checkers/engine/score.ts";
import { search } from "../../../src/checkers/engine/search.ts";
import { gameFrom, pliesOf } from "../../../src/checkers/rules/game.ts";
import { legalMoves, play } from "../../../src/checkers/rules/moves.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { type Position, START } from "../../../src/checkers/rules/position.ts";
import { diagram, fromFen, played } from "../rules/diagram.ts";
import { randomGame } from "./games.ts";

/** Plain minimax, with nothing of the engine in it. */
function winsWithin(position: Position, plies: number): boolean {
  return plies > 0 && legalMoves(position).some((move) => losesWithin(play(position, move), plies - 1));
}

function losesWithin(position: Position, plies: number): boolean {
  return legalMoves(position).every((move) => winsWithin(play(position, move), plies - 1));
}

test("gives up one man to take two", () => {
  const position = diagram(
    "red",
    `
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . b . b . . . .
    . . . . . . . .
    . r . r . . . .
    r . . . . . . .
  `,
  );
  const { move, score } = search(gameFrom(position), { nodes: 2000 });
  expect(move && makeMove(move)).toBe("8-11");
  expect(score).toBe(WIN - 3);
});

test("agrees with plain minimax on short forced wins", () => {
  const chance = chanceFrom(1);
  const endings = Array.from({ length: 25 }, () => pliesOf(randomGame(chance)).slice(-8)).flat();
  let wins = 0;
  for (const { before } of endings) {
    const { position } = before;
    const { move, score } = search(gameFrom(position), { nodes: 1500 });
    if (winsWithin(position, 3)) expect(score).toBeGreaterThanOrEqual(FORCED);
    if (!move || WIN - Math.abs(score) > 5) continue;
    if (score > 0) wins++;
    const plies = WIN - Math.abs(score);
    expect(score > 0 ? losesWithin(play(position, move), plies - 1) : losesWithin(position, plies)).toBe(
      true,
    );
  }
  expect(wins).toBeGreaterThan(20);
});

test("a side that can't move has lost", () => {
  expect(search(gameFrom(fromFen("B:W32:B28")), { nodes: 100 })).toMatchObject({ move: null, score: -WIN });
});

test.each([500, 5000, 50_000])("uses a fair share of %i nodes, and no more", (nodes) => {
  const used = search(gameFrom(START), { nodes }).nodes;
  expect(used).toBeGreaterThan(nodes / 8);
  expect(used).toBeLessThan(nodes + 200);
});

test.each([0, -1, Number.NaN])("finishes one ply on a budget of %d", (nodes) => {
  expect(search(gameFrom(START), { nodes }).depth).toBe(1);
});

test("stops early once the win is certain", () => {
  const { score, nodes } = search(gameFrom(fromFen("B:WK29:BK18,K19")), { nodes: 1_000_000, pieces: 0 });
  expect(isForced(score)).toBe(true);
  expect(nodes).toBeLessThan(10_000);
});

test("doesn't depend on what was searched before", () => {
  const game = played(START, "11-15 23-19 8-11");
  const first = search(game, { nodes: 20_000 });
  search(game, { nodes: 100_000 });
  search(played(fromFen("B:WK32:BK1,K2"), "1-5 32-28 5-1"), { nodes: 1000 });
  expect(search(game, { nodes: 20_000 })).toEqual(first);
});

test("the side that is behind repeats a position", () => {
  const game = played(fromFen("B:WK32,K28:BK1,K2,K3"), "1-5 32-27 5-1");
  const { move, score } = search(game, { nodes: 5000, pieces: 0 });
  expect([move && makeMove(move), score]).toEqual(["27-32", 0]);
  expect(search(gameFrom(game.position), { nodes: 5000, pieces: 0 }).score).toBeLessThan(-50);
});

test("the side that is ahead doesn't, however much the move is favoured", () => {
  const game = played(fromFen("W:WK32,K28:BK1,K2,K3"), "32-27 1-5 27-32");
  const choices = legalMoves(game.position).map((_, favourite) => {
    let index = 0;
    const { move } = search(game, { nodes: 3000, pieces: 0, favour: () => (index++ === favourite ? 60 : 0) });
    return move && makeMove(move);
  });
  expect(new Set(choices).size).toBeGreaterThan(3);
  expect(choices).not.toContain("5-1");
});
