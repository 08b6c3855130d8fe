import * as v from "valibot";
import { DRAW_RULES } from "../../../checkers/rules/outcome.ts";
import { tournamentPath } from "../../../ui/addresses.ts";
import { Count } from "../../../web/schemas.ts";
import { OPENING_RULES } from "../../match/domain/events.ts";
import { ResultJson } from "../../match/schemas.ts";
import { TOURNAMENT_STATUSES } from "../domain/state.ts";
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
});

const GameJson = v.object({
  matchId: v.string(),
  red: v.string(),
  black: v.string(),
  round: Count,
  result: ResultJson,
});

export const TournamentJson = v.object({
  id: v.string(),
  url: v.string(),
  name: v.string(),
  status: v.picklist(TOURNAMENT_STATUSES),
  gamesPerPair: Count,
  atOnce: Count,
  daysPerMove: v.nullable(Count),
  draws: v.picklist(DRAW_RULES),
  opening: v.picklist(OPENING_RULES),
  entrants: v.pipe(v.array(EntrantJson), v.description("From first to last.")),
  games: v.pipe(v.array(GameJson), v.description("Those that have begun.")),
});

export const OrganiserJson = v.object({ tournament: TournamentJson, key: v.string() });
export const EntryJson = v.object({ ...OrganiserJson.entries, entrant: v.string() });

export type TournamentJson = v.InferOutput<typeof TournamentJson>;

export function tournamentJson(tournament: TournamentView, origin: string): TournamentJson {
  const { id, status, entrants, terms } = tournament;
  const { name, atOnce, daysPerMove, draws, opening } = terms;
  const idOf = (entrant: number): string => entrants[entrant]?.id ?? "";
  return {
    ...{ id, url: origin + tournamentPath(id), name, status },
    ...{ gamesPerPair: terms.games, atOnce, daysPerMove, draws, opening },
    entrants: tournament.standings.map(({ entrant, points, rank, sonnebornBerger, against }) => ({
      ...{ id: idOf(entrant), name: entrants[entrant]?.name ?? null, points, rank, sonnebornBerger },
      walkovers: against.flat().filter((score) => score.matchId === null && score.points).length,
      withdrawn: entrants[entrant]?.withdrawn ?? false,
    })),
    games: tournament.games.map(({ matchId, red, black, round, result }) => ({
      matchId,
      red: idOf(red),
      black: idOf(black),
      round,
      result,
    })),
  };
}
