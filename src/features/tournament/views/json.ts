import * as v from "valibot";
import { DRAW_RULES } from "../../../checkers/rules/outcome.ts";
import { tournamentPath } from "../../../ui/addresses.ts";
import { Count } from "../../../web/schemas.ts";
import { OPENING_RULES } from "../../match/domain/events.ts";
import { ResultJson } from "../../match/schemas.ts";
import { FORMAT_NAMES, isRuling, TOURNAMENT_STATUSES } from "../domain/state.ts";
import type { TournamentView } from "../domain/view.ts";

// The API's shapes for a tournament. Add fields, and never change one.

const EntrantJson = v.object({
  id: v.string(),
  name: v.pipe(v.nullable(v.string()), v.description("Null once it is erased.")),
  points: Count,
  rank: Count,
  sonnebornBerger: v.number(),
  walkovers: v.pipe(Count, v.description("Games won because the opponent withdrew before they began.")),
  withdrawn: v.boolean(),
  byes: Count,
  buchholz: v.pipe(Count, v.description("The points of their opponents.")),
  paused: v.boolean(),
});

const GameJson = v.object({
  matchId: v.string(),
  red: v.string(),
  black: v.string(),
  round: Count,
  result: ResultJson,
  ruled: v.pipe(v.boolean(), v.description("The result is the organiser's ruling, or a forfeit.")),
});

export const TournamentJson = v.object({
  id: v.string(),
  url: v.string(),
  name: v.string(),
  status: v.picklist(TOURNAMENT_STATUSES),
  format: v.picklist(FORMAT_NAMES),
  rounds: v.pipe(v.nullable(Count), v.description("Of a Swiss.")),
  round: v.pipe(v.nullable(Count), v.description("Of a Swiss: the latest that has begun, or 0.")),
  minutes: v.pipe(v.nullable(Count), v.description("Of an arena.")),
  endsAt: v.pipe(
    v.nullable(v.string()),
    v.description("Of an arena that has started: when its time is up, in ISO 8601."),
  ),
  chat: v.boolean(),
  season: v.pipe(v.array(v.string()), v.description("The ids of its editions, the first first.")),
  gamesPerPair: Count,
  atOnce: Count,
  daysPerMove: v.nullable(Count),
  draws: v.picklist(DRAW_RULES),
  opening: v.picklist(OPENING_RULES),
  entrants: v.pipe(v.array(EntrantJson), v.description("From first to last.")),
  games: v.pipe(v.array(GameJson), v.description("Those that have begun.")),
});

export const OrganiserJson = v.object({ tournament: TournamentJson, key: v.string() });
export const NextJson = v.object({ tournament: TournamentJson });
export const EntryJson = v.object({ ...OrganiserJson.entries, entrant: v.string() });

export type TournamentJson = v.InferOutput<typeof TournamentJson>;

export function tournamentJson(tournament: TournamentView, origin: string): TournamentJson {
  const { id, status, entrants, terms, round, rounds, endsAt, unplayed } = tournament;
  const { name, format, minutes, chat, atOnce, daysPerMove, draws, opening } = terms;
  const idOf = (entrant: number): string => entrants[entrant]?.id ?? "";
  return {
    ...{ id, url: origin + tournamentPath(id), name, status },
    ...{ format, rounds, round, minutes, chat, season: [...tournament.season] },
    endsAt: endsAt === null ? null : new Date(endsAt).toISOString(),
    ...{ gamesPerPair: terms.games, atOnce, daysPerMove, draws, opening },
    entrants: tournament.standings.map(({ entrant, points, rank, sonnebornBerger, buchholz }) => ({
      ...{ id: idOf(entrant), name: entrants[entrant]?.name ?? null, points, rank, sonnebornBerger },
      walkovers: unplayed.filter(({ winner, loser }) => winner === entrant && loser !== null).length,
      withdrawn: entrants[entrant]?.withdrawn ?? false,
      byes: unplayed.filter(({ winner, loser }) => winner === entrant && loser === null).length / terms.games,
      buchholz,
      paused: entrants[entrant]?.paused ?? false,
    })),
    games: tournament.games.map(({ matchId, red, black, round, result }) => ({
      matchId,
      red: idOf(red),
      black: idOf(black),
      round,
      result,
      ruled: isRuling(result),
    })),
  };
}
