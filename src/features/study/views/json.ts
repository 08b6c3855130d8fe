import * as v from "valibot";
import { type ImportedGame, PDN_RESULTS } from "../../../checkers/pdn/record.ts";
import { writePdn } from "../../../checkers/pdn/write.ts";
import { explain } from "../../../ui/faults.ts";
import { Count, Moves } from "../../../web/schemas.ts";
import type { Texts } from "../texts.ts";

const GameJson = v.object({
  tags: v.record(v.string(), v.string()),
  fen: v.pipe(v.nullable(v.string()), v.description("The starting position, or null if it is invalid.")),
  moves: v.pipe(Moves, v.description("As far as the game is legal.")),
  result: v.picklist(PDN_RESULTS),
  error: v.nullable(v.object({ line: Count, move: v.nullable(v.string()), detail: v.string() })),
  pdn: v.pipe(v.string(), v.description("The game as PDN 3.0, with its comments and variations.")),
  warnings: v.pipe(
    v.array(v.object({ line: Count, detail: v.string() })),
    v.description("What was guessed or passed over."),
  ),
});

export type GameJson = v.InferOutput<typeof GameJson>;

export const GamesJson = v.object({ games: v.array(GameJson) });

function gameJson(t: Texts, game: ImportedGame): GameJson {
  const { tags, fen, moves, result, error, warnings } = game;
  return {
    tags,
    fen,
    moves,
    result,
    error: error && { line: error.line, move: error.move, detail: explain(t.lang, error.fault) },
    pdn: writePdn(game),
    warnings: warnings.map(({ line, reason, text }) => ({ line, detail: t.warnings[reason](text) })),
  };
}

/** The answer to `POST /pdn`, a game at a time. */
export function* gamesJson(t: Texts, games: Iterable<ImportedGame>): Generator<string, void> {
  let separator = "";
  yield '{"games":[';
  for (const game of games) {
    yield separator + JSON.stringify(gameJson(t, game));
    separator = ",";
  }
  yield "]}";
}

export const ExplorerJson = v.object({
  games: Count,
  moves: v.pipe(
    v.array(v.object({ move: v.string(), games: Count, red: Count, draws: Count, black: Count })),
    v.description("The commonest first. `red` and `black` count wins."),
  ),
});
