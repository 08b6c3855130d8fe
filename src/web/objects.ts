import { ok, type Result } from "../base/result.ts";
import { type MatchStub, matchStub } from "../features/match/client.ts";
import type { MatchSeed } from "../features/match/domain/create.ts";
import type { Created } from "../features/match/domain/events.ts";
import type { Credential, Seat } from "../features/match/domain/seats.ts";
import type { Listener } from "../features/match/object/sockets.ts";
import type { BodyOf, DataFormat, ViewFormat } from "../features/match/views/render.tsx";
import { MatchList, MOST_CALLS, merged } from "../features/person/client/match-list.ts";
import { playerStub, unlessDamaged } from "../features/person/client.ts";
import type { IdRange, Lists, Player, Profile } from "../features/person/object.ts";
import { type Entry, OPEN_MATCHES } from "../features/person/object.ts";
import type { ListedStudy } from "../features/study/domain/state.ts";
import { type TournamentStub, tournamentStub } from "../features/tournament/client.ts";
import type { NewTournament } from "../features/tournament/domain/evolve.ts";
import type { TournamentTerms } from "../features/tournament/domain/state.ts";
import type { TournamentBody, TournamentFormat } from "../features/tournament/views/render.tsx";
import type { Fault } from "../platform/faults.ts";
import { orLogged } from "../platform/log.ts";
import { randomToken } from "../platform/tokens.ts";
import type { Lang } from "../ui/texts.ts";
import { type AppContext, matchIdOf, Refused, tournamentIdOf, unwrap } from "./context.ts";
import { clientOf } from "./guards.ts";
import { callNamed, countingMisses, rememberMade } from "./misses.ts";

// How a route reaches an object.

/** Calls the match in the route's `:id`, unless another is named. */
export function callMatch<Value>(
  c: AppContext,
  call: (match: MatchStub) => Promise<Result<Value, Fault>>,
  id = matchIdOf(c),
): Promise<Result<Value, Fault>> {
  return callNamed(c, "match", id, () => call(matchStub(c.env, id)));
}

/** Reads the match in the route's `:id`, and throws its refusal. */
export async function readMatch<Format extends ViewFormat>(
  c: AppContext,
  credential: Credential,
  format: Format,
): Promise<BodyOf<Format>> {
  return unwrap(await callMatch(c, (match) => match.read({ credential, format, client: clientOf(c) })));
}

export function openSocket(c: AppContext, listener: Listener): Promise<Result<WebSocket, Fault>> {
  const headers = { Upgrade: "websocket", Listener: encodeURIComponent(JSON.stringify(listener)) };
  return callMatch(c, async (match) => {
    const response = await match.fetch("https://match/", { headers });
    return response.webSocket ? ok(response.webSocket) : response.json<Result<never, Fault>>();
  });
}

export function matchSeed(lang: Lang): MatchSeed {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { id: randomToken(), seed, lang };
}

/** Creates a match with its host seated. */
export async function startMatch<Format extends DataFormat>(
  c: AppContext,
  created: Created,
  host: Omit<Seat, "linkSaved">,
  format: Format,
): Promise<BodyOf<Format>> {
  const seats = { red: null, black: null, [created.terms.host]: { ...host, linkSaved: false } };
  rememberMade(c, "match", created.id);
  return unwrap(await matchStub(c.env, created.id).create(created, seats, format));
}

/** Calls the tournament in the route's `:id`. */
export function callTournament<Value>(
  c: AppContext,
  call: (tournament: TournamentStub) => Promise<Result<Value, Fault>>,
): Promise<Result<Value, Fault>> {
  const id = tournamentIdOf(c);
  return callNamed(c, "tournament", id, () => call(tournamentStub(c.env, id)));
}

/** Reads the tournament in the route's `:id`, and throws its refusal. */
export async function readTournament<Format extends TournamentFormat>(
  c: AppContext,
  credential: Credential,
  format: Format,
): Promise<TournamentBody<Format>> {
  return unwrap(await callTournament(c, (tournament) => tournament.read({ credential, format })));
}

export async function startTournament<Format extends TournamentFormat>(
  c: AppContext,
  id: string,
  terms: Omit<TournamentTerms, "seed">,
  organiser: NewTournament["organiser"],
  format: Format,
): Promise<TournamentBody<Format>> {
  const { seed } = matchSeed(terms.lang);
  return unwrap(await tournamentStub(c.env, id).create({ id, terms: { ...terms, seed }, organiser }, format));
}

/** Reads a player that the client named. It gives `nothing` if there is none, and null if the call fails. */
function readPlayer<Value>(
  c: AppContext,
  player: string,
  read: (stub: DurableObjectStub<Player>) => Promise<Value | null>,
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
