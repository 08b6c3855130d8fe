import { DAY } from "../base/duration.ts";
import { fail, ok, type Result } from "../base/result.ts";

// The way back to a seat or an entry for someone who has no link. They ask, and whoever knows them answers.

export interface Return {
  readonly players: readonly string[];
  /** Both people see it, so that the one who answers knows who is asking. */
  readonly code: string;
  readonly at: number;
  /** Whoever is `admitted` is a guest: they play, and see nothing from before. */
  readonly state: "asked" | "declined" | "admitted" | "shut_out";
}

export type ReturnRefusal = { readonly reason: "returns_closed" | "too_many_returns" | "no_such_return" };

export interface ReturnAnswer {
  readonly type: "answer_return";
  readonly code: string;
  readonly admit: boolean;
}

/** For one seat or entry, so that strangers can't flood whoever answers. */
export const RETURN_LIMITS = { aDay: 3, inAll: 20, daysOpen: 7 } as const;

const CODES = 10_000;

/** Those that wait for an answer. */
export function openReturns(returns: readonly Return[] = [], now: number): Return[] {
  return returns.filter(({ state, at }) => state === "asked" && now - at < RETURN_LIMITS.daysOpen * DAY);
}

export function guestsIn(returns: readonly Return[] = []): Return[] {
  return returns.filter(({ state }) => state === "admitted");
}

export function returnBy(returns: readonly Return[], players: readonly string[]): Return | undefined {
  return returns.findLast((each) => each.players.some((player) => players.includes(player)));
}

/** Asking again while the first request is open gives the same list. `draw` is a random whole number. */
export function withRequest(
  returns: readonly Return[] = [],
  players: readonly string[],
  draw: number,
  now: number,
): Result<readonly Return[], ReturnRefusal> {
  if (returnBy([...openReturns(returns, now), ...guestsIn(returns)], players)) return ok(returns);
  // Whoever let in a guest that had to be shut out could do it again.
  if (returns.length >= RETURN_LIMITS.inAll || returns.some(({ state }) => state === "shut_out"))
    return fail({ reason: "returns_closed" });
  if (returns.filter(({ at }) => now - at < DAY).length >= RETURN_LIMITS.aDay)
    return fail({ reason: "too_many_returns" });
  const codes = Array.from({ length: returns.length + 1 }, (_, step) =>
    String((draw + step) % CODES).padStart(4, "0"),
  );
  const code = codes.find((each) => returns.every((earlier) => earlier.code !== each)) ?? "";
  return ok([...returns, { players, code, at: now, state: "asked" }]);
}

/** The same answer again gives the same list. Guests stand in the order that they were let in. */
export function withAnswer(
  returns: readonly Return[] = [],
  { code, admit }: ReturnAnswer,
  now: number,
): Result<readonly Return[], ReturnRefusal> {
  const state = admit ? "admitted" : "declined";
  if (returns.some((each) => each.code === code && each.state === state)) return ok(returns);
  const open = openReturns(returns, now).find((each) => each.code === code);
  return open
    ? ok([...returns.filter((each) => each !== open), { ...open, state }])
    : fail({ reason: "no_such_return" });
}

/** Those whom a guest may shut out, as they came later. A holder, who has no code, may shut out all. */
export function returnsAfter(returns: readonly Return[] = [], code: string | null): Return[] {
  return returns.slice(returns.findIndex((each) => each.code === code) + 1);
}

export function shutOut(returns: readonly Return[] = [], by: string | null = null): Return[] {
  const guests = guestsIn(returnsAfter(returns, by));
  return returns.map((each) => (guests.includes(each) ? { ...each, state: "shut_out" } : each));
}
