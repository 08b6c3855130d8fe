import type { Game } from "../../../checkers/rules/game.ts";
import type { Move } from "../../../checkers/rules/moves.ts";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import { jumpersIn } from "../../../checkers/rules/notation.ts";
import type { Outcome } from "../../../checkers/rules/outcome.ts";
import type { Piece, Side } from "../../../checkers/rules/position.ts";
import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import type { Who } from "../../../ui/phrases.ts";
import type { Texts } from "../../../ui/texts.ts";
import { scoreOf } from "../domain/create.ts";
import type { MatchResult } from "../domain/events.ts";
import type { News } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import type { MatchView } from "../domain/view.ts";

/** A sentence in full, and as it is shown on a board that has no square numbers. */
export interface Sentence {
  readonly full: string;
  readonly plain: string;
}

/** A game's standing, in words. */
export interface Standing {
  /** Whose turn it is, or who won. */
  readonly headline: string;
  /** What just happened, and then any compulsory jump or why the game ended. */
  readonly sentences: readonly Sentence[];
}

export function sentence(full: string, plain = full): Sentence {
  return { full, plain };
}

export function withStop(headline: string): string {
  return /[!.…]$/.test(headline) ? headline : `${headline}.`;
}

/** The match's standing as one text, for a notification, a feed or a link's preview. A result comes first. */
export function inWords(t: Texts, summary: Summary, wording: keyof Sentence = "full"): string {
  const { headline, sentences } = describeMatch(t, summary);
  const news = sentences.map((each) => each[wording]);
  return (summary.result ? [withStop(headline), ...news] : [...news, withStop(headline)])
    .filter(Boolean)
    .join(" ");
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
export function nameOf(t: Texts, summary: Summary, side: Side): string {
  const { level, host, names, opponent } = summary;
  if (level !== null && side !== host) return t.match.computer(level);
  return (opponent !== "self" && names[side]) || t.match.label(whoIs(summary, side));
}

/** "Ana vs. Black". */
export function versus(t: Texts, summary: Summary): string {
  const forAnyone = { ...summary, you: null };
  return t.match.versus(nameOf(t, forAnyone, "red"), nameOf(t, forAnyone, "black"));
}

/** Whom the reader plays. */
export function againstOf(t: Texts, summary: Summary): string {
  const { you, opponent, names, status } = summary;
  if (!you) return versus(t, summary);
  if (opponent === "self") return t.match.oneDevice;
  if (status === "waiting") return t.match.invitation;
  return opponent === "computer"
    ? nameOf(t, summary, opposite(you))
    : (names[opposite(you)] ?? t.match.nameless);
}

export function headlineOf({ match }: Texts, summary: Summary): string {
  const { you, host, position, result, status } = summary;
  if (result) return match.outcome(result.reason, result.winner && whoIs(summary, result.winner));
  if (status === "waiting" && !you) return match.invites(whoIs(summary, host));
  return status === "waiting" && position.turn !== host
    ? match.awaitingFriend
    : match.turn(whoIs(summary, position.turn));
}

/** The headline, or else what waits on the reader, for a list or a title. */
export function briefOf(t: Texts, summary: Summary, waiting = summary.waiting[0]): string {
  if (!waiting || waiting.kind === "move") return headlineOf(t, summary);
  return waiting.kind === "message" ? t.match.messageWaits : t.match.offerWaits;
}

export function describeMatch(t: Texts, summary: Summary): Standing {
  const { you, position, result, jumpers } = summary;
  const sentences = newsOf(t, summary);
  if (result?.reason === "cancelled" && summary.tournament)
    sentences.push(sentence(t.tournament.inMatch.cancelled));
  else if (result)
    sentences.push(
      sentence(t.match.ending(result.reason, result.winner && whoIs(summary, opposite(result.winner)))),
    );
  if (jumpers.length > 0 && position.turn === you) sentences.push(mustJump(t, whoIs(summary, you), jumpers));
  return { headline: headlineOf(t, summary), sentences };
}

function mustJump({ match }: Texts, who: Who, jumpers: readonly Piece[]): Sentence {
  return sentence(match.mustJump(who, jumpers), match.mustJump(who, null));
}

function moved({ match }: Texts, who: Who, move: Move): Sentence {
  return sentence(match.moved(who, move), match.movedPlainly(who, move));
}

function newsOf(t: Texts, summary: Summary): Sentence[] {
  const { news, lastMove, position, you, host, result } = summary;
  if (summary.rematchId) return [sentence(t.match.rematchBegun)];
  const drawn = summary.drawn && !result ? [sentence(t.match.drawnOpening)] : [];
  // Only the host waited for a join. Anyone else wants to know the move that is on the board.
  if (
    news &&
    !(news.type === "joined" && you !== host && lastMove) &&
    !(result && news.type === "moved" && endedOffBoard(result))
  )
    return [...tell(t, summary, news), ...drawn];
  if (summary.drawn || (result && endedOffBoard(result))) return drawn;
  // Moves that the match began with are no one's.
  if (lastMove && summary.version > 0) return [moved(t, whoIs(summary, opposite(position.turn)), lastMove)];
  return result ? [] : [sentence(t.match.begun)];
}

/** The last move is old news when a player or the clock ended the game. */
function endedOffBoard({ reason }: MatchResult): boolean {
  return ["resigned", "agreement", "timeout", "forfeit", "cancelled"].includes(reason);
}

function tell(t: Texts, summary: Summary, news: News): Sentence[] {
  const { match } = t;
  const who = whoIs(summary, news.side);
  switch (news.type) {
    case "moved": {
      const { full, plain } = moved(t, who, news.move);
      const declined = news.declinedBy && match.declinedByMove(whoIs(summary, news.declinedBy));
      return [
        // The board shows the move that was answered at once. Someone who can't see it must hear it.
        news.answers && sentence(match.moved(whoIs(summary, opposite(news.side)), news.answers), ""),
        sentence(full, declined || summary.result ? "" : plain),
        news.planned && sentence(match.wasPlanned),
        declined && sentence(declined),
      ].flatMap((each) => each || []);
    }
    case "offered":
    case "withdrawn":
    case "declined":
      return [sentence(match[news.type](who, news.kind))];
    case "joined":
      return [sentence(match.joined(who))];
    case "took_back":
      return [sentence(match.tookBack(who))];
    case "extended":
      return [sentence(match.extended(who))];
  }
}

/** Who someone is over a run of rematches. On one device a colour names no one, since they swap each time. */
export function personOf(match: MatchView, summary: Summary, side: Side): Who {
  if (match.terms.opponent !== "self") return whoIs(summary, side);
  const { red = 0, black = 0, draws = 0 } = match.terms.series?.score ?? {};
  return { kind: "player", number: ((red + black + draws + SIDES.indexOf(side)) % 2) + 1 };
}

export function describeScore(t: Texts, match: MatchView, summary: Summary): string {
  const score = scoreOf(match);
  const leader = score.red < score.black ? "black" : "red";
  const who = score.red === score.black ? null : personOf(match, summary, leader);
  return t.match.score(who, score[leader], score[opposite(leader)], score.draws);
}

/** The standing of a game that has no players, as on the analysis board. */
export function describeGame(t: Texts, { position, last }: Game, outcome: Outcome | null): Standing {
  const who = (side: Side): Who => ({ kind: "side", side });
  const news = last ? moved(t, who(opposite(position.turn)), last.move) : sentence(t.study.bothSides);
  if (outcome) {
    const { winner, reason } = outcome;
    const ending = sentence(t.match.ending(reason, winner && who(opposite(winner))));
    return { headline: t.match.outcome(reason, winner && who(winner)), sentences: [news, ending] };
  }
  const jumpers = jumpersIn(position, legalMoves(position));
  const sentences = jumpers.length > 0 ? [news, mustJump(t, who(position.turn), jumpers)] : [news];
  return { headline: t.match.turn(who(position.turn)), sentences };
}
