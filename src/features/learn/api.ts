import type { Route } from "../../web/api.ts";
import { route } from "../../web/api.ts";
import { originOf, puzzleOf } from "../../web/context.ts";
import { puzzleJson } from "./views/json.ts";

export const PUZZLE_ROUTE: Route = route({
  operationId: "readPuzzle",
  method: "get",
  path: "/puzzles/:id",
  summary: "Read a puzzle, with its solution. They are numbered from 1.",
  answers: { 200: { shape: "Puzzle", description: "The puzzle." } },
  handle: (c) => c.json(puzzleJson(puzzleOf(c.req.param("id")), originOf(c))),
});
