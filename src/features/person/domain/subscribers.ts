import type { Lang } from "../../../ui/texts.ts";
import type { Alert } from "../../match/domain/alerts.ts";

export const SUBSCRIPTIONS = 10;

export interface EmailSubscriber {
  readonly address: string;
  /** The name of its `Mailbox`. */
  readonly mailbox: string;
  readonly lang: Lang;
  readonly confirmed: boolean;
  /** Its server refused it for good, so it is no longer confirmed. */
  readonly bounced?: boolean;
}

/** An alert, as a match hands it to one of a seat's players. */
export interface Notification {
  /** The same when it is handed over again. */
  readonly id: string;
  readonly alert: Alert;
  /** The hashes of the endpoints that have had it from another player. */
  readonly told: readonly string[];
  readonly mayMail: boolean;
}

export interface Notified {
  readonly told: readonly string[];
  readonly mailed: boolean;
  /** The person has somewhere for alerts to go, or soon may. */
  readonly subscribed: boolean;
}
