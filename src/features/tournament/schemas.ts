import * as v from "valibot";
import { NAME_LENGTH } from "../../ui/viewer.ts";
import { requiredName } from "../../web/schemas.ts";
import { NewMatch, NewSeat } from "../match/schemas.ts";
import { ARENA_MINUTES } from "./domain/formats.ts";
import { FORMAT_NAMES, TOURNAMENT_LIMITS } from "./domain/state.ts";

// What a tournament's forms and its API both accept.

export const EntrantName = requiredName(NAME_LENGTH);

export const NewEntrant = v.object({ ...NewSeat.entries, name: EntrantName });

function upTo(most: number, description: string): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most), v.description(description));
}

export const NewTournamentTerms = v.object({
  name: requiredName(TOURNAMENT_LIMITS.nameLength),
  format: v.nullish(v.picklist(FORMAT_NAMES), "round-robin"),
  games: v.nullish(v.pipe(v.picklist([1, 2]), v.description("For each pair.")), 1),
  atOnce: v.nullish(
    upTo(TOURNAMENT_LIMITS.atOnce, "In a round robin, the games that one entrant has going."),
    3,
  ),
  rounds: v.nullish(upTo(TOURNAMENT_LIMITS.rounds, "Of a Swiss. By default, what the field needs."), null),
  minutes: v.nullish(upTo(TOURNAMENT_LIMITS.minutes, `Of an arena. By default ${ARENA_MINUTES}.`), null),
  daysPerMove: v.nullish(NewMatch.entries.daysPerMove.wrapped, null),
  draws: NewMatch.entries.draws,
  opening: NewMatch.entries.opening,
  chat: v.nullish(v.boolean(), true),
});

const { name, format, games, atOnce, rounds, minutes, daysPerMove, draws, opening, chat } =
  NewTournamentTerms.entries;

/** What isn't given stays as it was. */
export const NextTournamentTerms = v.object({
  name: v.exactOptional(name),
  format: v.exactOptional(format.wrapped),
  games: v.exactOptional(games.wrapped),
  atOnce: v.exactOptional(atOnce.wrapped),
  rounds: v.exactOptional(v.nullable(rounds.wrapped)),
  minutes: v.exactOptional(v.nullable(minutes.wrapped)),
  daysPerMove: v.exactOptional(v.nullable(daysPerMove.wrapped)),
  draws: v.exactOptional(draws.wrapped),
  opening: v.exactOptional(opening.wrapped),
  chat: v.exactOptional(chat.wrapped),
});
