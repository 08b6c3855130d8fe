import { STRENGTHS } from "../../src/checkers/engine/levels.ts";
import { search } from "../../src/checkers/engine/search.ts";
import { makeFen } from "../../src/checkers/rules/fen.ts";
import { type Game, gameFrom, pliesOf } from "../../src/checkers/rules/game.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { START } from "../../src/checkers/rules/position.ts";
import { reviewGame } from "../../test/checkers/engine/games.ts";
import { medianOf } from "../median.ts";
import { startHost } from "../server/host.ts";
import { timeOf } from "../server/rounds.ts";
import { millionsASecond, timed } from "./clock.ts";
import { computer, playOut } from "./duel.ts";

const POSITIONS = 30;
const FIRST_POSITION = "W:WK23,K27:B12,K28";

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

async function sampleGame(): Promise<Game> {
  return (await playOut(gameFrom(START), (side) => computer(side === "red" ? 4 : 3, 1))).game;
}

/** Positions with a choice of moves, from the opening and the middle of a game. */
function samplesOf(game: Game): Game[] {
  const choices = pliesOf(game).filter(({ before }) => legalMoves(before.position).length > 1);
  return choices.slice(0, POSITIONS).map(({ before }) => before);
}

export async function benchSpeed(): Promise<void> {
  const game = await sampleGame();
  const runs = samplesOf(game).map((sample) => {
    const { value, ms } = timed(() => search(sample, STRENGTHS[5]));
    return { ...value, ms };
  });
  const speed = millionsASecond(medianOf(runs.map(({ nodes, ms }) => nodes / ms)), 1);
  const mean = meanOf(runs.map(({ ms }) => ms)).toFixed(0);
  console.log(`Level 5 in Node: ${speed} nodes a second, ${mean} ms a move`);
  console.log(`Median depth: ${medianOf(runs.map(({ depth }) => depth))} plies`);
  console.log(`A review of ${game.ply} plies: ${timed(() => reviewGame(game)).ms.toFixed(0)} ms`);
}

/** Through `POST /analysis`, which is level 5's search. By the wall clock, since another process does the work. */
export async function benchWorkerd(): Promise<void> {
  const host = await startHost("bare.ts");
  const ask = (fen: string): Promise<number> =>
    timeOf(() => host.call({ method: "POST", path: "/api/v1/analysis", body: JSON.stringify({ fen }) }));
  try {
    // An exact ending costs no search.
    console.log(`Loading the data: ${(await ask(FIRST_POSITION)).toFixed(0)} ms`);
    const times: number[] = [];
    for (const { position } of samplesOf(await sampleGame())) times.push(await ask(makeFen(position)));
    const [mean, longest] = [meanOf(times), Math.max(...times)].map((ms) => ms.toFixed(0));
    console.log(`Level 5 in workerd: ${mean} ms a move in ${times.length}, and ${longest} ms at most`);
  } finally {
    await host.stop();
  }
}
