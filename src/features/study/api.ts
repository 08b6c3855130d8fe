import { apiLang, JSON_TYPE, type Route, route } from "../../web/api.ts";
import { unwrap } from "../../web/context.ts";
import { costs } from "../../web/guards.ts";
import { anyImporter } from "./object/importer.tsx";
import { GamesJson } from "./views/json.ts";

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
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      return c.body(unwrap<ReadableStream>(await anyImporter(c.env).json(bytes, apiLang(c))), 200, JSON_TYPE);
    },
  }),
];
