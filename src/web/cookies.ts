import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { LEVELS } from "../checkers/engine/levels.ts";
import type { Credential } from "../platform/access.ts";
import { hashToken, randomToken } from "../platform/tokens.ts";
import { entriesOf, type Fields, type Settings, THEMES } from "../ui/viewer.ts";
import { type AppContext, asLang, originOf, Refused, secretsOf } from "./context.ts";
import { charge } from "./guards.ts";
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
  | "damas-puzzles";

export function readCookie(c: AppContext, name: CookieName): string | undefined {
  return getCookie(c, name);
}

export function writeCookie(
  c: AppContext,
  name: CookieName,
  value: string,
  { maxAge = LIFETIME, path = "/" } = {},
): void {
  const secure = originOf(c).startsWith("https:");
  setCookie(c, name, value, { path, httpOnly: true, sameSite: "Lax", secure, maxAge });
}

export function writeSecrets(c: AppContext, secrets: readonly string[]): void {
  writeCookie(c, "damas", secrets.join("."));
}

/** Empty for a browser that refuses cookies, and on a first visit. */
export function playersOf(c: AppContext): string[] {
  return secretsOf(c).map(hashToken);
}

/** The players that may have stored something. A newcomer's has not, and asking it would make a file. */
export function storedPlayersOf(c: AppContext): string[] {
  return newcomers.has(secretsOf(c).join(), readCookie(c, "damas-new")) ? [] : playersOf(c);
}

/** Any post may store something, so it ends a browser's time as a newcomer. */
export function notePost(c: AppContext): void {
  if (readCookie(c, "damas-new") === undefined) return;
  newcomers.remove(secretsOf(c).join());
  deleteCookie(c, "damas-new", { path: "/" });
}

/** Settings from a form or a cookie. What isn't valid is the default. */
export function settingsIn(fields: Fields): Settings {
  const name = fields.name === undefined ? null : check(Name, fields.name);
  return {
    name: name?.ok ? name.value : null,
    theme: THEMES.find((theme) => theme === fields.theme) ?? "classic",
    numbers: fields.numbers === "1",
    confirm: fields.confirm === "1",
    level: LEVELS.find((level) => String(level) === fields.level),
  };
}

function settingsCookie(c: AppContext): Fields {
  return Object.fromEntries(new URLSearchParams(readCookie(c, "damas-settings")));
}

export function settingsOf(c: AppContext): Settings {
  return settingsIn(settingsCookie(c));
}

/** When the name in the settings was given. Zero if that was before the cookie said so. */
export function namedAt(c: AppContext): number {
  return Number(settingsCookie(c).named) || 0;
}

export function writeSettings(c: AppContext, settings: Settings): void {
  const named = settings.name && (settings.name === settingsOf(c).name ? namedAt(c) : Date.now());
  writeCookie(c, "damas-settings", String(new URLSearchParams(entriesOf({ ...settings, named }))));
}

export function rememberName(c: AppContext, name: string | null): void {
  writeSettings(c, { ...c.var.viewer.settings, name });
}

/** The secret that a browser with none is given with this page. */
export function newSecret(c: AppContext): string {
  const secret = c.get("newSecret") ?? randomToken();
  c.set("newSecret", secret);
  return secret;
}

/**
 * Sets and renews the cookies, on a GET that shows a page. A POST never makes a secret, or a double
 * tap on Join would make two players.
 */
export function keepCookies(c: AppContext): void {
  const secrets = secretsOf(c);
  writeSecrets(c, secrets.length > 0 ? secrets : [newSecret(c)]);
  if (secrets.length === 0) writeCookie(c, "damas-new", newcomers.mark());
  keepLanguage(c);
  if (readCookie(c, "damas-settings")) writeSettings(c, c.var.viewer.settings);
}

export function keepLanguage(c: AppContext): void {
  const lang = asLang(c.req.query("lang")) ?? asLang(readCookie(c, "damas-lang"));
  if (lang) writeCookie(c, "damas-lang", lang);
}

/** The browser's players, for what can't be done without cookies. */
export async function ownPlayers(c: AppContext): Promise<string[]> {
  const players = playersOf(c);
  if (players.length === 0) throw new Refused({ reason: "needs_cookies" });
  await charge(c, "seat");
  return players;
}

/**
 * Tells a match's page whether to offer alerts, since it can't afford to ask the players. An address that
 * is `asked` may be confirmed in another browser, for as long as its link lasts.
 */
export function writeAlerts(
  c: AppContext,
  name: "damas-email" | "damas-push",
  state: "on" | "asked" | null,
): void {
  if ((readCookie(c, name) || null) === state) return;
  writeCookie(c, name, state ?? "", { maxAge: state ? { on: LIFETIME, asked: 86_400 }[state] : 0 });
}

// A match's page can't afford to ask every other match whose turn it is. So the list notes in a cookie
// which ones were waiting, by the start of each id.
const ID_START = 4;
const MOST_WAITING = 20;

function waitingIn(c: AppContext): string[] {
  return readCookie(c, "damas-waiting")?.split(".").filter(Boolean) ?? [];
}

export function writeWaiting(c: AppContext, ids: readonly string[]): void {
  const starts = ids.slice(0, MOST_WAITING).map((id) => id.slice(0, ID_START));
  if (starts.join() !== waitingIn(c).join()) writeCookie(c, "damas-waiting", starts.join("."));
}

/** The matches besides this one that are known to wait on the browser's player. */
export function othersWaiting(c: AppContext, id: string): string[] {
  return waitingIn(c).filter((start) => !id.startsWith(start));
}

/** Under a personal link the key in the address is the credential. Elsewhere the cookie is. */
export function credentialIn(c: AppContext): Credential {
  return { key: c.req.param("key") ?? null, players: playersOf(c) };
}
