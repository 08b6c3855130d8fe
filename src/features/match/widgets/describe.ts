import { opposite, SIDES, type Side } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import type { Sentence, Standing } from "../../../ui/game/describe.ts";
import { moved, mustJump, sentence, withStop } from "../../../ui/game/describe.ts";
import type { Who } from "../../../ui/phrases.ts";
import type { Lang } from "../../../ui/texts.ts";
import { timeLeft } from "../../../ui/time.ts";
import type { Alert } from "../domain/alerts.ts";
import { scoreOf } from "../domain/create.ts";
import type { MatchResult } from "../domain/events.ts";
import type { News } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import type { MatchView, Waiting } from "../domain/view.ts";
import { TEXTS, type Texts } from "../texts.ts";

/** The match's standing as one text, for a notification, a feed or a link's preview. A result comes first. */
export function inWords(lang: Lang, summary: Summary, wording: keyof Sentence = "full"): string {
  const { headline, sentences } = describeMatch(TEXTS[lang], summary);
  const news = sentences.map((each) => each[wording]);
  return (summary.result ? [withStop(headline), ...news] : [...news, withStop(headline)])
    .filter(Boolean)
    .join(" ");
}

export function whoIs({ you, opponent, host, names, tournament }: Summary, side: Side): Who {
  if (opponent === "self") return { kind: "side", side };
  if (side === you) return { kind: "you" };
  if (opponent === "computer" && side !== host) return { kind: "computer" };
  const name = names[side];
  if (name) return { kind: "named", name };
  const number = tournament?.numbers[side];
  if (number) return { kind: "entrant", number };
  return you ? { kind: "opponent" } : { kind: "side", side };
}

/** A side's player, as a label. */
export function nameOf(t: Texts, summary: Summary, side: Side): string {
  const { level, host, names, opponent } = summary;
  if (level !== null && side !== host) return t.match.computer(level);
  return (opponent !== "self" && names[side]) || t.game.label(whoIs(summary, side));
}

/** "Ana vs. Black". */
export function versus(lang: Lang, summary: Summary): string {
  const t = TEXTS[lang];
  const forAnyone = { ...summary, you: null };
  return t.game.versus(nameOf(t, forAnyone, "red"), nameOf(t, forAnyone, "black"));
}

/** Whom the reader plays. */
export function againstOf(lang: Lang, summary: Summary): string {
  const t = TEXTS[lang];
  const { you, opponent, names, status } = summary;
  if (!you) return versus(lang, summary);
  if (opponent === "self") return t.match.oneDevice;
  if (status === "waiting" && !summary.invitation) return t.match.invitation;
  return opponent === "computer" || summary.tournament
    ? nameOf(t, summary, opposite(you))
    : (names[opposite(you)] ?? t.match.nameless);
}

export function headlineOf({ match, game }: Texts, summary: Summary): string {
  const { you, host, position, result, status } = summary;
  if (summary.invitation === "declined") return match.again.declined;
  if (result) return game.outcome(result.reason, result.winner && whoIs(summary, result.winner));
  if (status === "waiting" && !you && summary.invitation) return match.invitation;
  if (status === "waiting" && you !== host) return match.invites(whoIs(summary, host));
  return status === "waiting" && position.turn !== host
    ? match.awaiting(summary.names[position.turn])
    : game.turn(whoIs(summary, position.turn));
}

/** The headline, or else what waits on the reader, for a list or a title. */
export function briefOf(lang: Lang, summary: Summary, waiting = summary.waiting[0]): string {
  const t = TEXTS[lang];
  if (!waiting || waiting.kind === "move") return headlineOf(t, summary);
  if (waiting.kind === "return") return t.match.returning.waits;
  if (waiting.kind === "invitation") return t.match.invitationWaits;
  return waiting.kind === "message" ? t.match.messageWaits : t.match.offerWaits[waiting.kind];
}

