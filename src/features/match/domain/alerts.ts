import { opposite, SIDES, type Side } from "../../../checkers/rules/position.ts";
import type { RecordEvent } from "./events.ts";
import type { AlertKind, Seat } from "./seat.ts";
import { type MatchState, statusOf, turnOf } from "./state.ts";
import { type Summary, summarize } from "./summary.ts";
import type { MatchView } from "./view.ts";

function concerns(match: MatchState, event: RecordEvent, side: Side): boolean {
  switch (event.type) {
    case "joined":
      return side === match.terms.host || match.terms.tournament !== undefined;
    case "invited":
      return side !== match.terms.host;
    case "moved":
    case "took_back":
    case "reminded":
      return side === turnOf(match) && statusOf(match) !== "waiting";
    case "offered":
    case "said":
      return side === opposite(event.side);
    case "seated":
      return event.alert !== undefined && (side === event.side) === (event.alert === "returned");
    case "extended":
      return event.outage === true;
    case "ended":
    case "rematch_opened":
      return true;
    default:
      return false;
  }
}

/** The sides to notify of events that led to `match`. No one is told of what they did themselves. */
export function sidesToAlert(match: MatchState, events: readonly RecordEvent[], actor: Side | null): Side[] {
  // With no second person, only the clock acts while the player is away.
  if (match.terms.opponent !== "friend")
    return actor === null && events.some((event) => concerns(match, event, match.terms.host))
      ? [match.terms.host]
      : [];
  return SIDES.filter((side) => side !== actor && events.some((event) => concerns(match, event, side)));
}

export function alertKindOf(events: readonly RecordEvent[]): AlertKind {
  if (events.some(({ type }) => type === "reminded")) return "reminder";
  const [about] = events.flatMap((event) => (event.type === "seated" && event.alert) || []);
  if (about) return about;
  return events.some(({ type }) => type === "said") ? "message" : "news";
}

/** A mail that said "your turn" stands for the offers and messages of that turn, until the match is opened. */
export function isHeldBack({ version, result, news }: MatchState, seat: Seat, kind: AlertKind): boolean {
  const minor = kind === "message" || (kind === "news" && news?.type !== "outage");
  return minor && !result && seat.mailedTurn === version;
}

/** What one seat's push or mail is worded from. It is never stored. */
export interface Alert {
  readonly kind: AlertKind;
  readonly summary: Summary;
  /** The seat's key, for a mail's link. Null for a guest. */
  readonly key: string | null;
  /** The opponent's latest message, if it is unread. */
  readonly message: string | null;
  /** Someone has been let in whom the reader may shut out. */
  readonly hasGuest: boolean;
}

/** Null for a watcher, and when there is no longer anything to tell, as there may not be at a retry. */
export function alertOf(match: MatchView, kind: AlertKind): Alert | null {
  const { you } = match;
  const summary = summarize(match);
  const message = you?.messages.findLast(({ unread }) => unread)?.text ?? null;
  const { waitsOnYou, result, news } = summary;

  const answered = !waitsOnYou && !result && news?.side === you?.side;
  const holds = {
    news: !answered,
    message: message !== null,
    reminder: waitsOnYou,
    return_asked: you?.returnsAsked[0],
    returned: you?.guest ?? you?.guests[0],
  }[kind];
  if (you && holds) return { kind, summary, key: you.key, message, hasGuest: you.guests.length > 0 };
  // It may have taken the place of a move's alert that was waiting for a retry.
  return kind !== "news" && summary.waiting[0]?.kind === "move" ? alertOf(match, "news") : null;
}
