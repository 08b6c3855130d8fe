// Solves every position of up to five pieces by retrograde analysis, and rewrites
// src/checkers/engine/data/endgames.bin. src/checkers/engine/database.ts describes what it holds.

import * as database from "../../src/checkers/engine/database.ts";
import * as frames from "../../src/checkers/engine/line.ts";
import { moves, writeMoves } from "../../src/checkers/engine/order.ts";
import {
  type Bitboard,
  bitOf,
  countOf,
  squaresOf,
  TOP_ROW,
  turned,
} from "../../src/checkers/rules/bitboard.ts";
import { CAPTURED, DIRECTIONS, FROM, MOVE_SIZE } from "../../src/checkers/rules/generate.ts";
import { rowOf, SQUARES } from "../../src/checkers/rules/square.ts";
import { writeData } from "./files.ts";

const { BLOCK, DATABASE_PIECES, DRAWN, EXACT_INDEXES, EXACT_PIECES, INDEXES_UP_TO, indexOf, STRIDE } =
  database;
const { canJump, ENEMY, extendLine, FRAME, KINGS, line, OWN, RED_MOVES, ROOT } = frames;

const NEXT = ROOT + FRAME;
const INDEXES = INDEXES_UP_TO[DATABASE_PIECES] ?? 0;
const MOST_STEPS_A_MAN = 7;

const values = new Uint8Array(INDEXES);
/** UNSEEN, JUMPING, or else one more than the position's moves that aren't yet known to lose. */
const open = new Uint8Array(INDEXES);
const UNSEEN = 0;
const JUMPING = 255;

/** By a number of plies: the positions with a move that wins (odd) or loses (even) in that many. */
const news: number[][] = [];
let latestNews = -1;

function report(plies: number, at: number, index: number): void {
  news[plies] ??= [];
  news[plies].push(
    index,
    line[at + OWN] ?? 0,
    line[at + ENEMY] ?? 0,
    line[at + KINGS] ?? 0,
    line[at + RED_MOVES] ?? 0,
  );
  latestNews = Math.max(latestNews, plies);
}

function setFrame(at: number, own: Bitboard, enemy: Bitboard, kings: Bitboard, redMoves: number): void {
  line[at + OWN] = own;
  line[at + ENEMY] = enemy;
  line[at + KINGS] = kings;
  line[at + RED_MOVES] = redMoves;
}

/** Counts the root's king steps, and reports the best of its other moves, which lead to solved positions. */
function visit(isExact: boolean): void {
  const index = indexOf(ROOT);
  if (open[index] !== UNSEEN) return;
  const end = writeMoves(ROOT, 0);
  const jumping = end > 0 && moves[CAPTURED] !== 0;
  let kingSteps = 0;
  let win = 0;
  let loss = 0;
  let draws = false;
  for (let move = 0; move < end && win !== 1; move += MOVE_SIZE) {
    if (!jumping && (moves[move + FROM] ?? 0) & (line[ROOT + KINGS] ?? 0)) {
      kingSteps++;
      continue;
    }
    extendLine(ROOT, moves, move);
    // The next position's byte is one more than its plies, and so is this move's plies.
    const value = line[NEXT + OWN] === 0 ? 1 : (values[indexOf(NEXT)] ?? DRAWN);
    const plies = isExact ? value : 2 - (value & 1);
    if (value === DRAWN) draws = true;
    else if (plies & 1) win = win === 0 ? plies : Math.min(win, plies);
    else loss = Math.max(loss, plies);
  }
  open[index] = jumping ? JUMPING : kingSteps + 2;
  if (win !== 0 || !draws) report(win || loss, ROOT, index);
}

/** Passes the root's result back to each position that a king's step leads to it from. */
function stepBack(plies: number): void {
  const own = line[ROOT + OWN] ?? 0;
  const enemy = line[ROOT + ENEMY] ?? 0;
  const kings = line[ROOT + KINGS] ?? 0;
  for (let rest = enemy & kings; rest !== 0; rest &= rest - 1) {
    const king = rest & -rest;
    for (const step of DIRECTIONS) {
      const from = step(king) & ~(own | enemy);
      if (from === 0) continue;
      setFrame(NEXT, enemy ^ king ^ from, own, kings ^ king ^ from, (line[ROOT + RED_MOVES] ?? 0) ^ 1);
      const index = indexOf(NEXT);
      if (values[index] === DRAWN && !canJump(NEXT, OWN)) report(plies + 1, NEXT, index);
    }
  }
}

