import type { MiddlewareHandler } from "hono";
import { randomToken } from "../../tokens.ts";
import type { Viewer } from "../../views/viewer.tsx";
import { type App, type AppContext, type Fields, originOf, Refused } from "../context.ts";
import { acceptedLang, asLang } from "../language.ts";
import { readCookie, secretsOf, settingsOf, writeCookie, writeSecrets, writeSettings } from "./cookies.ts";

export function viewerOf(c: AppContext, asked: string | undefined): Viewer {
  const chosen = asLang(asked);
  const usual = asLang(readCookie(c, "damas-lang")) ?? acceptedLang(c.req.header("Accept-Language"));
  const unkept = chosen && chosen !== usual && secretsOf(c).length === 0;
  return {
    lang: chosen ?? usual ?? "en",
    langFrom: unkept ? "link" : chosen || usual ? "browser" : "default",
    origin: originOf(c),
    settings: settingsOf(c),
  };
}

async function formOf(c: AppContext): Promise<Readonly<Record<string, unknown>>> {
  // Quicker than FormData, which also refuses the charset that a text browser may name.
  if (/^application\/x-www-form-urlencoded\b/i.test(c.req.header("Content-Type") ?? ""))
    return Object.fromEntries(new URLSearchParams(await c.req.text()));
  return c.req.parseBody().catch(() => {
    throw new Refused({ reason: "bad_body" });
  });
}

function textIn(values: Readonly<Record<string, unknown>>): Fields {
  return Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Reads what every page needs: its fields and its viewer. */
export const visit: MiddlewareHandler<App> = async (c, next) => {
  const form = c.req.method === "POST" ? await formOf(c) : null;
  const fields: Fields = { ...textIn(c.req.query()), ...(form && textIn(form)) };
  if (form?.file instanceof File) c.set("upload", form.file);
  c.set("fields", fields);
  c.set("viewer", viewerOf(c, fields.lang));
  await next();
};

/**
 * Sets and renews the cookies, on a GET that shows a page. A POST never makes a secret, or a double
 * tap on Join would make two players.
 */
export function keepCookies(c: AppContext): void {
  const secrets = secretsOf(c);
  writeSecrets(c, secrets.length > 0 ? secrets : [randomToken()]);
  keepLanguage(c);
  if (readCookie(c, "damas-settings")) writeSettings(c, c.var.viewer.settings);
}

export function keepLanguage(c: AppContext): void {
  const lang = asLang(c.req.query("lang")) ?? asLang(readCookie(c, "damas-lang"));
  if (lang) writeCookie(c, "damas-lang", lang);
}
