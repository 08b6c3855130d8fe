import { existsSync, readFileSync } from "node:fs";
import { readPdn } from "../../src/checkers/pdn/read.ts";
import { winnerOf } from "../../src/checkers/pdn/record.ts";
import { parseFen } from "../../src/checkers/rules/fen.ts";
import { gameFrom } from "../../src/checkers/rules/game.ts";
import type { Position, Side } from "../../src/checkers/rules/position.ts";
import { computer, playOut } from "./duel.ts";

const FOLDER = new URL("../../../shared/data/pdn/", import.meta.url);
const FILES = ["beginner.pdn", "goulds.pdn"];

interface Problem {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly position: Position;
  readonly winner: Side;
}

/** The problems that state a win and have a legal position. */
function problemsIn(file: string): Problem[] {
  const games = readPdn(readFileSync(new URL(file, FOLDER), "utf8"));
  if (!games.ok) throw new Error(`${file} can't be read: ${games.fault.reason}`);
  return games.value.flatMap(({ fen, result }, index) => {
    const position = parseFen(fen ?? "");
    const winner = winnerOf(result);
    return position.ok && winner ? [{ number: index + 1, position: position.value, winner }] : [];
  });
}

export async function benchProblems(maxNodes = Infinity): Promise<void> {
  for (const file of FILES) {
    if (!existsSync(new URL(file, FOLDER))) {
      console.log(`Skipped: ../shared/data/pdn/${file} is absent`);
      continue;
    }
    const problems = problemsIn(file);
    const missed: number[] = [];
    for (const { number, position, winner } of problems) {
      const { outcome } = await playOut(gameFrom(position), () => computer(5, number, maxNodes));
      if (outcome.winner !== winner) missed.push(number);
    }
    console.log(
      `${file}: level 5 wins ${problems.length - missed.length} of ${problems.length} against itself`,
    );
    if (missed.length > 0) console.log(`  not won, by place in the file: ${missed.join(" ")}`);
  }
}
