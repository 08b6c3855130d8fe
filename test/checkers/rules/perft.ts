import type { Bitboard } from "../../../src/checkers/rules/bitboard.ts";
import * as bitboard from "../../../src/checkers/rules/bitboard.ts";
import * as generate from "../../../src/checkers/rules/generate.ts";
import { opposite, type Position } from "../../../src/checkers/rules/position.ts";

// V8 looks an import up at every use, but compiles a module's own constants in.
const { BOTTOM_ROW, countOf, downLeft, downRight, TOP_ROW, upLeft, upRight } = bitboard;
const { CAPTURED, FROM, generateMoves, jumpersOf, MAX_MOVES, MOVE_SIZE, TO } = generate;

/** The number of lines of `depth` plies. Two routes round one ring of pieces are two moves. */
export function perft(position: Position, depth: number): number {
  if (depth <= 0) return 1;
  const { turn, kings } = position;
  const list = new Int32Array(depth * MAX_MOVES * MOVE_SIZE);
  const [own, enemy] = [position[turn], position[opposite(turn)]];
  if (depth === 1) return countMoves(own, enemy, kings, turn === "red", list, 0);
  return countLines(own, enemy, kings, turn === "red", depth, list, 0);
}

function countLines(
  own: number,
  enemy: number,
  kings: number,
  redMoves: boolean,
  depth: number,
  list: Int32Array,
  start: number,
): number {
  const end = generateMoves(own, enemy, kings, redMoves, list, start);
  const crowning = redMoves ? TOP_ROW : BOTTOM_ROW;
  let lines = 0;
  for (let at = start; at < end; at += MOVE_SIZE) {
    const from = list[at + FROM] ?? 0;
    const to = list[at + TO] ?? 0;
    const captured = list[at + CAPTURED] ?? 0;
    const moved = own ^ from ^ to;
    const crowned = (kings & ~(from | captured)) | (kings & from ? to : to & crowning);
    lines +=
      depth === 2
        ? countMoves(enemy ^ captured, moved, crowned, !redMoves, list, end)
        : countLines(enemy ^ captured, moved, crowned, !redMoves, depth - 1, list, end);
  }
  return lines;
}

/** How many legal moves there are. Multiple jumps have to be written out, for which `list` is free from `at`. */
function countMoves(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  redMoves: boolean,
  list: Int32Array,
  at: number,
): number {
  const empty = ~(own | enemy);
  const goUp = redMoves ? own : own & kings;
  const goDown = redMoves ? own & kings : own;
  const upLefts = upLeft(goUp);
  const upRights = upRight(goUp);
  const downLefts = downLeft(goDown);
  const downRights = downRight(goDown);
  const overUpLeft = upLeft(upLefts & enemy) & empty;
  const overUpRight = upRight(upRights & enemy) & empty;
  const overDownLeft = downLeft(downLefts & enemy) & empty;
  const overDownRight = downRight(downRights & enemy) & empty;
  const landings = overUpLeft | overUpRight | overDownLeft | overDownRight;
  if (landings === 0)
    return countAll(upLefts & empty, upRights & empty, downLefts & empty, downRights & empty);
  if (jumpersOf(goUp && landings, goDown && landings, enemy, empty) === 0) {
    return countAll(overUpLeft, overUpRight, overDownLeft, overDownRight);
  }
  return (generateMoves(own, enemy, kings, redMoves, list, at) - at) / MOVE_SIZE;
}

function countAll(a: Bitboard, b: Bitboard, c: Bitboard, d: Bitboard): number {
  // Opposite sets overlap only where a king is about, so two counts nearly always do.
  const count = countOf(a | c) + countOf(b | d);
  return ((a & c) | (b & d)) === 0 ? count : count + countOf(a & c) + countOf(b & d);
}
