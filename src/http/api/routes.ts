import type { Hono } from "hono";
import { anyImporter } from "../../objects/importer.tsx";
import { type App, originOf, unwrap } from "../context.ts";
import { costs } from "../guards.ts";
import { ANALYSIS_ROUTE } from "./analysis.ts";
import { MATCH_ROUTES } from "./matches.ts";
import { openApi } from "./openapi.ts";
import { PUZZLE_ROUTE } from "./puzzles.ts";
import { apiLang, JSON_TYPE, mount, type Route, route } from "./route.ts";
import { TOURNAMENT_ROUTES } from "./tournaments.ts";

export const API_ROOT = "/api/v1";

const ROUTES: readonly Route[] = [
  ...MATCH_ROUTES,
  ANALYSIS_ROUTE,
  PUZZLE_ROUTE,
  ...TOURNAMENT_ROUTES,
  route({
    operationId: "readPdn",
    method: "post",
    path: "/pdn",
    summary: "Read a PDN file of up to 4 MB.",
    body: "file",
    answers: { 200: { shape: "Games", description: "The file's games." } },
    guard: costs("import"),
    async handle(c) {
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      return c.body(unwrap<ReadableStream>(await anyImporter(c.env).json(bytes, apiLang(c))), 200, JSON_TYPE);
    },
  }),
  route({
    operationId: "describe",
    method: "get",
    path: "/openapi.json",
    summary: "Describe the API.",
    answers: { 200: { description: "This document." } },
    handle: (c) => c.json(openApi(ROUTES, originOf(c) + API_ROOT)),
  }),
];

export const api: Hono<App> = mount(ROUTES);
