import { Hono, type MiddlewareHandler } from "hono";
import type * as v from "valibot";
import { MAX_PDN_BYTES } from "../checkers/pdn/read.ts";
import type { Credential } from "../platform/access.ts";
import type { Lang } from "../ui/texts.ts";
import { type App, type AppContext, acceptedLang, asLang, Refused, unwrap } from "./context.ts";
import { anyOrigin, capBody, smallBody } from "./guards.ts";
import { check } from "./schemas.ts";

/** The JSON of an answer, and what the description calls it. */
export type Shape = readonly [name: string, schema: v.GenericSchema];

/** A route of the API. It is served and described from this one declaration. */
export interface Route<Schema extends v.GenericSchema = v.GenericSchema> {
  /** What a client that is generated from the description calls it. */
  readonly operationId: string;
  readonly method: "get" | "post" | "put" | "delete";
  readonly path: string;
  readonly summary: string;
  readonly key?: "required" | "optional";
  /** The parameters of the path that are not any text. */
  readonly params?: v.ObjectEntries;
  /** Optional query parameters. */
  readonly query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  readonly body?: Schema | "file";
  readonly answers: Readonly<Record<number, { readonly description: string; readonly shape?: Shape }>>;
  /** Runs before the body is read. */
  readonly guard?: MiddlewareHandler<App>;
  handle(c: AppContext, body: v.InferOutput<Schema>): Response | Promise<Response>;
}

/** Lets the handler's body take its type from the schema. */
export function route<Schema extends v.GenericSchema>(declared: Route<Schema>): Route {
  return declared;
}

const unguarded: MiddlewareHandler<App> = (_, next) => next();

export function mount(routes: readonly Route[]): Hono<App> {
  const app = new Hono<App>().use(anyOrigin);
  for (const { method, path, key, body, guard = unguarded, handle } of routes) {
    const cap = body === "file" ? capBody(MAX_PDN_BYTES, { reason: "pdn_too_large" }) : smallBody;
    app.on(method, path, cap, guard, async (c) => {
      if (key === "required" && credentialOf(c).key === null) throw new Refused({ reason: "no_key" });
      return handle(c, body && body !== "file" ? unwrap(check(body, await jsonOf(c))) : undefined);
    });
  }
  // Nothing under the API falls through to the pages.
  return app.all("*", (c) => c.notFound());
}

/** No body is an empty object, and the content type isn't asked for. */
async function jsonOf(c: AppContext): Promise<unknown> {
  const text = (await c.req.text()).trim() || "{}";
  try {
    const input: unknown = JSON.parse(text);
    return Array.isArray(input) ? null : input;
  } catch {
    return null;
  }
}

/** The API ignores cookies. */
export function credentialOf(c: AppContext): Credential {
  return { key: /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? null, players: [] };
}

export function apiLang(c: AppContext): Lang {
  return asLang(c.req.query("lang")) ?? acceptedLang(c.req.header("Accept-Language")) ?? "en";
}

export const JSON_TYPE = { "Content-Type": "application/json" };
