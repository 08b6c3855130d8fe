import { type EnglishDraughtsEngine, EnglishDraughtsEngineFactory } from "rapid-draughts/english";
import { START } from "../../src/checkers/rules/position.ts";
import { perft } from "../../test/checkers/rules/perft.ts";
import { millionsASecond, timed } from "./clock.ts";

const DEPTH = 9;
const RUNS = 6;

function rivalPerft(engine: EnglishDraughtsEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let lines = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    lines += rivalPerft(next, depth - 1);
  }
  return lines;
}

function report(name: string, runs: readonly { value: number; ms: number }[]): number {
  const lines = runs[0]?.value ?? 0;
  const ms = Math.min(...runs.map((run) => run.ms));
  console.log(`${name}: ${lines} lines of ${DEPTH} plies, ${millionsASecond(lines, ms)} a second`);
  return ms;
}

/** The two take turns, so that they meet the same load, and each is judged by its fastest run. */
export function benchPerft(): void {
  const rounds = Array.from({ length: RUNS }, () => ({
    damas: timed(() => perft(START, DEPTH)),
    rival: timed(() => rivalPerft(EnglishDraughtsEngineFactory.setup(), DEPTH)),
  }));
  const ours = report(
    "Damas",
    rounds.map(({ damas }) => damas),
  );
  const theirs = report(
    "rapid-draughts",
    rounds.map(({ rival }) => rival),
  );
  console.log(`${(theirs / ours).toFixed(0)} times as fast`);
}
