import type { AppContext } from "./context.ts";
import { keepCookie, readCookie } from "./cookies.ts";

// A match's page can't afford to ask the person which other matches wait on them. So their list notes those in a
// cookie, by the start of each id. One that Next match has already led past has a mark before it.

const ID_START = 4;
const MOST_WAITING = 200;
const PASSED = "-";

function entriesIn(c: AppContext): string[] {
  return readCookie(c, "damas-waiting")?.split(".").filter(Boolean) ?? [];
}

export function writeWaiting(c: AppContext, ids: readonly string[], passed: readonly string[] = []): void {
  const entries = ids
    .slice(0, MOST_WAITING)
    .map((id) => (passed.includes(id) ? PASSED : "") + id.slice(0, ID_START));
  keepCookie(c, "damas-waiting", entries.join("."));
}

export function wasPassed(c: AppContext, id: string): boolean {
  return entriesIn(c).includes(PASSED + id.slice(0, ID_START));
}

/** For a match that has just been moved in. */
export function dropWaiting(c: AppContext, id: string): void {
  keepCookie(
    c,
    "damas-waiting",
    entriesIn(c)
      .filter((entry) => !entry.endsWith(id.slice(0, ID_START)))
      .join("."),
  );
}

/** Whether Next match has anywhere to lead from this match. */
export function othersWait(c: AppContext, id: string): boolean {
  return entriesIn(c).some((entry) => !entry.startsWith(PASSED) && !id.startsWith(entry));
}
