import type { Alert } from "../../match/domain/alerts.ts";
import type { TournamentAlert } from "../../tournament/domain/alerts.ts";

/** What a push or a mail is worded from. */
export type AnyAlert = Alert | TournamentAlert;

/** The id of what it is about. A later alert about the same takes its place. */
export function subjectOf(alert: AnyAlert): string {
  return "summary" in alert ? alert.summary.id : alert.tournament.id;
}
