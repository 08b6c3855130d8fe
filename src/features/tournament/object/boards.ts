import { analyse } from "../../../checkers/engine/analysis.ts";
import { gameFrom } from "../../../checkers/rules/game.ts";
import { nodeCap } from "../../../platform/engine.ts";
import type { Env } from "../../../platform/env.ts";
import { queueSearch } from "../../../platform/turns.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { leadingGames } from "../domain/standings.ts";
import type { TournamentRecord } from "../domain/state.ts";
import { sideIn } from "../domain/state.ts";
import type { TournamentView } from "../domain/view.ts";
import type { Boards, GameVerdict } from "../formats.ts";
import type { Board } from "../store.ts";

/** The reader's own games, those that wait on them first, and the leading others. No match is asked. */
export function boardsFor(
  record: TournamentRecord,
  view: TournamentView,
  boards: ReadonlyMap<number, Board>,
): Boards {
  const entrant = view.you?.entrant ?? null;
  const summariesOf = (games: readonly number[]): Summary[] =>
    games.flatMap((index) => {
      const [game, summary] = [record.games[index], boards.get(index)?.summary];
      if (!game || !summary) return [];
      const you = sideIn(game, entrant);
      const names = {
        red: view.entrants[game.red]?.name ?? null,
        black: view.entrants[game.black]?.name ?? null,
      };
      const tournament = {
        id: view.id,
        name: view.terms.name,
        numbers: { red: game.red + 1, black: game.black + 1 },
      };
      return { ...summary, you, names, tournament, waitsOnYou: you === summary.position.turn };
    });

  const own = view.games.filter((game) => !game.result && sideIn(game, entrant)).map(({ index }) => index);
  return {
    own: summariesOf(own).sort(
      (a, b) => Number(b.waitsOnYou) - Number(a.waitsOnYou) || a.changedAt - b.changedAt,
    ),
    others: summariesOf(leadingGames(record).filter((index) => !own.includes(index))),
    // Which boards there are changes only with the record, and each board's revision only rises.
    revision: [...boards.values()].reduce((sum, board) => sum + board.revision, record.revision * 1e7),
  };
}

/** Enough to tell who is a man up, in a few milliseconds a game. */
const VERDICT_NODES = 200_000;

/** The computer's verdict on each game that is going, by index. */
export async function verdictsOn(
  env: Env,
  boards: ReadonlyMap<number, Board>,
): Promise<Map<number, GameVerdict>> {
  const nodes = Math.min(VERDICT_NODES, nodeCap(env.ENGINE_NODES));
  const verdicts = new Map<number, GameVerdict>();
  for (const [game, { summary }] of [...boards]) {
    const { position } = summary;
    const analysis = await queueSearch(() => analyse(gameFrom(position), nodes));
    verdicts.set(game, { position, analysis });
  }
  return verdicts;
}
