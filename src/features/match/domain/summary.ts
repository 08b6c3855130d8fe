import { legalMoves, type Move } from "../../../checkers/rules/moves.ts";
import { jumpersIn } from "../../../checkers/rules/notation.ts";
import type { Piece, Position, Side } from "../../../checkers/rules/position.ts";
import type { MatchResult, Opponent, TournamentRef } from "./events.ts";
import { awayOf } from "./holidays.ts";
import type { Away, PublicState } from "./state.ts";
import { drawnPlies, type MatchStatus, type News, statusOf } from "./state.ts";
import type { MatchView, Waiting } from "./view.ts";

/**
 * How a match stands for one viewer, small enough to send to another object, and with no secret in it.
 * The status line, the list of games, the feed, a push and a link's preview are all worded from this.
 */
export interface Summary {
  readonly id: string;
  /** Null for a watcher. */
  readonly you: Side | null;
  readonly host: Side;
  readonly opponent: Opponent;
  readonly level: number | null;
  readonly names: Readonly<Record<Side, string | null>>;
  readonly status: MatchStatus;
  readonly invitation: PublicState["invitation"];
  readonly version: number;
  readonly position: Position;
  readonly lastMove: Move | null;
  /** The moves on the board are all from the opening that was drawn by lot. */
  readonly drawn: boolean;
  readonly jumpers: readonly Piece[];
  readonly news: News | null;
  readonly result: MatchResult | null;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly deadline: number | null;
  readonly previousId: string | null;
  readonly rematchId: string | null;
  readonly tournament: (Pick<TournamentRef, "id" | "name"> & Pick<MatchView, "numbers">) | null;
  readonly unread: boolean;
  /** The reader has asked to be let in, and has had no answer. */
  readonly asking: boolean;
  /** When each side comes back from its holiday. */
  readonly away: Readonly<Record<Side, Away | null>>;
  readonly waiting: readonly Waiting[];
  readonly waitsOnYou: boolean;
}

export function summarize(match: MatchView): Summary {
  const { terms, game, result } = match;
  const you = match.you?.side ?? null;
  const waiting = match.you?.waiting ?? [];
  return {
    id: match.id,
    you,
    host: terms.host,
    opponent: terms.opponent,
    level: terms.level,
    names: match.names,
    status: statusOf(match),
    invitation: match.invitation,
    version: match.version,
    position: game.position,
    lastMove: game.last?.move ?? null,
    drawn: game.ply > 0 && game.ply <= drawnPlies(match),
    jumpers: result ? [] : jumpersIn(game.position, legalMoves(game.position)),
    news: match.news,
    result,
    createdAt: match.createdAt,
    changedAt: match.changedAt,
    deadline: match.clock?.deadline ?? null,
    previousId: terms.series?.previousId ?? null,
    rematchId: match.rematch?.opened ? match.rematch.id : null,
    tournament: terms.tournament
      ? { id: terms.tournament.id, name: terms.tournament.name, numbers: match.numbers }
      : null,
    asking: match.asking?.declined === false,
    unread: match.you?.messages.some(({ unread }) => unread) ?? false,
    away: { red: awayOf(match, "red", match.now), black: awayOf(match, "black", match.now) },
    waiting,
    waitsOnYou: waiting.length > 0,
  };
}

/** Two people are playing it now, so the computer's opinion would be a hint. */
export function isBetweenPeople({ opponent, result }: Summary): boolean {
  return opponent === "friend" && !result;
}

/** A friend or a clock would be left waiting, so a person's holiday covers it. */
export function waitsThroughHoliday({ opponent, result, deadline }: Summary): boolean {
  return !result && (opponent === "friend" || (opponent === "computer" && deadline !== null));
}
