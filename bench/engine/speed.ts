import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { STRENGTHS } from "../../src/engine/levels.ts";
import { reviewGame } from "../../src/engine/review.ts";
import { search } from "../../src/engine/search.ts";
import { makeFen } from "../../src/rules/fen.ts";
import { type Game, gameFrom, pliesOf } from "../../src/rules/game.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { START } from "../../src/rules/position.ts";
import { medianOf } from "../median.ts";
import { millionsASecond, timed } from "./clock.ts";
import { computer, playOut } from "./duel.ts";

const ISOLATES = 3;
const POSITIONS = 7;

interface Run {
  readonly nodes: number;
  readonly ms: number;
}

function report(name: string, runs: readonly Run[]): void {
  const speed = millionsASecond(medianOf(runs.map(({ nodes, ms }) => nodes / ms)), 1);
  const mean = runs.reduce((sum, { ms }) => sum + ms, 0) / runs.length;
  console.log(`${name}: ${speed} nodes a second, ${mean.toFixed(0)} ms a move`);
}

async function sampleGame(): Promise<Game> {
  return (await playOut(gameFrom(START), (side) => computer(side === "red" ? 4 : 3, 1))).game;
}

/** Positions with a choice of moves, from the opening and the middle of a game. */
function samplesOf(game: Game): Game[] {
  const choices = pliesOf(game).filter(({ before }) => legalMoves(before.position).length > 1);
  return choices.flatMap(({ before }, index) => (index % 5 === 0 ? [before] : [])).slice(0, POSITIONS);
}

export async function benchSpeed(): Promise<void> {
  const game = await sampleGame();
  const runs = samplesOf(game).map((sample) => {
    const { value, ms } = timed(() => search(sample, STRENGTHS[5]));
    return { ...value, ms };
  });
  report("Level 5 in Node", runs);
  console.log(`Median depth: ${medianOf(runs.map(({ depth }) => depth))} plies`);
  console.log(`A review of ${game.ply} plies: ${timed(() => reviewGame(game)).ms.toFixed(0)} ms`);
}

/** By the wall clock, since the work is done in another process. */
export async function benchWorkerd(): Promise<void> {
  const entry = fileURLToPath(new URL("worker.ts", import.meta.url));
  const bundle = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    write: false,
    loader: { ".bin": "binary" },
    external: ["node:*"],
  });
  const script = bundle.outputFiles[0]?.text ?? "";
  const fens = samplesOf(await sampleGame()).map(({ position }) => makeFen(position));
  const [cold, warm]: [Run[], Run[]] = [[], []];
  for (let isolate = 0; isolate < ISOLATES; isolate++) {
    const options = { host: "127.0.0.1", cf: false, modules: true, script, compatibilityDate: "2026-12-01" };
    const miniflare = new Miniflare(convertV4MiniflareOptions(options));
    const ask = async (fen: string): Promise<Run> => {
      const start = performance.now();
      const answer = await miniflare.dispatchFetch(`http://localhost/?fen=${fen}`);
      return { nodes: Number(await answer.text()), ms: performance.now() - start };
    };
    try {
      // Opens the connection without running the engine.
      await ask("");
      for (const [index, fen] of fens.entries()) (index === 0 ? cold : warm).push(await ask(fen));
    } finally {
      await miniflare.dispose();
    }
  }
  report("Level 5 in workerd, an isolate's first search, with loading the data", cold);
  report("Level 5 in workerd, warm", warm);
}
