import type { Lang } from "../../../ui/texts.ts";

export const SUBSCRIPTIONS = 10;

export interface EmailSubscriber {
  readonly address: string;
  /** The name of its `Mailbox`. */
  readonly mailbox: string;
  readonly lang: Lang;
  readonly confirmed: boolean;
}

export type Profile = {
  /** What the feed's address must hold, once its first address has been replaced. */
  readonly feedKey: string | null;
  /** When the player last erased their name everywhere. */
  readonly erasedAt: number;
  readonly email: EmailSubscriber | null;
};
