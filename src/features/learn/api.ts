import { type Route, route } from "../../web/api.ts";
import { originOf } from "../../web/context.ts";
import { puzzleOf } from "./client.ts";
import { PuzzleJson, puzzleJson } from "./views/json.ts";

export const LEARN_ROUTES: readonly Route[] = [
  route({
    operationId: "readPuzzle",
    method: "get",
    path: "/puzzles/:id",
    summary: "Read a puzzle, with its solution. They are numbered from 1.",
    answers: { 200: { shape: ["Puzzle", PuzzleJson], description: "The puzzle." } },
    handle: (c) => c.json(puzzleJson(puzzleOf(c.req.param("id")), originOf(c))),
  }),
];
