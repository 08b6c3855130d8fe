import { parseFen } from "../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../checkers/rules/game.ts";
import { lineIn } from "../../checkers/rules/notation.ts";
import { PLY_LIMIT } from "../../checkers/rules/outcome.ts";
import { START } from "../../checkers/rules/position.ts";
import { ANYONE } from "../../platform/access.ts";
import { lineRefusal } from "../../platform/faults.ts";
import { apiLang, JSON_TYPE, type Route, route } from "../../web/api.ts";
import { Refused, unwrap } from "../../web/context.ts";
import { costs } from "../../web/guards.ts";
import { studyIn } from "./client.ts";
import { anyImporter } from "./object/importer.tsx";
import { ExplorerJson, GamesJson } from "./views/json.ts";

export const STUDY_ROUTES: readonly Route[] = [
  route({
    operationId: "readPdn",
    method: "post",
    path: "/pdn",
    summary: "Read a PDN file of up to 4 MB.",
    body: "file",
    answers: { 200: { shape: ["Games", GamesJson], description: "The file's games." } },
    guard: costs("import"),
    async handle(c) {
      return c.body(
        unwrap<ReadableStream>(await anyImporter(c.env).json(c.req.raw.body, apiLang(c))),
        200,
        JSON_TYPE,
      );
    },
  }),
  route({
    operationId: "explore",
    method: "get",
    path: "/studies/:id/explorer",
    summary:
      "See what a study's games played from a position: `?fen=` (the usual start), and then `&moves=`.",
    answers: {
      200: { shape: ["Explorer", ExplorerJson], description: "The games whose main line reaches it." },
    },
    async handle(c) {
      const { fen, moves } = c.req.query();
      const played = playLine(
        gameFrom(fen ? unwrap(parseFen(fen)) : START),
        lineIn(moves).slice(0, PLY_LIMIT),
      );
      if (!played.ok) throw new Refused(lineRefusal(played.fault));
      const found = await studyIn(c).read(ANYONE, { type: "explore", position: played.value.position });
      return c.json({ games: found.games, moves: found.moves });
    },
  }),
];
