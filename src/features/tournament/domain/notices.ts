import type { Holder } from "../../../platform/access.ts";
import { guestsIn } from "../../../platform/returns.ts";
import type { Notice } from "./state.ts";

/** One for each person among some holders and their guests. */
export function noticesFor(holders: readonly Holder[], kind: Notice["kind"], at: number): Notice[] {
  const players = holders.flatMap(({ players, returns }) => [
    ...players,
    ...guestsIn(returns).flatMap((guest) => guest.players),
  ]);
  return [...new Set(players)].map((player) => ({ player, kind, at }));
}
