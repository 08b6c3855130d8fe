import { SIDES } from "../../../checkers/rules/position.ts";
import { ANYONE } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { inBatches } from "../../../platform/stub.ts";
import { matchStub, stopClocks } from "../../match/client.ts";
import { playersAt } from "../../match/domain/seat.ts";
import type { Report } from "../../match/domain/tournament.ts";
import { seatOf } from "../../match/domain/tournament.ts";
import { addToLists } from "../../person/client.ts";
import { presentHoliday } from "../../person/domain/state.ts";
import { matchOf, settingsOfGame } from "../domain/matches.ts";
import type { Pairing, TournamentRecord } from "../domain/state.ts";
import type { GameView } from "../domain/view.ts";

// What a tournament tells its matches, and asks of them.

/** Brings a match up to its game's edition, creating it if need be. It can be repeated without harm. */
export async function deliver(env: Env, record: TournamentRecord, game: Pairing): Promise<Report> {
  const { matchId, delivered, edition, endedAt } = game;
  const command = settingsOfGame(record, game);

  // Listed first, as any match is, so that the alert of a new game leads to a list that has it.
  const seats = { red: seatOf(command, "red"), black: seatOf(command, "black") };
  const holding = { kind: "match", id: matchId, endedAt } as const;
  const [reds = [], blacks = []] = await Promise.all(
    SIDES.map((side) => addToLists(env, playersAt(seats[side]), holding)),
  );
  const [redAway, blackAway] = [reds, blacks].map((people) =>
    people.map((person) => person && presentHoliday(person, Date.now())).find((away) => away !== null),
  );
  const format = { type: "report" } as const;
  const away = { red: redAway, black: blackAway };
  const created =
    delivered === 0 && (await matchStub(env, matchId).create(matchOf(record, game), seats, format, away));
  const reply =
    created && edition === 1
      ? created
      : await matchStub(env, matchId).submit({ credential: ANYONE, command, format });
  if (!reply.ok) throw new Error(`A match refused its tournament: ${reply.fault.reason}`);
  // Someone may have only now opened their link.
  if (!endedAt && edition > 1) await stopClocks(env, matchId, [...reds, ...blacks]);
  return reply.value;
}

/** Asks a match how it stands, and to tell of its moves from now on. Null if it doesn't say. */
export async function ask(env: Env, { matchId }: Pairing): Promise<Report | null> {
  const reply = await orLogged(
    "board",
    matchStub(env, matchId).read({ credential: ANYONE, format: { type: "report" } }),
  );
  return reply?.ok ? reply.value : null;
}

/** The moves of some games, by their matches' ids. One that fails is left out. */
export async function movesIn(env: Env, games: readonly GameView[]): Promise<[string, readonly string[]][]> {
  const lines = await inBatches(games, async ({ matchId }): Promise<[string, readonly string[]][]> => {
    const copy = await orLogged(
      "moves",
      matchStub(env, matchId).read({ credential: ANYONE, format: { type: "copy" } }),
    );
    return copy?.ok ? [[matchId, copy.value.moves]] : [];
  });
  return lines.flat();
}
