import { opposite } from "../../../checkers/rules/position.ts";
import type { Texts } from "../../../ui/texts.ts";
import { timeLeft } from "../../../ui/time.ts";
import type { AlertKind } from "../domain/seats.ts";
import { type Summary, summarize } from "../domain/summary.ts";
import type { MatchView } from "../domain/view.ts";
import { inWords, nameOf } from "./describe.ts";

/** What one seat's push or mail is worded from. It is never stored. */
export interface Alert {
  readonly kind: AlertKind;
  readonly summary: Summary;
  /** The seat's key, for a mail's link. */
  readonly key: string;
  /** The opponent's latest message, if it is unread. */
  readonly message: string | null;
}

/** Null for a watcher, and when there is no longer anything to tell, as there may not be at a retry. */
export function alertOf(match: MatchView, kind: AlertKind): Alert | null {
  const { you } = match;
  const summary = summarize(match);
  const message = you?.messages.findLast(({ unread }) => unread)?.text ?? null;
  const { waitsOnYou, result, news } = summary;
  const answered = !waitsOnYou && !result && news?.side === you?.side;
  const holds = { news: !answered, message: message !== null, reminder: waitsOnYou }[kind];
  return you && holds ? { kind, summary, key: you.key, message } : null;
}

/** The same words serve a push and a mail. */
export function describeAlert(t: Texts, { kind, summary, message }: Alert, now: number): string {
  const { you, deadline, rematchId } = summary;
  if (kind === "message" && you && message) return t.alerts.wrote(nameOf(t, summary, opposite(you)), message);
  if (rematchId) return t.match.rematchBegun;
  if (kind !== "reminder") return inWords(t, summary);
  return deadline === null ? t.alerts.reminder : t.match.reminder(timeLeft(t.lang, deadline - now));
}
