import type { Fault } from "../../../platform/faults.ts";

export const OPEN_MATCHES = 100;

/** The kinds of thing that a person holds. `holdings.tsx` says how to reach each. */
export type HoldingKind = "tournament" | "match" | "study" | "mailbox";

/** One line of a person's list. */
export type Holding = {
  readonly kind: HoldingKind;
  readonly id: string;
  readonly addedAt: number;
  /** Null while it is in play. Negative from the time that its object was found missing. */
  readonly endedAt: number | null;
  /** What a list calls it, for a kind that isn't asked. */
  readonly label: string | null;
};

export type NewHolding = Pick<Holding, "kind" | "id"> & Partial<Pick<Holding, "endedAt" | "label">>;

export type Ending = readonly [id: string, endedAt: Holding["endedAt"]];

/** The ids from the first up to the second, which is left out. */
export type IdRange = readonly [from: string, to: string];

/** The object isn't there. It may have been deleted, or its file may be empty until someone mends it. */
export function isMissing({ reason }: Fault): boolean {
  return reason === "no_such_match" || reason === "no_such_tournament" || reason === "no_such_study";
}

/** What a list must note of a holding that was found so, if it doesn't have that already. */
export function endingOf({ id, endedAt }: Holding, found: number | null | "missing", now: number): Ending[] {
  const was = endedAt === null ? "open" : endedAt < 0 ? "missing" : "ended";
  const is = found === null ? "open" : found === "missing" ? "missing" : "ended";
  return was === is ? [] : [[id, found === "missing" ? -now : found]];
}
