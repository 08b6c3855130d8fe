import type { Fault } from "../../../platform/faults.ts";
import type { AppContext } from "../../../web/context.ts";
import { unwrap } from "../../../web/context.ts";
import { againstPlayer } from "../../match/domain/listing.ts";
import type { Seat } from "../../match/domain/seat.ts";
import { playersAt } from "../../match/domain/seat.ts";
import type { Summary } from "../../match/domain/summary.ts";
import type { ListedStudy } from "../../study/domain/state.ts";
import { changeList, playerStub } from "../client.ts";
import type { Holding } from "../domain/holdings.ts";
import type { InPlay } from "../domain/record.ts";
import type { Profile } from "../domain/state.ts";
import { askPerson, personOf } from "./browser.ts";

// How a route reads and adds to a person's list.

/** The matches that a person has in play, first those that wait on them. */
export async function openMatches(c: AppContext, person: Profile | null): Promise<Summary[]> {
  if (!person?.stored) return [];
  return unwrap(await playerStub(c.env, person.player).read({ type: "in_play" })).open.map(
    ({ summary }) => summary,
  );
}

export function waitingIds({ open }: InPlay): string[] {
  return open.flatMap(({ summary }) => (summary.waitsOnYou ? summary.id : []));
}

export function studiesIn(open: readonly Holding[]): ListedStudy[] {
  return open.flatMap(({ kind, id, label }) => (kind === "study" ? { id, name: label ?? "" } : []));
}

/** The studies that the browser's person keeps. */
export async function keptStudies(c: AppContext): Promise<ListedStudy[]> {
  return studiesIn((await askPerson(c, { type: "open" })) ?? []);
}

/** Puts a match on the person's list. It comes before taking the seat, so that a crash loses no game. */
export async function listMatch(c: AppContext, id: string): Promise<void> {
  const person = await personOf(c);
  const reply =
    person &&
    (await changeList(
      c.env,
      person.player,
      { holding: { kind: "match", id }, limited: true },
      person.secret,
    ));
  if (reply) unwrap(reply);
}

/** Puts an invitation from the browser's person on the lists of those who hold a seat, or says why one of them refuses it. */
export async function listInvitation(
  c: AppContext,
  id: string,
  invited: Seat,
  knownAs: readonly string[],
): Promise<Fault | null> {
  const change = { holding: { kind: "match", id }, limited: true, from: knownAs.map(againstPlayer) } as const;
  for (const player of playersAt(invited)) {
    const reply = await playerStub(c.env, player).submit({ type: "list", ...change });
    if (!reply.ok)
      return reply.fault.reason === "too_many_matches" ? { reason: "invitee_busy" } : reply.fault;
  }
  return null;
}
