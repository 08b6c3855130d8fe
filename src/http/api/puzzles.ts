import { puzzleJson } from "../../views/puzzles/json.ts";
import { originOf, puzzleOf } from "../context.ts";
import type { Route } from "./route.ts";
import { route } from "./route.ts";

export const PUZZLE_ROUTE: Route = route({
  operationId: "readPuzzle",
  method: "get",
  path: "/puzzles/:id",
  summary: "Read a puzzle, with its solution. They are numbered from 1.",
  answers: { 200: { shape: "Puzzle", description: "The puzzle." } },
  handle: (c) => c.json(puzzleJson(puzzleOf(c.req.param("id")), originOf(c))),
});
