import type { Hono } from "hono";
import { ANALYSIS_ROUTE } from "../features/analysis/api.ts";
import { PUZZLE_ROUTE } from "../features/learn/api.ts";
import { MATCH_ROUTES } from "../features/match/api.ts";
import { anyImporter } from "../features/study/object/importer.tsx";
import { TOURNAMENT_ROUTES } from "../features/tournament/api.ts";
import { apiLang, JSON_TYPE, mount, type Route, route } from "../web/api.ts";
import { type App, originOf, unwrap } from "../web/context.ts";
import { costs } from "../web/guards.ts";
import { openApi } from "../web/openapi.ts";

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
