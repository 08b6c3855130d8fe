import type { Result } from "../../base/result.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Delivery } from "../../platform/outbox.ts";
import type { Finds } from "../../ui/analysis/explorer.tsx";
import type { Lang } from "../../ui/texts.ts";
import type { Settings } from "../../ui/viewer.ts";
import type { PushSubscriber } from "../alerts/domain/subscription.ts";
import type { Feats } from "../learn/domain/endings.ts";
import type { Away } from "../match/domain/state.ts";
import type { Ending, Holding, IdRange, NewHolding } from "./domain/holdings.ts";
import type { GameRecord, InPlay, Overview } from "./domain/record.ts";
import type { PersonRecord, Profile } from "./domain/state.ts";
import type { Notification, Notified } from "./domain/subscribers.ts";
import type { Kept } from "./store/listings.ts";

// All that a person's object can be asked.

export type PersonQuery =
  | { readonly type: "profile" }
  /** What is in play, and a few missing holdings to look for again. */
  | { readonly type: "open" }
  | { readonly type: "in_play" }
  | { readonly type: "overview" }
  | { readonly type: "feats" }
  | { readonly type: "explore"; readonly position: Position }
  /** A page of the record, counted from 1. With `against`, it is narrowed to one opponent. */
  | { readonly type: "record"; readonly page: number; readonly against: string | null }
  /** The matches with an id in a range, or only those in the record: how many there are, and the oldest `limit`. */
  | {
      readonly type: "matches";
      readonly range: IdRange;
      readonly limit: number;
      readonly finished: boolean;
      readonly against: string | null;
    };

export interface Answers {
  profile: Profile;
  open: Holding[];
  in_play: InPlay;
  overview: Overview;
  feats: Feats;
  explore: Finds;
  record: GameRecord;
  matches: { readonly count: number; readonly ids: string[] };
}

export interface ListCommand {
  readonly type: "list";
  /** If it is there already, it is renewed. It can be opened again this way, but not ended. */
  readonly holding?: NewHolding;
  /** Refuse it, if the person has all the open matches that they may. */
  readonly limited?: boolean;
  /** It is an invitation, from someone who may be known as any of these. Refuse it, if they are blocked. */
  readonly from?: readonly string[];
  readonly endings?: readonly Ending[];
  /** With `addedAt`, one that has been renewed since stays. */
  readonly dropped?: readonly { readonly id: string; readonly addedAt?: number }[];
  /** It was sent to a player that the person no longer is, so the holding must be told. */
  readonly late?: Job;
}

export type Job = "hand_over" | "sign_out" | "erase";

export type PlayerCommand =
  | ListCommand
  /** Gives a profile that has a secret. A person whose secret was never shown gets a new one. A `query` saves a call. */
  | { readonly type: "identify"; readonly query?: PersonQuery | undefined }
  | { readonly type: "block"; readonly against: string; readonly blocked: boolean }
  | { readonly type: "save"; readonly settings?: Settings; readonly progress?: string }
  | { readonly type: "replace_feed"; readonly key: string }
  | { readonly type: "subscribe"; readonly subscriber: PushSubscriber }
  | { readonly type: "unsubscribe"; readonly endpointHash: string }
  | { readonly type: "give_address"; readonly address: string; readonly lang: Lang }
  | { readonly type: "confirm_address"; readonly address: string }
  | { readonly type: "mail_language"; readonly lang: Lang }
  | { readonly type: "remove_address"; readonly only?: readonly string[] }
  | { readonly type: "holiday"; readonly away: Away | null }
  | { readonly type: "erase" | "do_chores" }
  | { readonly type: "merge"; readonly to: string }
  | {
      readonly type: "sign_out";
      readonly to: string;
      readonly device: string | null;
      readonly endpoint: string | null;
    };

/** All of a person, on its way to their successor. */
export interface Parcel {
  readonly from: string;
  readonly record: PersonRecord;
  readonly holdings: readonly Holding[];
  readonly listings: readonly Kept[];
  readonly rows: Readonly<Record<"chores" | "subscribers" | "retries", SqlStorageValue[][]>>;
}

/** A profile, with the answer to the query that came with `identify`, if the person has stored anything. */
export interface Answered extends Profile {
  readonly answer?: Answers[PersonQuery["type"]];
}

export interface PlayerStub {
  read<Asked extends PersonQuery>(query: Asked): Promise<Result<Answers[Asked["type"]], Fault>>;
  /** A browser sends its `secret` along, so that a mailed link can give it back. */
  submit(command: PlayerCommand, secret?: string): Promise<Result<Answered, Fault>>;
  notify(notification: Notification): Promise<Notified>;
  testAlerts(): Promise<Delivery[]>;
  absorb(parcel: Parcel): Promise<boolean>;
}
