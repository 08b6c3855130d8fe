import type { AppContext } from "../../../web/context.ts";
import { unwrap } from "../../../web/context.ts";
import { writeWaiting } from "../../../web/cookies.ts";
import type { Summary } from "../../match/domain/summary.ts";
import type { ListedStudy } from "../../study/domain/state.ts";
import { changeList, playerStub } from "../client.ts";
import type { Holding } from "../domain/holdings.ts";
import type { Profile } from "../domain/state.ts";
import { personOf } from "./browser.ts";
import { MatchList } from "./match-list.ts";

// How a route reads and adds to a person's list.

/** What the person has in play. */
export async function openHoldings(c: AppContext, person: Profile | null): Promise<Holding[]> {
  return person?.stored ? unwrap(await playerStub(c.env, person.player).read({ type: "open" })) : [];
}

export async function openMatches(c: AppContext, person: Profile | null): Promise<Summary[]> {
  return person ? new MatchList(c.env, person).open(await openHoldings(c, person)) : [];
}

export function noteWaiting(c: AppContext, open: readonly Summary[]): void {
  writeWaiting(
    c,
    open.flatMap(({ id, waitsOnYou }) => (waitsOnYou ? id : [])),
  );
}

export function studiesIn(open: readonly Holding[]): ListedStudy[] {
  return open.flatMap(({ kind, id, label }) => (kind === "study" ? { id, name: label ?? "" } : []));
}

/** The studies that the browser's person keeps. */
export async function keptStudies(c: AppContext): Promise<ListedStudy[]> {
  return studiesIn(await openHoldings(c, await personOf(c)));
}

/** Puts a match on the person's list. It comes before taking the seat, so that a crash loses no game. */
export async function listMatch(c: AppContext, id: string): Promise<void> {
  const person = await personOf(c);
  if (!person) return;
  const add = (): ReturnType<typeof changeList> =>
    changeList(c.env, person.player, { holding: { kind: "match", id }, limited: true }, person.secret);
  if ((await add())?.ok !== false) return;
  // Some may have ended since the list was last read.
  await openMatches(c, person);
  const again = await add();
  if (again) unwrap(again);
}
