import { Hono } from "hono";
import type { App } from "../../../web/context.ts";
import { solvingIn } from "../../../web/request.ts";
import { page } from "../../../web/respond.ts";
import { RulesPage } from "../views/rules.tsx";

export const rules: Hono<App> = new Hono<App>().get("/rules", (c) => {
  const { fields } = c.var;
  return page(c, <RulesPage answered={fields.lesson} answer={solvingIn(fields).answer} />);
});
