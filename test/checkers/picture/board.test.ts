import { expect, test } from "vitest";
import { boardPicture } from "../../../src/checkers/picture/board.ts";
import { parseFen } from "../../../src/checkers/rules/fen.ts";
import { play } from "../../../src/checkers/rules/moves.ts";
import { parseMove } from "../../../src/checkers/rules/notation.ts";
import { type Position, START } from "../../../src/checkers/rules/position.ts";
import { decodePng, type Image, pointsWhere } from "./decode.ts";

const PAGE = "#f7f1e6";
const GOLD = "#ffd45e";
const RED_SQUARE = "#8f4a40";
const BLACK_SQUARE = "#57514d";
const LAST_SQUARE = "#766b4b";
const ROUTE = "#a18b54";
const RED = { face: "#f4563f", rim: "#ffc7b5", edge: "#a82a1b" };
const BLACK = { face: "#0f0e0e", rim: "#c4bdb3" };

/** A square is told by two pixels: its centre, and one a little below. */
const LOOKS: Readonly<Record<string, string>> = {
  [RED_SQUARE + RED_SQUARE]: " ",
  [BLACK_SQUARE + BLACK_SQUARE]: ".",
  [RED.face + RED.face]: "r",
  [BLACK.face + BLACK.face]: "b",
  [GOLD + RED.face]: "R",
  [GOLD + BLACK.face]: "B",
  [LAST_SQUARE + LAST_SQUARE]: "o",
  [ROUTE + LAST_SQUARE]: "o",
  [ROUTE + BLACK_SQUARE]: "+",
  [GOLD + BLACK_SQUARE]: "x",
};

/** The pixel at an offset from a square's centre. Rows count from the top. */
function colourIn(image: Image, column: number, row: number, right = 0, down = 0): string {
  return image.colourAt(355 + column * 70 + right, 70 + row * 70 + down);
}

function diagramOf(image: Image): string[] {
  const lookAt = (column: number, row: number): string =>
    LOOKS[colourIn(image, column, row) + colourIn(image, column, row, 0, 12)] ?? "?";
  const lines = [0, 1, 2, 3, 4, 5, 6, 7];
  return lines.map((row) => lines.map((column) => lookAt(column, row)).join(""));
}

function positionFrom(fen: string): Position {
  const position = parseFen(fen);
  if (!position.ok) throw new Error(position.fault.reason);
  return position.value;
}

async function pictureAfter(before: Position, text: string): Promise<Image> {
  const move = parseMove(before, text);
  if (!move.ok) throw new Error(move.fault.reason);
  return decodePng(boardPicture(play(before, move.value), move.value));
}

test("the opening has Red at the bottom and nothing in gold", async () => {
  const image = decodePng(boardPicture(START, null));
  expect(diagramOf(image)).toEqual([
    " b b b b",
    "b b b b ",
    " b b b b",
    ". . . . ",
    " . . . .",
    "r r r r ",
    " r r r r",
    "r r r r ",
  ]);
  expect(pointsWhere(image, (x, y) => image.colourAt(x, y) === GOLD)).toHaveLength(0);
});

test("the board is centred, and survives a crop to the middle square", async () => {
  const image = decodePng(boardPicture(START, null));
  expect([image.width, image.height]).toEqual([1200, 630]);
  const drawn = (x: number, y: number): boolean => image.colourAt(x, y) !== PAGE;
  expect(drawn(600, 315)).toBe(true);
  expect(pointsWhere(image, (x, y) => drawn(x, y) && x < (1200 - 630) / 2)).toHaveLength(0);
  expect(pointsWhere(image, (x, y) => drawn(x, y) !== drawn(1199 - x, 629 - y))).toHaveLength(0);
});

test("both sides have a light rim with a smooth edge, and a man has a ring and a side", async () => {
  const image = decodePng(boardPicture(START, null));
  expect([colourIn(image, 0, 7, 26), colourIn(image, 1, 0, 26)]).toEqual([RED.rim, BLACK.rim]);
  expect([colourIn(image, 0, 7, 18, -2), colourIn(image, 0, 7, 0, 27)]).toEqual([RED.edge, RED.edge]);
  const edge = Array.from({ length: 20 }, (_, down) => colourIn(image, 1, 0, 27, down));
  expect(edge.filter((colour) => colour !== BLACK.rim && colour !== BLACK_SQUARE)).not.toEqual([]);
});

test("a step shows where the piece came from and where it stands", async () => {
  const image = await pictureAfter(START, "11-15");
  expect(diagramOf(image).slice(4, 6)).toEqual([" . r . .", "r o r r "]);
  expect([31, 34].flatMap((right) => [3, 5].map((column) => colourIn(image, column, 4, right)))).toEqual([
    LAST_SQUARE,
    BLACK_SQUARE,
    GOLD,
    BLACK_SQUARE,
  ]);
});

test("a jump shows every landing, every capture and the crowning", async () => {
  const image = await pictureAfter(positionFrom("W:W26,K29:B22,14,6,K4"), "26x17x10x1");
  expect(diagramOf(image)).toEqual([
    " . . . B",
    ". . o . ",
    " . . x .",
    ". . . + ",
    " . . x .",
    ". . + . ",
    " . . x .",
    "R . . B ",
  ]);
});

test("a king that jumps in a circle stands where it began, with all four sides of its route", async () => {
  const image = await pictureAfter(positionFrom("B:W6,7,14,15:BK2"), "2x9x18x11x2");
  expect(diagramOf(image).slice(3)).toEqual([". . + . ", " . x x .", ". + . + ", " . x x .", ". . R . "]);
  expect([colourIn(image, 4, 7, -28, -28), colourIn(image, 4, 7, 27, -28)]).toEqual([ROUTE, ROUTE]);
});

test("a picture leaves no trace in the next", async () => {
  const before = boardPicture(START, null);
  await pictureAfter(positionFrom("B:W6,7,14,15:BK2"), "2x9x18x11x2");
  expect(boardPicture(START, null)).toEqual(before);
});
