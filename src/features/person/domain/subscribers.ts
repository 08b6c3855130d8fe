import type { Lang } from "../../../ui/texts.ts";
import type { AnyAlert } from "../../alerts/domain/alert.ts";
import type { Listing } from "../../match/domain/listing.ts";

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
export interface Alerting {
  /** The same when it is handed over again. */
  readonly id: string;
  readonly alert: AnyAlert;
  /** The hashes of the endpoints that have had it from another player. */
  readonly told: readonly string[];
  readonly mayMail: boolean;
}

/** What a match tells one of its players. */
export interface Notification {
  readonly alerting?: Alerting;
  /** How it stands now, for their list. The listing is null if they have lost their seat. */
  readonly match?: { readonly id: string; readonly listing: Listing | null };
}

export interface Notified extends Alerted {
  /** Their list wants to hear of the next change too. */
  readonly kept: boolean;
}

export interface Alerted {
  readonly told: readonly string[];
  readonly mailed: boolean;
  /** The person has somewhere for alerts to go, or soon may. */
  readonly subscribed: boolean;
}
