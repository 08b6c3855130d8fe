import type { MiddlewareHandler } from "hono";
import { DAY } from "../../../base/duration.ts";
import type { App } from "../../../web/context.ts";
import { readCookie, writeCookie } from "../../../web/cookies.ts";
import { fromHtmx } from "../../../web/respond.ts";
import { personOf } from "../client/browser.ts";
import { linkTokenOf } from "../domain/link.ts";
import { isSomeone } from "../domain/state.ts";

/**
 * Sends a page that was asked for at another host to the public address. Cookies don't follow, so someone who has games
 * here is led through their own link: from the home page always, and from any other once a day.
 */
export const toPublicAddress: MiddlewareHandler<App> = async (c, next) => {
  if (!c.env.PUBLIC_URL || c.req.method !== "GET" || c.req.header("Upgrade") || fromHtmx(c)) return next();
  const [asked, home] = [new URL(c.req.url), new URL(c.env.PUBLIC_URL)];
  // A proxy may call us by an address or a short name of its own, and would be redirected for ever.
  const named = /\.[a-z][\w-]*$/.test(asked.hostname) && !/\.(?:internal|local)$/.test(asked.hostname);
  if (!named || [asked.hostname, c.req.header("X-Forwarded-Host")?.split(":")[0]].includes(home.hostname))
    return next();
  const carries =
    !asked.pathname.startsWith("/me/") && (asked.pathname === "/" || !readCookie(c, "damas-moved"));
  const person = carries ? await personOf(c) : null;
  if (!person || !isSomeone(person)) return c.redirect(home.origin + asked.pathname + asked.search, 302);
  writeCookie(c, "damas-moved", "1", { maxAge: DAY / 1000 });
  return c.redirect(`${home.origin}/me/${linkTokenOf(person.secret)}`, 302);
};
