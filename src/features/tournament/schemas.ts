import * as v from "valibot";
import { NAME_LENGTH } from "../../ui/viewer.ts";
import { because, requiredName } from "../../web/schemas.ts";
import { NewMatch, NewSeat } from "../match/schemas.ts";
import { namesIn } from "./domain/names.ts";
import { TOURNAMENT_LIMITS } from "./domain/state.ts";

// What a tournament's forms and its API both accept.

const EntrantName = requiredName(NAME_LENGTH);

export const NewEntrant = v.object({ ...NewSeat.entries, name: EntrantName });

export const NameList = v.pipe(
  v.string(),
  v.transform(namesIn),
  v.array(EntrantName),
  v.nonEmpty(because({ reason: "name_empty" })),
);

export const NewTournamentTerms = v.object({
  name: requiredName(TOURNAMENT_LIMITS.nameLength),
  games: v.nullish(v.pipe(v.picklist([1, 2]), v.description("For each pair.")), 1),
  atOnce: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOURNAMENT_LIMITS.atOnce)), 3),
  daysPerMove: v.nullish(NewMatch.entries.daysPerMove.wrapped, null),
  draws: NewMatch.entries.draws,
  opening: NewMatch.entries.opening,
});
