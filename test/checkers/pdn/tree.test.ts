import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  addMove,
  commentAt,
  deleteMove,
  gameAt,
  MAX_NESTING,
  mainPath,
  makePath,
  moveAt,
  movesThrough,
  nearestPath,
  nextMoves,
  parsePath,
  pathTo,
  promote,
  setComment,
  treeOf,
} from "../../../src/checkers/pdn/tree.ts";
import { parseFen } from "../../../src/checkers/rules/fen.ts";
import { lineOf } from "../../../src/checkers/rules/game.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { SEED } from "../rules/arbitrary.ts";
import { anyCursor, SHUFFLE_FEN, shuffle } from "./trees.ts";

const written = (line) =>
  line
    .map(({ text, variations = [] }) => [text, ...variations.map((v) => `(${written(v)})`)].join(" "))
    .join(" ");
const shown = ({ tree, path }) => `${written(tree.line)} @${makePath(path)}`;
const at = ({ tree }, path) => ({ tree, path: parsePath(path) });
const played = (cursor, ...moves) => moves.reduce((last, move) => addMove(last, move).value, cursor);

const game = { tree: treeOf(START, ["11-15", "23-19", "8-11"]), path: mainPath(3) };
const forked = played(at(played(at(game, "1"), "22-18", "15x22"), "1"), "24-20");

test("a move extends its line, follows a known one, or starts a variation", () => {
  expect(shown(played(game, "22-17"))).toBe("11-15 23-19 8-11 22-17 @4");
  expect(shown(forked)).toBe("11-15 23-19 (22-18 15x22) (24-20) 8-11 @1.1.2");
  expect(played(at(forked, "1"), "22-18")).toEqual(at(forked, "1.0.2"));
  expect(nextMoves(forked.tree, mainPath(1)).map(({ move }) => move.text)).toEqual([
    "23-19",
    "22-18",
    "24-20",
  ]);
});

test("promoting swaps a variation with the line that it left", () => {
  expect(shown(promote(at(forked, "1.0.3")).value)).toBe("11-15 22-18 (23-19 8-11) (24-20) 15x22 @3");
});

test.each([
  ["1.0.3", "11-15 23-19 (22-18) (24-20) 8-11 @1.0.2"],
  ["1.0.2", "11-15 23-19 (24-20) 8-11 @1"],
  ["2", "11-15 22-18 (24-20) 15x22 @1"],
  ["1", " @0"],
  ["0", "11-15 23-19 (22-18 15x22) (24-20) 8-11 @0"],
])("deleting at %s", (path, left) => {
  expect(shown(deleteMove(at(forked, path)))).toBe(left);
});

test.each(["0", "2", "1.0.3"])("a comment at %s is kept, and an empty one leaves no trace", (path) => {
  const noted = setComment(at(forked, path), "Best");
  expect(commentAt(noted.tree, noted.path)).toBe("Best");
  expect(moveAt(noted.tree, noted.path)?.after ?? noted.tree.comment).toBe("Best");
  expect(setComment(noted, "").tree).toStrictEqual(forked.tree);
});

test.each([
  ["99", "3"],
  ["1.0.99", "1.0.3"],
  ["1.7.3", "1"],
  ["9.0.12", "3"],
  ["1.0.1", "1"],
  ["1.0.0.0.3", "0"],
])("the nearest path to %s is %s", (wanted, found) => {
  expect(makePath(nearestPath(forked.tree, parsePath(wanted)))).toBe(found);
});

test("any tree's path is legal, is written and read back, and keeps its game when promoted", () => {
  fc.assert(
    fc.property(anyCursor(), ({ tree, path }) => {
      const moves = lineOf(gameAt(tree, path));
      expect(moves).toHaveLength(path.ply);
      expect(nearestPath(tree, parsePath(makePath(path)))).toEqual(path);
      const promoted = promote({ tree, path }).value;
      expect(lineOf(gameAt(promoted.tree, promoted.path))).toEqual(moves);
      expect(promote({ tree: promoted.tree, path }).value.tree).toEqual(tree);
    }),
    { seed: SEED },
  );
});

test("a tree holds 2,000 plies and 100 nested variations, and no more", () => {
  const start = parseFen(SHUFFLE_FEN).value;
  const long = { tree: treeOf(start, shuffle(2000)), path: mainPath(2000) };
  expect(gameAt(structuredClone(long.tree), long.path).ply).toBe(2000);
  expect(addMove(long, "1-5").fault).toEqual({ reason: "tree_full" });

  let deep = { tree: treeOf(start), path: mainPath(0) };
  const sideStep = (cursor, move) => ({ ...played(cursor, move), path: cursor.path });
  for (let depth = 0; depth < MAX_NESTING; depth++) deep = played(sideStep(deep, "1-6"), ...shuffle(4));
  expect(movesThrough(deep.tree, pathTo(deep.path, 400))).toHaveLength(400);
  expect(addMove(sideStep(deep, "1-6"), "1-5").fault).toEqual({ reason: "tree_full" });
});