/** Settles wins and losses, the shortest first. What is never settled is a draw. */
function spreadNews(): void {
  for (let plies = 0; plies <= latestNews; plies++) {
    const list = news[plies] ?? [];
    for (let at = 0; at < list.length; at += 5) {
      const index = list[at] ?? 0;
      if (values[index] !== DRAWN) continue;
      if (plies % 2 === 0 && open[index] !== JUMPING) {
        open[index] = (open[index] ?? 0) - 1;
        if (open[index] !== 1) continue;
      }
      values[index] = plies + 1;
      setFrame(ROOT, list[at + 1] ?? 0, list[at + 2] ?? 0, list[at + 3] ?? 0, list[at + 4] ?? 0);
      stepBack(plies);
    }
    news[plies] = [];
  }
  latestNews = -1;
}

/** By a number of pieces: every set of that many squares. */
const SETS: Bitboard[][] = [[0]];
for (let count = 1; count < DATABASE_PIECES; count++) {
  const larger = SETS[count - 1]?.flatMap((set) => SQUARES.map((square) => set | bitOf(square)));
  SETS.push([...new Set(larger)].filter((set) => countOf(set) === count));
}

/** Solves the positions with the men on these squares. Only a king's step leads from one to another. */
function solveGroup(redMen: Bitboard, blackMen: Bitboard, red: number, black: number): void {
  const men = redMen | blackMen;
  const isExact = red + black <= EXACT_PIECES;
  for (const blackKings of SETS[black - countOf(blackMen)] ?? []) {
    if (blackKings & men) continue;
    for (const redKings of SETS[red - countOf(redMen)] ?? []) {
      if (redKings & (men | blackKings)) continue;
      setFrame(ROOT, redMen | redKings, blackMen | blackKings, redKings | blackKings, 1);
      visit(isExact);
      setFrame(ROOT, blackMen | blackKings, redMen | redKings, redKings | blackKings, 0);
      visit(isExact);
    }
  }
  spreadNews();
}

/** The sets of up to `most` red men, by how many steps they need to be crowned. */
function menBySteps(most: number): Map<number, Bitboard[]> {
  const sets = SETS.slice(0, most + 1).flatMap((all) => all.filter((men) => (men & TOP_ROW) === 0));
  return Map.groupBy(sets, (men) =>
    squaresOf(men).reduce((steps, square) => steps + MOST_STEPS_A_MAN - rowOf(square), 0),
  );
}

/** A man's move leaves a step fewer to go, so it always leads to a group that is already solved. */
function solve(red: number, black: number): void {
  const [reds, blacks] = [menBySteps(red), menBySteps(black)];
  for (let steps = 0; steps <= MOST_STEPS_A_MAN * (red + black); steps++) {
    for (const [redSteps, sets] of reds) {
      for (const blackMen of (blacks.get(steps - redSteps) ?? []).map(turned)) {
        for (const redMen of sets) if ((redMen & blackMen) === 0) solveGroup(redMen, blackMen, red, black);
      }
    }
  }
}

function isStored(index: number): boolean {
  return open[index] !== UNSEEN && open[index] !== JUMPING;
}

function rounded(value: number): number {
  if (value === DRAWN) return value;
  return value & 1 ? 1 : Math.ceil(value / STRIDE) * STRIDE;
}

function pack(): Uint8Array {
  for (let index = 1; index < EXACT_INDEXES; index++) {
    if (!isStored(index)) values[index] = values[index - 1] ?? DRAWN;
  }
  const runValues: number[] = [];
  const runLengths: number[] = [];
  for (let index = EXACT_INDEXES; index < INDEXES; ) {
    const start = index;
    let value: number | undefined;
    do {
      if (isStored(index)) {
        const next = rounded(values[index] ?? DRAWN);
        value ??= next;
        if (next !== value) break;
      }
    } while (++index % BLOCK !== 0);
    runValues.push(value ?? runValues.at(-1) ?? DRAWN);
    runLengths.push(index - start - 1);
  }
  return Buffer.concat([values.subarray(0, EXACT_INDEXES), Buffer.from(runValues), Buffer.from(runLengths)]);
}

for (let pieces = 2; pieces <= DATABASE_PIECES; pieces++) {
  for (let black = 1; black <= pieces / 2; black++) {
    solve(pieces - black, black);
    console.log(
      `${pieces - black} against ${black}: solved after ${(process.cpuUsage().user / 1e6).toFixed(0)} s`,
    );
  }
}
writeData("endgames", pack());
