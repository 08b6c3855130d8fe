import * as v from "valibot";
import { EFFORTS, MOST_LINES } from "../../checkers/engine/analysis.ts";
import { parseFen } from "../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../checkers/rules/game.ts";
import { PLY_LIMIT } from "../../checkers/rules/outcome.ts";
import { lineRefusal } from "../../platform/faults.ts";
import { type Route, route } from "../../web/api.ts";
import { Refused, unwrap } from "../../web/context.ts";
import { Count, Moves } from "../../web/schemas.ts";
import { anyAnalyst, chargeFor } from "./client.ts";

const AnalysisJson = v.object({
  bestMove: v.pipe(v.nullable(v.string()), v.description("Null when the side to move has lost.")),
  line: Moves,
  score: v.pipe(Count, v.description("In hundredths of a man. A forced win is 1000.")),
  lines: v.pipe(
    v.array(v.object({ move: v.string(), score: Count, line: Moves })),
    v.description("The best first."),
  ),
  exact: v.pipe(
    v.nullable(v.object({ result: v.picklist(["win", "draw", "loss"]), plies: v.nullable(Count) })),
    v.description("Null unless the position is in the endgame database."),
  ),
});

export const ANALYSIS_ROUTES: readonly Route[] = [
  route({
    operationId: "analyse",
    method: "post",
    path: "/analysis",
    summary: "Ask the computer about a position.",
    body: v.object({
      fen: v.pipe(v.string(), v.description("In FEN, B is Red and W is Black.")),
      moves: v.nullish(
        v.pipe(v.array(v.string()), v.maxLength(PLY_LIMIT), v.description("Moves to play first.")),
        [],
      ),
      lines: v.nullish(
        v.pipe(
          v.number(),
          v.integer(),
          v.minValue(1),
          v.maxValue(MOST_LINES),
          v.description("How many moves to rank."),
        ),
        1,
      ),
      effort: v.nullish(
        v.pipe(
          v.number(),
          v.integer(),
          v.minValue(1),
          v.maxValue(EFFORTS.length),
          v.description("How long to think."),
        ),
        1,
      ),
    }),
    answers: { 200: { shape: ["Analysis", AnalysisJson], description: "For the side to move." } },
    async handle(c, { fen, moves, ...steering }) {
      const played = playLine(gameFrom(unwrap(parseFen(fen))), moves);
      if (!played.ok) throw new Refused(lineRefusal(played.fault));
      await chargeFor(c, steering);
      const analysis: v.InferOutput<typeof AnalysisJson> = await anyAnalyst(c.env).rank(
        played.value.position,
        steering,
      );
      return c.json(analysis);
    },
  }),
];
