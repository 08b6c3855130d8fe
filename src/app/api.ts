import type { Hono } from "hono";
import { ANALYSIS_ROUTES } from "../features/analysis/api.ts";
import { LEARN_ROUTES } from "../features/learn/api.ts";
import { MATCH_ROUTES } from "../features/match/api.ts";
import { STUDY_ROUTES } from "../features/study/api.ts";
import { TOURNAMENT_ROUTES } from "../features/tournament/api.ts";
import { mount, type Route, route } from "../web/api.ts";
import { type App, originOf } from "../web/context.ts";
import { openApi } from "../web/openapi.ts";

export const API_ROOT = "/api/v1";

const ROUTES: readonly Route[] = [
  ...MATCH_ROUTES,
  ...ANALYSIS_ROUTES,
  ...LEARN_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...STUDY_ROUTES,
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
