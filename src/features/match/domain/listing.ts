import { DAY } from "../../../base/duration.ts";
import { packTree } from "../../../checkers/pdn/packed.ts";
import { treeOf } from "../../../checkers/pdn/tree.ts";
import { lineOf, startOf } from "../../../checkers/rules/game.ts";
import type { Opening } from "../../../checkers/rules/openings.ts";
import { openingIn } from "../../../checkers/rules/openings.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { opposite, START, samePosition } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { byKey } from "../../../platform/access.ts";
import { RETURN_LIMITS } from "../../../platform/returns.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { Terms } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { playersAt } from "./seat.ts";
import type { MatchRecord } from "./state.ts";
import type { Summary } from "./summary.ts";
import { summarize } from "./summary.ts";
import type { MatchView } from "./view.ts";
import { isSetUp, viewFor } from "./view.ts";

// What a person's list keeps of a match. It is stored there: to change it or `Summary`, see docs/architecture.md.

/** How a finished match goes into a record. One that is `uncounted` is in no score. */
export type Entry = "won" | "lost" | "drawn" | "uncounted";

export interface Listing {
  /** Of the names, it has only the opponent's. */
  readonly summary: Summary;
  /** The same in all the reader's matches against one person or one level. Null while the seat is free. */
  readonly against: string | null;
  /** The opponent has a list, which an invitation could go to. */
  readonly invitable: boolean;
  readonly terms: Pick<Terms, "daysPerMove" | "draws" | "opening" | "headStart">;
  /** Null until the match is over, and for one that no one joined. */
  readonly entry: Entry | null;
  /** Only once it is over. Null also for a game from a position that was set up. */
  readonly opening: Opening | null;
  /** Only once it is over, for the explorer: its start, and its moves as `packTree` writes them. */
  readonly line: readonly [fen: string, moves: string] | null;
  /** It is over, and nothing in it is news: no offer, no message, and no recent no to the reader's invitation. */
  readonly done: boolean;
  /** When time alone may have changed it. Zero if the match won't say when it changes. */
  readonly until: number;
}

const DECLINED_SHOWN = 2 * DAY;

export const AGAINST_ONESELF = "self";

/** Names a person to their opponents. A player can't serve, since it is their feed's address. */
export function againstPlayer(player: string): string {
  return hashToken(`against ${player}`);
}

/** Null for someone who has no seat. */
export function listingOf(record: MatchRecord, credential: Credential, now: number): Listing | null {
  const view = viewFor(record, credential, now);
  if (!view.you) return null;

  const { seat } = view.you;
  const { daysPerMove, draws, opening, headStart } = view.terms;
  const summary = { ...summarize(view), names: { ...view.names, [seat]: null } };
  const against = againstOf(record, seat);
  const declined =
    view.invitation === "declined" && seat === view.terms.host && now < view.changedAt + DECLINED_SHOWN;
  const setUp = view.result !== null && !headStart && isSetUp(view);
  return {
    summary,
    against,
    invitable: against !== AGAINST_ONESELF && playersAt(record.seats[opposite(seat)]).length > 0,
    terms: { daysPerMove, draws, opening, ...(headStart && { headStart }) },
    // Against the computer, a position that was set up is practice.
    entry: entryOf(view, seat, against !== AGAINST_ONESELF && !(setUp && view.terms.level !== null)),
    opening: view.result && samePosition(startOf(view.game), START) ? openingIn(view.game) : null,
    line: view.result && [view.terms.fen, packTree(treeOf(START, lineOf(view.game)))],
    done: view.result !== null && !summary.waitsOnYou && !declined,
    until: declined ? view.changedAt + DECLINED_SHOWN : changeByTime(summary),
  };
}

function againstOf({ match: { terms }, seats }: MatchRecord, seat: Side): string | null {
  if (terms.level !== null) return `level-${terms.level}`;
  const other = seats[opposite(seat)];
  if (terms.opponent === "self" || (other?.players[0] && other.players[0] === seats[seat]?.players[0]))
    return AGAINST_ONESELF;
  return other && againstPlayer(other.players[0] ?? other.key);
}

function entryOf({ result, joined, terms }: MatchView, seat: Side, counts: boolean): Entry | null {
  if (!result) return null;
  if (terms.opponent === "friend" && !joined) return null;
  if (!counts || result.reason === "cancelled") return "uncounted";
  return result.winner === null ? "drawn" : result.winner === seat ? "won" : "lost";
}

function changeByTime({ deadline, away, waiting, result }: Summary): number {
  const lapses = waiting.map(({ kind, at }) =>
    kind === "return" ? at + RETURN_LIMITS.daysOpen * DAY : result && at + LIMITS.daysWaitingAfterEnd * DAY,
  );
  return Math.min(
    ...[deadline, away.red?.until, away.black?.until, ...lapses].map(
      (time) => time ?? Number.MAX_SAFE_INTEGER,
    ),
  );
}

/** Whether a change must be told to the lists of a seat's players. Any list may keep a name or a result. */
export function outdatesLists(before: MatchRecord, after: MatchRecord, side: Side, now: number): boolean {
  const [was, seat] = [before.seats[side], after.seats[side]];
  if (!was || playersAt(seat).length === 0) return false;
  if (!was.listed && !after.match.result) {
    const name = before.seats[opposite(side)]?.name;
    return Boolean(name) && name !== after.seats[opposite(side)]?.name;
  }
  // A guest sees less of the chat than the key does, so what changes for them changes for it.
  const text = (record: MatchRecord): string =>
    JSON.stringify(listingOf(record, byKey(record.seats[side]?.key ?? null), now));
  return text(before) !== text(after);
}
