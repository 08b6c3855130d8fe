import * as v from "valibot";
import { parseFen } from "../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../checkers/rules/game.ts";
import { PLY_LIMIT } from "../../checkers/rules/outcome.ts";
import { type Route, route } from "../../web/api.ts";
import { Refused, unwrap } from "../../web/context.ts";
import { charge } from "../../web/guards.ts";
import { lineRefusal } from "../match/domain/commands.ts";
import type { AnalysisJson } from "../match/views/json.ts";
import { anyAnalyst } from "./object.ts";

export const ANALYSIS_ROUTE: Route = route({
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
  }),
  answers: { 200: { shape: "Analysis", description: "For the side to move." } },
  async handle(c, { fen, moves }) {
    const played = playLine(gameFrom(unwrap(parseFen(fen))), moves);
    if (!played.ok) throw new Refused(lineRefusal(played.fault));
    await charge(c, "engine");
    const analysis: v.InferOutput<typeof AnalysisJson> = await anyAnalyst(c.env).analyse(
      played.value.position,
    );
    return c.json(analysis);
  },
});
