import type { Texts } from "../i18n/languages.ts";
import type { Who } from "../i18n/phrases.ts";
import type { News } from "../match/state.ts";
import type { Summary } from "../match/summary.ts";
import type { Game } from "../rules/game.ts";
import { legalMoves } from "../rules/moves.ts";
import { jumpersIn } from "../rules/notation.ts";
import type { Outcome } from "../rules/outcome.ts";
import { opposite, type Side } from "../rules/position.ts";

/** A match's standing, in words for one viewer. */
export interface Description {
  /** "Ana vs. Black". */
  readonly players: string;
  /** Whom the viewer plays. */
  readonly against: string;
  /** The viewer's own move, when the reply came with it. */
  readonly prelude: string;
  /** What just happened. */
  readonly news: string;
  /** Whose turn it is, or who won. */
  readonly headline: string;
  /** Any compulsory jump, or why the game ended. */
  readonly detail: string;
  /** The news, the headline and the detail together. */
  readonly whole: string;
  /** The headline in two or three words. */
  readonly brief: string;
  /** For someone who was sent the link. */
  readonly preview: string;
}

export function whoIs({ you, opponent, host, names }: Summary, side: Side): Who {
  if (opponent === "self") return { kind: "side", side };
  if (side === you) return { kind: "you" };
  if (opponent === "computer" && side !== host) return { kind: "computer" };
  const name = names[side];
  if (name) return { kind: "named", name };
  return you ? { kind: "opponent" } : { kind: "side", side };
}

/** A side's player, as a label. */
export function nameOf(t: Texts, { level, host, names }: Summary, side: Side): string {
  return level !== null && side !== host ? t.match.computer(level) : (names[side] ?? t.board.sides[side]);
}

/** A side's player over a run of rematches, where a colour names no one. */
export function scorerOf(t: Texts, summary: Summary, side: Side): string {
  const { kind } = whoIs(summary, side);
  if (kind === "you") return t.match.you;
  return kind === "opponent" ? t.match.yourOpponent : nameOf(t, summary, side);
}

export function titleOf(t: Texts, summary: Summary): string {
  const { brief, against } = describe(t, summary);
  return `${summary.waitsOnYou ? "● " : ""}${brief} · ${against}`;
}

export function describe(t: Texts, summary: Summary): Description {
  const { match } = t;
  const { you, host, position, result, news, status } = summary;
  const who = (side: Side): Who => whoIs(summary, side);
  const players = match.versus(nameOf(t, summary, "red"), nameOf(t, summary, "black"));
  const invited = status === "waiting" && you === null;
  const stalled = status === "waiting" && position.turn !== host;

  const brief = ((): string => {
    if (result) return match.outcome(result.reason, result.winner && who(result.winner));
    if (invited) return match.seatIsFree;
    return stalled ? match.awaitingFriend : match.turn(who(position.turn));
  })();
  const reason = result ? match.ending(result.reason, result.winner && who(opposite(result.winner))) : "";
  const jump = summary.jumpers.length > 0 && !invited && !stalled;
  const headline = `${brief}.`;
  const detail = jump ? match.mustJump(who(position.turn), summary.jumpers) : reason;

  const answered = news?.type === "moved" && news.answers;
  const happened = invited ? match.invites(who(host)) : newsOf(t, summary);
  const whole = [happened, headline, detail].filter(Boolean).join(" ");
  return {
    players,
    against: againstOf(t, summary) ?? players,
    prelude: answered ? match.moved(who(opposite(news.side)), answered) : "",
    news: happened,
    headline,
    detail,
    whole,
    brief: summary.waitsOnYou && (result || position.turn !== you) ? match.offerWaits : brief,
    preview: invited ? `${happened} ${match.turn({ kind: "side", side: position.turn })}.` : whole,
  };
}

function againstOf(t: Texts, summary: Summary): string | null {
  const { you, opponent, names, status } = summary;
  if (!you) return null;
  if (opponent === "self") return t.match.oneDevice;
  if (status === "waiting") return t.match.invitation;
  return opponent === "computer"
    ? nameOf(t, summary, opposite(you))
    : (names[opposite(you)] ?? t.match.nameless);
}

function newsOf(t: Texts, summary: Summary): string {
  const { news, lastMove, position, you, host, result } = summary;
  // The last move is old news when a player or the clock ended the game.
  const cutShort = result && ["resigned", "agreement", "timeout", "cancelled"].includes(result.reason);
  if (cutShort && !(news && "kind" in news && news.kind === "rematch")) return "";
  // Only the host waited for a join. Anyone else wants to know the move that is on the board.
  if (news && !(news.type === "joined" && you !== host && lastMove))
    return tell(t, whoIs(summary, news.side), news);
  if (lastMove) return t.match.moved(whoIs(summary, opposite(position.turn)), lastMove);
  return result ? "" : t.match.begun;
}

function tell({ match }: Texts, who: Who, news: News): string {
  switch (news.type) {
    case "moved":
      return match.moved(who, news.move) + (news.planned ? ` ${match.wasPlanned}` : "");
    case "offered":
    case "withdrawn":
    case "declined":
      return match[news.type](who, news.kind);
    case "joined":
      return match.joined(who);
    case "took_back":
      return match.tookBack(who);
    case "extended":
      return match.extended(who);
  }
}

/** The same for a game that has no players, as on the analysis board. */
export function describeGame(
  t: Texts,
  { position, last }: Game,
  outcome: Outcome | null,
): Pick<Description, "news" | "headline" | "detail"> {
  const who = (side: Side): Who => ({ kind: "side", side });
  const news = last ? t.match.moved(who(opposite(position.turn)), last.move) : t.study.bothSides;
  if (outcome) {
    const { winner, reason } = outcome;
    const detail = t.match.ending(reason, winner && who(opposite(winner)));
    return { news, headline: `${t.match.outcome(reason, winner && who(winner))}.`, detail };
  }
  const jumpers = jumpersIn(position, legalMoves(position));
  const detail = jumpers.length > 0 ? t.match.mustJump(who(position.turn), jumpers) : "";
  return { news, headline: `${t.match.turn(who(position.turn))}.`, detail };
}
