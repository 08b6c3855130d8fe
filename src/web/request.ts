import type { MiddlewareHandler } from "hono";
import type { Gesture } from "../checkers/rules/gesture.ts";
import { lineIn } from "../checkers/rules/notation.ts";
import type { Square } from "../checkers/rules/square.ts";
import { emailIsOn } from "../platform/env.ts";
import { HELPS, type Solving } from "../ui/solver/solver.tsx";
import type { Fields, Viewer } from "../ui/viewer.ts";
import { type App, type AppContext, acceptedLang, asLang, originOf, Refused, secretsOf } from "./context.ts";
import { noteStoring, othersOf, readCookie, settingsOf } from "./cookies.ts";

export function viewerOf(c: AppContext, asked: string | undefined): Viewer {
  const chosen = asLang(asked);
  const usual = asLang(readCookie(c, "damas-lang")) ?? acceptedLang(c.req.header("Accept-Language"));
  const unkept = chosen && chosen !== usual && secretsOf(c).length === 0;
  return {
    lang: chosen ?? usual ?? "en",
    langFrom: unkept ? "link" : chosen || usual ? "browser" : "default",
    origin: originOf(c),
    settings: settingsOf(c),
    shared: othersOf(c).length > 0 || undefined,
    ...(emailIsOn(c.env) && {
      email: readCookie(c, "damas-email") === "on" ? "on" : "offered",
      push: readCookie(c, "damas-push") !== undefined || undefined,
    }),
  };
}

export async function formOf(sent: Request | Response): Promise<Readonly<Record<string, unknown>>> {
  // Quicker than FormData, which also refuses the charset that a text browser may name.
  if (/^application\/x-www-form-urlencoded\b/i.test(sent.headers.get("Content-Type") ?? ""))
    return Object.fromEntries(new URLSearchParams(await sent.text()));
  if (!/^multipart\//i.test(sent.headers.get("Content-Type") ?? "")) return {};
  return sent.formData().then(Object.fromEntries, () => {
    throw new Refused({ reason: "bad_body" });
  });
}

export function textIn(values: Readonly<Record<string, unknown>>): Fields {
  return Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Its form is passed on to an object unread, since it may hold megabytes. */
export const UPLOAD_PATH = "/import";

/** Reads what every page needs: its fields and its viewer. */
export const readRequest: MiddlewareHandler<App> = async (c, next) => {
  if (c.req.method === "POST") noteStoring(c);
  const form = c.req.method === "POST" && c.req.path !== UPLOAD_PATH ? await formOf(c.req.raw) : null;
  const fields: Fields = { ...textIn(c.req.query()), ...(form && textIn(form)) };

  c.set("fields", fields);
  c.set("viewer", viewerOf(c, fields.lang));
  await next();
};

// Readers of the fields that our own forms and links make. What they can't read counts as not given.

export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The squares of a move under way, as in `2x9`. */
export function pathIn(text: string | undefined): Square[] {
  return text !== undefined && /^\d\d?(x\d\d?){0,12}$/.test(text) ? text.split("x").map(Number) : [];
}

/** The move typed in, or the square tapped on a board. */
export function gestureIn({ move, from, to }: Fields): Gesture | null {
  if (move !== undefined) return { text: move };
  const tap = wholeNumber(to);
  return tap === undefined ? null : { path: pathIn(from), tap };
}

export function solvingIn(fields: Fields): Solving {
  return {
    answer: { moves: lineIn(fields.moves), gesture: gestureIn(fields) },
    help: HELPS.find((help) => help === fields.help),
  };
}
