import type { Texts } from "../i18n/languages.ts";
import { explain } from "../i18n/languages.ts";
import { scoreOf } from "../match/create.ts";
import type { MatchResult, Plan, Score, Terms } from "../match/events.ts";
import { type MatchRecord, messagesOf } from "../match/record.ts";
import { sideOfSeat } from "../match/seats.ts";
import { computerSide, type Offer, type Status, statusOf, turnOf } from "../match/state.ts";
import { type ImportedGame, resultOf } from "../pdn/record.ts";
import { makePdn } from "../pdn/write.ts";
import { makeFen } from "../rules/fen.ts";
import { lineOf } from "../rules/game.ts";
import { legalMoves } from "../rules/moves.ts";
import { makeMove } from "../rules/notation.ts";
import type { Side } from "../rules/position.ts";
import { matchPath } from "./addresses.ts";

// The views that programs read. Their fields are public: add to them, and never change one.

export interface MatchDocument
  extends Pick<Terms, "opponent" | "level" | "draws" | "daysPerMove" | "opening"> {
  readonly id: string;
  readonly url: string;
  readonly version: number;
  readonly status: Status;
  readonly turn: Side;
  readonly fen: string;
  readonly startFen: string;
  readonly moves: readonly string[];
  readonly legalMoves: readonly string[];
  readonly players: Readonly<Record<Side, { readonly name: string | null } | null>>;
  readonly offers: readonly Offer[];
  readonly deadline: string | null;
  readonly result: MatchResult | null;
  readonly score: Score;
  readonly previousId: string | null;
  readonly rematchId: string | null;
  readonly you: { readonly side: Side; readonly plans: readonly Plan[] } | null;
  /** Null without a key. */
  readonly messages: readonly { by: Side; ply: number; at: string; text: string }[] | null;
}

export function matchDocument(record: MatchRecord, seat: Side | null, origin: string): MatchDocument {
  const { match, seats } = record;
  const { terms, game, result, clock } = match;
  const you = seat && sideOfSeat(match, seat);
  const player = (side: Side): { name: string | null } | null =>
    seats[side] || terms.opponent === "self" || side === computerSide(match)
      ? { name: seats[side]?.name ?? null }
      : null;
  return {
    id: match.id,
    url: origin + matchPath(match.id),
    version: match.version,
    status: statusOf(match),
    turn: turnOf(match),
    fen: makeFen(game.position),
    startFen: terms.fen,
    moves: lineOf(game),
    legalMoves: result ? [] : legalMoves(game.position).map(makeMove),
    players: { red: player("red"), black: player("black") },
    opponent: terms.opponent,
    level: terms.level,
    draws: terms.draws,
    daysPerMove: terms.daysPerMove,
    opening: terms.opening,
    offers: match.offers,
    deadline: clock && new Date(clock.deadline).toISOString(),
    result,
    score: scoreOf(match),
    previousId: terms.series?.previousId ?? null,
    rematchId: match.rematch?.opened ? match.rematch.id : null,
    you: you && { side: you, plans: match.sides[you].plans },
    messages:
      you && messagesOf(record).map((message) => ({ ...message, at: new Date(message.at).toISOString() })),
  };
}

export interface GameDocument extends Omit<ImportedGame, "error"> {
  readonly error: { readonly line: number; readonly move: string | null; readonly detail: string } | null;
}

export function gameDocument(t: Texts, { error, ...game }: ImportedGame): GameDocument {
  return { ...game, error: error && { line: error.line, move: error.move, detail: explain(t, error.fault) } };
}

export function matchPdn({ match, seats }: MatchRecord, origin: string): string {
  const { result, terms } = match;
  const name = (side: Side): string | null =>
    side === computerSide(match) ? `Damas ${terms.level}` : (seats[side]?.name ?? null);
  return makePdn({
    game: match.game,
    red: name("red"),
    black: name("black"),
    date: new Date(match.createdAt),
    result: result && result.reason !== "cancelled" ? resultOf(result.winner) : "*",
    event: "Damas",
    site: origin + matchPath(match.id),
  });
}
