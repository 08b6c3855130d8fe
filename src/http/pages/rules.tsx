import { Hono } from "hono";
import { RulesPage } from "../../views/study/rules.tsx";
import type { App } from "../context.ts";
import { solvingIn } from "./request.ts";
import { page } from "./respond.ts";

export const rules: Hono<App> = new Hono<App>().get("/rules", (c) => {
  const { fields } = c.var;
  return page(c, <RulesPage answered={fields.lesson} answer={solvingIn(fields).answer} />);
});
