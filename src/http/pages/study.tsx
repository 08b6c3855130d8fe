import { Hono } from "hono";
import { anyImporter } from "../../objects/importer.tsx";
import { ImportPage } from "../../views/study/import.tsx";
import { RulesPage } from "../../views/study/rules.tsx";
import type { App } from "../context.ts";
import { charge } from "../guards.ts";
import { solvingIn } from "./request.ts";
import { page, sendHtml } from "./respond.ts";

export const study: Hono<App> = new Hono<App>()
  .get("/rules", (c) => {
    const { fields } = c.var;
    return page(c, <RulesPage answered={fields.lesson} answer={solvingIn(fields).answer} />);
  })
  .get("/import", (c) => page(c, <ImportPage />))
  .post("/import", async (c) => {
    await charge(c, "import");
    const { upload, fields } = c.var;
    const { text = "" } = fields;
    const uploaded = upload !== undefined && upload.size > 0;
    const bytes = uploaded ? await upload.bytes() : new TextEncoder().encode(text);
    const { html, fault } = await anyImporter(c.env).page(bytes, c.var.viewer, uploaded ? undefined : text);
    return sendHtml(c, html, fault);
  });
