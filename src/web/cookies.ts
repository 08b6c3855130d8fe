import { getCookie, setCookie } from "hono/cookie";
import { LEVELS } from "../checkers/engine/levels.ts";
import type { Credential } from "../platform/access.ts";
import { hashToken, randomToken } from "../platform/tokens.ts";
import { entriesOf, type Fields, type Settings, THEMES } from "../ui/viewer.ts";
import {
  type AppContext,
  asLang,
  HOST_PREFIX,
  originOf,
  SECRET_COOKIES,
  secretsOf,
  sentCookie,
  tokensIn,
} from "./context.ts";
import { newcomers } from "./newcomers.ts";
import { check, Name } from "./schemas.ts";

/** The longest that browsers allow. Every page renews it. */
const LIFETIME = 400 * 86_400;

type CookieName =
  | "damas"
  | "damas-settings"
  | "damas-lang"
  | "damas-waiting"
  | "damas-new"
  | "damas-email"
  | "damas-push"
  | "damas-puzzles"
  | "damas-others"
  | "damas-device"
  | "damas-next"
  | "damas-signed-out"
  | "damas-moved"
  | "damas-operator";

export function readCookie(c: AppContext, name: CookieName): string | undefined {
  return (c.get("cookies")?.[name] ?? sentCookie(c, name)) || undefined;
}

export function writeCookie(
  c: AppContext,
  name: CookieName,
  value: string,
  { maxAge = LIFETIME, path = "/" } = {},
): void {
  const secure = originOf(c).startsWith("https:");
  const options = { path, httpOnly: true, sameSite: "Lax", secure, maxAge } as const;
  const guarded = secure && SECRET_COOKIES.includes(name);
  setCookie(c, guarded ? HOST_PREFIX + name : name, value, options);
  if (guarded && getCookie(c, name) !== undefined) setCookie(c, name, "", { ...options, maxAge: 0 });
  c.set("cookies", { ...c.get("cookies"), [name]: value });
}

export function dropCookie(c: AppContext, name: CookieName, path = "/"): void {
  if (readCookie(c, name)) writeCookie(c, name, "", { maxAge: 0, path });
}

export function writeSecrets(c: AppContext, secrets: readonly string[]): void {
  writeCookie(c, "damas", secrets.join("."));
}

/** For a credential. It may have a player that has been signed out, so nothing is given to these. */
export function playersOf(c: AppContext): string[] {
  return secretsOf(c).map(hashToken);
}

/** A newcomer has stored nothing, and asking for them would make a file. */
export function isNewcomer(c: AppContext): boolean {
  return newcomers.has(secretsOf(c).join(), readCookie(c, "damas-new"));
}

/** The secrets of the other people who use this browser, the latest first. */
export function othersOf(c: AppContext): string[] {
  return tokensIn(readCookie(c, "damas-others"));
}

export function writeOthers(c: AppContext, secrets: readonly string[]): void {
  keepCookie(c, "damas-others", secrets.join("."));
  c.set("viewer", { ...c.var.viewer, shared: secrets.length > 0 || undefined });
}

/** Tells this browser from the person's others. It has one once it has set conditional moves. */
export function deviceOf(c: AppContext): string | null {
  return tokensIn(readCookie(c, "damas-device"))[0] ?? null;
}

/** The hash of this browser's push endpoint. */
export function pushTagOf(c: AppContext): string | null {
  return tokensIn(readCookie(c, "damas-push"))[0] ?? null;
}

/** Sets or drops a cookie, unless it is so already. */
export function keepCookie(c: AppContext, name: CookieName, value: string, maxAge = LIFETIME): void {
  if (!value) dropCookie(c, name);
  else if (readCookie(c, name) !== value) writeCookie(c, name, value, { maxAge });
}

/** For any post, and a GET that stores something: it ends a browser's time as a newcomer. */
export function noteStoring(c: AppContext): void {
  if (readCookie(c, "damas-new") === undefined) return;
  newcomers.remove(secretsOf(c).join());
  dropCookie(c, "damas-new");
}

/** Settings from a form or a cookie. What isn't valid is the default. */
export function settingsIn(fields: Fields): Settings {
  const name = fields.name === undefined ? null : check(Name, fields.name);
  return {
    name: name?.ok ? name.value : null,
    theme: THEMES.find((theme) => theme === fields.theme) ?? "classic",
    numbers: fields.numbers === "1",
    confirm: fields.confirm === "1",
    linkSaved: fields.linkSaved === "1",
    level: LEVELS.find((level) => String(level) === fields.level),
  };
}

function settingsCookie(c: AppContext): Fields {
  return Object.fromEntries(new URLSearchParams(readCookie(c, "damas-settings")));
}

export function settingsOf(c: AppContext): Settings {
  return settingsIn(settingsCookie(c));
}

/** When the name was given, in a cookie whose settings the person has yet to take up. Zero if it doesn't say. */
export function namedAt(c: AppContext): number {
  return Number(settingsCookie(c).named) || 0;
}

/** Keeps a copy of the person's settings, for the pages that can't afford to ask for them. */
export function writeSettings(c: AppContext, settings: Settings | null): void {
  keepCookie(c, "damas-settings", settings ? String(new URLSearchParams(entriesOf({ ...settings }))) : "");
  c.set("viewer", { ...c.var.viewer, settings: settings ?? settingsIn({}) });
}

/**
 * Sets and renews the cookies, on a GET that shows a page. A POST never makes a secret, or a double
 * tap on Join would make two players.
 */
export function keepCookies(c: AppContext): void {
  const secrets = secretsOf(c);
  writeSecrets(c, secrets.length > 0 ? secrets : [randomToken()]);
  if (secrets.length === 0) writeCookie(c, "damas-new", newcomers.mark());
  keepLanguage(c);
  for (const name of ["damas-settings", "damas-others", "damas-device"] as const) {
    const value = readCookie(c, name);
    if (value) writeCookie(c, name, value);
  }
}

export function keepLanguage(c: AppContext): void {
  const lang = asLang(c.req.query("lang")) ?? asLang(readCookie(c, "damas-lang"));
  if (lang) writeCookie(c, "damas-lang", lang);
}

/** Tells a match's page whether to offer alerts. An address that is `asked` may be confirmed in another browser. */
export function writeAddressState(c: AppContext, state: "on" | "asked" | null): void {
  keepCookie(c, "damas-email", state ?? "", state === "asked" ? 86_400 : LIFETIME);
  if (c.var.viewer.email) c.set("viewer", { ...c.var.viewer, email: state === "on" ? "on" : "offered" });
}

/** Under a personal link the key in the address is the credential. Elsewhere the cookie is. */
export function credentialIn(c: AppContext): Credential {
  return { key: c.req.param("key") ?? null, players: playersOf(c) };
}
