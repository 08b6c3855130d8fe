import type { Hono } from "hono";
import { boardPicture } from "../checkers/picture/board.ts";
import { legalMoves } from "../checkers/rules/moves.ts";
import { START } from "../checkers/rules/position.ts";
import { logError } from "../platform/log.ts";
import type { App } from "../web/context.ts";

/** The pages that the Worker draws itself. With no cookie, none of them calls an object. */
const PAGES = [
  "/",
  "/rules",
  "/learn",
  "/learn/safe-steps?move=19-24",
  "/board?moves=11-15,22-18,15x22",
  "/board?game=KoWs(Vr%22a%22)&ply=1.0.2",
  "/embed/board?moves=11-15",
  "/puzzles/1?help=hint",
  "/puzzles/endings",
  "/board/edit",
  "/openings",
  "/import",
  "/s",
  "/games",
  "/t",
  "/settings",
  "/alerts",
  "/privacy",
];
/** V8 compiles a function when it first runs, and makes it fast only after it has run a few times. */
const ROUNDS = ["en", "es", "en", "es"];

/**
 * Serves some pages to nobody, at start-up. Code that runs for the first time takes more than the 10 ms
 * of CPU that the free plan gives a request, and start-up has a second.
 */
export async function warmUp(app: Hono<App>): Promise<void> {
  const restore = standInForForbidden();
  try {
    for (const lang of ROUNDS) {
      for (const page of PAGES) {
        const { ok } = await app.request(page, { headers: { "Accept-Language": lang } }, { PUBLIC_URL: "" });
        if (!ok) logError("warm-up", `${page} failed`);
      }

      boardPicture(START, legalMoves(START)[0] ?? null);
    }
  } finally {
    restore();
  }
}

/** workerd forbids random values and response bodies at start-up. No request comes until it is over. */
function standInForForbidden(): () => void {
  const { Response } = globalThis;
  class Bodiless extends Response {
    constructor(_body: unknown, init?: ResponseInit) {
      super(null, init);
    }
  }
  Object.assign(globalThis, { Response: Bodiless });
  Object.assign(crypto, { getRandomValues: (array: unknown) => array });
  return () => {
    Object.assign(globalThis, { Response });
    // The real method is on the prototype.
    Reflect.deleteProperty(crypto, "getRandomValues");
  };
}
