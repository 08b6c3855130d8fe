import { MINUTE } from "../../../base/duration.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { ANYONE, byKey } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { openReturns } from "../../../platform/returns.ts";
import { inBatches } from "../../../platform/stub.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchStub, stopClocks } from "../../match/client.ts";
import { playersAt } from "../../match/domain/seat.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { seatOf } from "../../match/domain/tournament.ts";
import { addToLists, playerStub } from "../../person/client.ts";
import { presentHoliday } from "../../person/domain/state.ts";
import { matchOf, settingsOfGame } from "../domain/matches.ts";
import { type Pairing, TOURNAMENT_LIMITS, type TournamentRecord } from "../domain/state.ts";
import { type GameView, gamesGoing, type TournamentView } from "../domain/view.ts";
import { type Boards, LIVELY } from "../formats.ts";

// What a tournament tells its matches, and asks of them.

/** Brings a match up to its game's edition, creating it if need be. It can be repeated without harm. */
export async function deliver(env: Env, record: TournamentRecord, game: Pairing): Promise<void> {
  const { matchId, delivered, edition, endedAt } = game;
  const command = settingsOfGame(record, game);
  const { red, black } = command.holders;
  // Listed first, as any match is, so that the alert of a new game leads to a list that has it.
  const seats = { red: seatOf(red), black: seatOf(black) };
  const holding = { kind: "match", id: matchId, endedAt } as const;
  const [reds = [], blacks = []] = await Promise.all(
    SIDES.map((side) => addToLists(env, playersAt(seats[side]), holding)),
  );
  const [redAway, blackAway] = [reds, blacks].map((people) =>
    people.map((person) => person && presentHoliday(person, Date.now())).find((away) => away !== null),
  );
  if (delivered === 0)
    await matchStub(env, matchId).create(matchOf(record, game), seats, NOTHING, {
      red: redAway,
      black: blackAway,
    });
  if (edition === 1) return;
  const reply = await matchStub(env, matchId).submit({
    credential: ANYONE,
    command,
    format: NOTHING,
  });
  if (!reply.ok) throw new Error(`A match refused its tournament: ${reply.fault.reason}`);
  // Someone may have only now opened their link.
  if (!endedAt) await stopClocks(env, matchId, [...reds, ...blacks]);
}

/** Only when no request was open, so that a run of them makes one alert. `before` is the record without this one. */
export async function alertOrganiser(
  env: Env,
  before: TournamentRecord,
  matchId: string,
  now: number,
): Promise<void> {
  if (before.entrants.some(({ returns }) => openReturns(returns, now).length > 0)) return;
  const format = { type: "alert", kind: "return_asked" } as const;
  const reply = await matchStub(env, matchId).read({ credential: ANYONE, format });
  const alert = reply.ok && reply.value;
  if (!alert) return;
  const [id, told] = [randomToken(), [] as string[]];
  for (const player of before.organiser.players)
    told.push(
      ...(await playerStub(env, player).notify({ alerting: { id, alert, told, mayMail: true } })).told,
    );
}

/** The moves so far of the games that are going. One that fails is left out. */
export async function movesGoing(
  env: Env,
  { games }: TournamentView,
): Promise<[string, readonly string[]][]> {
  const lines = await inBatches(
    games.filter(({ result }) => !result),
    async ({ matchId }): Promise<[string, readonly string[]][]> => {
      const request = { credential: ANYONE, format: { type: "copy" } } as const;
      const copy = await orLogged("moves", matchStub(env, matchId).read(request));
      return copy?.ok ? [[matchId, copy.value.moves]] : [];
    },
  );
  return lines.flat();
}

/** How long a board serves the pages that poll, if its game is lively and if it isn't. */
const KEPT = { lively: 4_000, quiet: MINUTE };

/** The boards on the page. A move tells the tournament nothing, so they are asked for, once for all readers. */
export class BoardCache {
  readonly #env: Env;
  readonly #boards = new Map<string, { readonly until: number; readonly summary: Summary | null }>();
  #revision = 0;

  constructor(env: Env) {
    this.#env = env;
  }

  /** The reader's own games, those that wait on them first, and the latest of the others. */
  async boardsFor(view: TournamentView, reader: Credential, fresh: boolean): Promise<Boards> {
    if (view.revision !== this.#revision) this.#boards.clear();
    this.#revision = view.revision;
    const going = gamesGoing(view);
    const pull = async (games: readonly GameView[], credential: Credential): Promise<Summary[]> =>
      (await Promise.all(games.map(({ matchId }) => this.#summary(matchId, credential, fresh)))).flatMap(
        (each) => each ?? [],
      );
    const [own, others] = await Promise.all([
      pull(going.own, view.you?.key ? byKey(view.you.key) : reader),
      pull(going.others.slice(-TOURNAMENT_LIMITS.boards), ANYONE),
    ]);
    own.sort((a, b) => Number(b.waitsOnYou) - Number(a.waitsOnYou) || a.changedAt - b.changedAt);
    return { own, others };
  }

  /** A match that fails costs its own board and nothing else. */
  async #summary(id: string, credential: Credential, fresh: boolean): Promise<Summary | null> {
    const key = credential.key ?? credential.players.join();
    const now = Date.now();
    const kept = this.#boards.get(`${id} ${key}`);
    if (kept && now < kept.until && !fresh) return kept.summary;
    const request = { credential, format: { type: "summary" } } as const;
    const reply = await orLogged("board", matchStub(this.#env, id).read(request));
    const summary = reply?.ok ? reply.value : null;
    const lively = summary !== null && now - summary.changedAt < LIVELY;
    this.#boards.set(`${id} ${key}`, { until: now + (lively ? KEPT.lively : KEPT.quiet), summary });
    return summary;
  }
}