export function describeMatch(t: Texts, summary: Summary): Standing {
  const { you, host, position, result, jumpers, status, news } = summary;
  const headline = headlineOf(t, summary);
  if (status === "waiting" && you === opposite(host)) return { headline, sentences: [] };

  const sentences = newsOf(t, summary);
  if (result) {
    const ending = sentence(describeEnding(t, summary, result));
    // Only the last move comes before the end.
    return {
      headline,
      sentences:
        (news && news.type !== "moved") || summary.rematchId
          ? [ending, ...sentences]
          : [...sentences, ending],
    };
  }
  if (jumpers.length > 0 && position.turn === you) sentences.push(mustJump(t, whoIs(summary, you), jumpers));
  return { headline, sentences };
}

/** Why the match ended. */
export function describeEnding(t: Texts, summary: Summary, { reason, winner }: MatchResult): string {
  if (summary.invitation === "declined")
    return t.match.again.declinedBy(whoIs(summary, opposite(summary.host)));
  if (reason === "cancelled" && summary.tournament) return t.match.inTournament.cancelled;
  return t.game.ending(reason, winner && whoIs(summary, opposite(winner)));
}

function newsOf(t: Texts, summary: Summary): Sentence[] {
  const { news, lastMove, position, you, host, result } = summary;
  if (summary.rematchId) return [sentence(t.match.rematchBegun)];
  const drawn = summary.drawn && !result ? [sentence(t.game.drawnOpening)] : [];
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
  return ["resigned", "agreement", "timeout", "forfeit", "ruling", "cancelled"].includes(reason);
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
        news.answers && sentence(t.game.moved(whoIs(summary, opposite(news.side)), news.answers), ""),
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
    case "outage":
      return [sentence(match.outage)];
  }
}

/** Who someone is over a run of rematches. On one device a colour names no one, since they swap each time. */
export function whoInSeries(match: MatchView, summary: Summary, side: Side): Who {
  if (match.terms.opponent !== "self") return whoIs(summary, side);
  const { red = 0, black = 0, draws = 0 } = match.terms.series?.score ?? {};
  return { kind: "player", number: ((red + black + draws + SIDES.indexOf(side)) % 2) + 1 };
}

export function describeScore(t: Texts, match: MatchView, summary: Summary): string {
  const score = scoreOf(match);
  const leader = score.red < score.black ? "black" : "red";
  const who = score.red === score.black ? null : whoInSeries(match, summary, leader);
  return t.match.score(who, score[leader], score[opposite(leader)], score.draws);
}

/** The same words serve a push and a mail. */
export function describeAlert(lang: Lang, { kind, summary, message, hasGuest }: Alert, now: number): string {
  const t = TEXTS[lang];
  const { you, deadline, rematchId } = summary;
  if (kind === "message" && you && message) return t.match.wrote(nameOf(t, summary, opposite(you)), message);
  if (kind === "returned") return hasGuest ? t.match.returning.alert : t.match.returning.youAreIn;
  if (kind === "return_asked" && you)
    return `${t.site.returning.title(nameOf(t, { ...summary, you: null }, opposite(you)))}.`;
  if (rematchId) return t.match.rematchBegun;
  if (kind !== "reminder") return inWords(lang, summary);
  return deadline === null ? t.match.nudge : t.match.reminder(timeLeft(lang, deadline - now));
}

/** What waits on the reader, for a feed. */
export function describeWaiting(lang: Lang, summary: Summary, waiting: Waiting): string {
  const { kind } = waiting;
  if (kind === "move" || kind === "invitation") return inWords(lang, summary);
  if (kind === "message" || kind === "return" || !summary.you) return briefOf(lang, summary, waiting);
  return TEXTS[lang].match.offered(whoIs(summary, opposite(summary.you)), kind);
}

/** Where an alert leads. */
export function publicPathOf({ summary: { id, rematchId } }: Alert): string {
  return matchPath(rematchId ?? id);
}
