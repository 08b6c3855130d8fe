import { orLogged } from "../../../platform/log.ts";
import { MOST_CALLS } from "../../../platform/stub.ts";
import { type AppContext, Refused } from "../../../web/context.ts";
import { countingMisses } from "../../../web/misses.ts";
import type { ListedStudy } from "../../study/domain/state.ts";
import { type PlayerStub, playerStub, unlessDamaged } from "../client.ts";
import { type Entry, type IdRange, type Lists, merged, OPEN_MATCHES } from "../domain/lists.ts";
import type { Profile } from "../domain/subscribers.ts";
import { MatchList } from "./match-list.ts";

// How a route reads and adds to a browser's lists.

/** Reads a player that the client named. It gives `nothing` if there is none, and null if the call fails. */
function readPlayer<Value>(
  c: AppContext,
  player: string,
  read: (stub: PlayerStub) => Promise<Value | null>,
  nothing: Value,
): Promise<Value | null> {
  const call = (): Promise<Value | null> =>
    orLogged(
      "list",
      read(playerStub(c.env, player)).then((value) => value ?? nothing),
    );
  return countingMisses(c, "player", player, call, (value) => value !== nothing);
}

/** Some players' matches, and each one's tournaments. */
export async function listsOf(
  c: AppContext,
  players: readonly string[],
): Promise<{ games: MatchList; tournaments: Map<string, string[]>; studies: ListedStudy[] }> {
  const none: Lists = { matches: [], tournaments: [], studies: [] };
  const lists = await Promise.all(
    players.map(
      async (player) =>
        [player, await readPlayer<Lists>(c, player, async (stub) => stub.lists(), none)] as const,
    ),
  );
  const studies = lists.flatMap(([, list]) => list?.studies ?? []);
  return {
    studies: [...new Map(studies.map((study) => [study.id, study])).values()],
    games: new MatchList(
      c.env,
      lists.map(([player, list]) => [player, list?.matches ?? null] as const),
    ),
    tournaments: new Map(lists.map(([player, list]) => [player, list?.tournaments ?? []])),
  };
}

export async function matchListOf(c: AppContext, players: readonly string[]): Promise<MatchList> {
  return (await listsOf(c, players)).games;
}

/** The ids of some players' matches. `ids` is null if they are more than one request can call. */
export async function idsOf(
  c: AppContext,
  players: readonly string[],
  range: IdRange = ["", "~"],
): Promise<{ ids: string[] | null; count: number; incomplete: boolean }> {
  const limit = MOST_CALLS - players.length;
  const none = { count: 0, entries: [] as Entry[] };
  const lists = await Promise.all(
    players.map((player) => readPlayer(c, player, async (stub) => stub.ids(range, limit), none)),
  );
  const ids = merged(lists.map((list) => list?.entries ?? null)).map(({ id }) => id);
  const counts = lists.map((list) => list?.count ?? 0);
  // Lists that are too long to compare may overlap, and their sum is then too high.
  const count = counts.some((each) => each > limit) ? counts.reduce((a, b) => a + b) : ids.length;
  return { ids: count > limit ? null : ids, count, incomplete: lists.includes(null) };
}

/** Puts a match on a browser's lists. It comes before taking the seat, so that a crash loses no game. */
export async function addToLists(c: AppContext, players: readonly string[], id: string): Promise<void> {
  const add = async (): Promise<boolean> =>
    !(
      await Promise.all(players.map((player) => unlessDamaged(c.env, player, async (list) => list.add(id))))
    ).includes(false);
  if (await add()) return;
  // Some may have ended since the list was last read.
  await (await matchListOf(c, players)).open();
  if (!(await add())) throw new Refused({ reason: "too_many_matches", limit: OPEN_MATCHES });
}

/** Null for a player who couldn't be read. */
export function profilesOf(c: AppContext, players: readonly string[]): Promise<(Profile | null)[]> {
  const blank: Profile = { feedKey: null, erasedAt: 0, email: null };
  return Promise.all(players.map((player) => readPlayer(c, player, async (stub) => stub.profile(), blank)));
}

/** A study tells its players' lists its name, so listing them calls no study. */
export async function studiesOf(c: AppContext, players: readonly string[]): Promise<ListedStudy[]> {
  return (await listsOf(c, players)).studies;
}
