import { Hono } from "hono";
import * as v from "valibot";
import { lineIn } from "../checkers/rules/notation.ts";
import type { Fault } from "../platform/faults.ts";
import { hashToken } from "../platform/tokens.ts";
import { type App, type AppContext, Refused, secretsSent } from "./context.ts";
import { check, Token } from "./schemas.ts";

/** A form's route. Its fields are checked by the schemas that the API uses for the same command. */
export interface FormRoute {
  readonly path: string;
  handle(c: AppContext): FormAnswer | Promise<FormAnswer>;
}

/** An answer, or the reason to show on the form's page. */
export type FormAnswer = Response | Fault;

/** The page that some forms are on. */
export interface FormPage {
  /** Leads to it. */
  back(c: AppContext): Response;
  /** Draws it again, with the reason and with what was typed. Without this, the error page says why. */
  refused?(c: AppContext, fault: Fault): Response | Promise<Response>;
}

export function form<Entries extends v.ObjectEntries>(
  path: string,
  entries: Entries,
  handle: (
    c: AppContext,
    values: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
  ) => FormAnswer | Promise<FormAnswer>,
): FormRoute {
  const schema = v.object(entries);
  return {
    path,
    handle(c) {
      const given = Object.entries(entries).flatMap(([name, field]) => {
        const text = c.var.fields[name];
        return text === undefined ? [] : [[name, typed(field, text)]];
      });
      const values = check(schema, Object.fromEntries(given));
      return values.ok ? handle(c, values.value) : values.fault;
    },
  };
}

/** A form sends only text, where JSON has numbers and lists of moves. An empty number counts as not given. */
function typed(schema: { readonly type: string }, text: string): unknown {
  if ("wrapped" in schema) return typed(schema.wrapped as v.GenericSchema, text);
  if (schema.type === "array") return lineIn(text);
  if (schema.type === "boolean") return text === "1";
  const numeric =
    schema.type === "number" || ("options" in schema && v.is(v.array(v.number()), schema.options));
  return numeric ? (text ? Number(text) : undefined) : text;
}

/** Serves the forms of one page. Mount any page that has a form's own address before them. */
export function forms(page: FormPage, routes: readonly FormRoute[]): Hono<App> {
  const app = new Hono<App>();
  for (const { path, handle } of routes) {
    app.post(path, async (c) => {
      const answer = await handle(c);
      if (answer instanceof Response) return answer;
      if (page.refused) return page.refused(c, answer);
      throw new Refused(answer);
    });
    // A refused form leaves its own address in the bar, where it may be opened again, or shared.
    app.get(path, page.back);
  }
  return app;
}

/** The field of a form that creates something. Each copy of its page has another. */
export const NONCE = { nonce: Token };

/**
 * The id and key of what a form creates. They follow from all that it holds, its nonce included, so the same
 * form sent twice names the same. `more` is whatever else tells two forms apart.
 */
export function tokensOfForm(c: AppContext, more = ""): Record<"id" | "key", string> {
  const form = JSON.stringify([secretsSent(c), c.req.path, c.var.fields, more]);
  return { id: hashToken(`id ${form}`), key: hashToken(`key ${form}`) };
}
