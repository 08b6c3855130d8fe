import * as v from "valibot";
import { fits, unitsFor } from "../base/length.ts";
import { fail, ok, type Result } from "../base/result.ts";
import { LEVELS } from "../checkers/engine/levels.ts";
import { PDN_RESULTS } from "../checkers/pdn/record.ts";
import { LONGEST_TAG } from "../checkers/pdn/tag.ts";
import { DRAW_RULES, PLY_LIMIT } from "../checkers/rules/outcome.ts";
import { SIDES } from "../checkers/rules/position.ts";
import { OPENING_RULES, OPPONENTS } from "../features/match/domain/events.ts";
import { LIMITS } from "../features/match/domain/limits.ts";
import { EDITABLE_TAGS } from "../features/study/domain/commands.ts";
import { STUDY_LIMITS } from "../features/study/domain/limits.ts";
import { namesIn } from "../features/tournament/domain/names.ts";
import { TOURNAMENT_LIMITS } from "../features/tournament/domain/state.ts";
import type { Fault } from "../platform/faults.ts";

// What forms and the API both accept. /api/v1/openapi.json is made from these.

/** Characters that show nothing. The last is the empty braille cell. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]*$/u;

/** One line, without the characters that would break a file or reorder the words round it. */
function plain(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, "")
    .replace(BLANK, "")
    .trim();
}

/** Text of at most `limit` characters as a person counts them, once it is tidied. */
function shortText(limit: number, tooLong: string, tidy = plain): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(unitsFor(limit), tooLong),
    v.description(`At most ${limit} characters, where an emoji counts as one.`),
    v.transform(tidy),
    v.check((text) => fits(text, limit), tooLong),
  );
}

/** A check's message is the reason of its fault, where it has one of its own. */
const OWN_FAULTS: Readonly<Record<string, Fault>> = {
  name: { reason: "name_too_long", limit: LIMITS.nameLength },
  message: { reason: "message_too_long", limit: LIMITS.messageLength },
  note: { reason: "note_too_long", limit: LIMITS.noteLength },
  address: { reason: "bad_address" },
  title: { reason: "name_too_long", limit: TOURNAMENT_LIMITS.nameLength },
  nameless: { reason: "name_empty" },
  empty: { reason: "message_empty" },
};

export const Name = v.pipe(
  shortText(LIMITS.nameLength, "name"),
  v.transform((text): string | null => text || null),
);

export const StudyName = v.pipe(v.string(), v.maxLength(STUDY_LIMITS.nameLength), v.transform(plain));

const TagText = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TAG), v.transform(plain)), "");
export const GameTags = v.object({
  ...v.entriesFromList(EDITABLE_TAGS, TagText),
  Result: v.picklist(PDN_RESULTS),
});

export const Key = v.pipe(v.string(), v.regex(/^[\w.~-]{16,128}$/));

const Version = v.pipe(
  v.number(),
  v.integer(),
  v.description("The match's version, as the player last saw it."),
);

export const NewMatch = v.object({
  side: v.nullish(v.picklist([...SIDES, "random"]), "red"),
  name: v.nullish(Name, null),
  fen: v.nullish(
    v.pipe(v.string(), v.description("The starting position. In FEN, B is Red and W is Black.")),
  ),
  moves: v.nullish(v.pipe(v.array(v.string()), v.maxLength(PLY_LIMIT), v.description("Moves already made."))),
  draws: v.nullish(v.picklist(DRAW_RULES), "agreement"),
  opponent: v.nullish(v.picklist(OPPONENTS), "friend"),
  level: v.nullish(v.picklist(LEVELS), 1),
  daysPerMove: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.daysPerMove))),
  opening: v.nullish(v.picklist(OPENING_RULES), "standard"),
});

export const NewSeat = v.object({
  name: v.nullish(Name, null),
  key: v.nullish(v.pipe(Key, v.description("A random key of the client's own, which makes a retry safe."))),
});

/** A name that must be given, and must have something in it to see. */
function requiredName(limit: number, fault: string) {
  return v.pipe(
    v.string(),
    v.maxLength(limit, fault),
    v.transform(plain),
    v.regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, "nameless"),
  );
}

const EntrantName = requiredName(LIMITS.nameLength, "name");

export const NewEntrant = v.object({ ...NewSeat.entries, name: EntrantName });

export const NameList = v.pipe(
  v.string(),
  v.transform(namesIn),
  v.array(EntrantName),
  v.nonEmpty("nameless"),
);

export const TournamentOptionsSchema = v.object({
  name: requiredName(TOURNAMENT_LIMITS.nameLength, "title"),
  games: v.nullish(v.pipe(v.picklist([1, 2]), v.description("For each pair.")), 1),
  atOnce: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOURNAMENT_LIMITS.atOnce)), 3),
  daysPerMove: v.nullish(NewMatch.entries.daysPerMove.wrapped, null),
  draws: NewMatch.entries.draws,
  opening: NewMatch.entries.opening,
});

export const NewMove = v.object({ move: v.string(), version: Version });

const Seen = v.optional(
  v.pipe(
    v.number(),
    v.integer(),
    v.description("The match's eventCount as last read. With it, a retry changes nothing."),
  ),
);

export const NewOffer = v.object({ version: Version, seen: Seen });

export const Plans = v.object({
  version: Version,
  lines: v.pipe(
    v.array(v.array(v.string())),
    v.description("Each line has the opponent's move, then the answer, and so on."),
  ),
});

export const NewMessage = v.object({
  message: v.pipe(
    shortText(LIMITS.messageLength, "message"),
    v.check((text) => text !== "", "empty"),
  ),
  seen: Seen,
});

/** It keeps its lines. An empty one is none. */
export const NewNote = v.object({
  note: v.nullable(
    v.pipe(
      shortText(LIMITS.noteLength, "note", (text) => text.split(/\r?\n/).map(plain).join("\n").trim()),
      v.transform((text): string | null => text || null),
    ),
  ),
});

/** A day alone lasts to its end in UTC, and a time with no offset is in UTC. */
export const NewHoliday = v.object({
  until: v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/),
    v.description("ISO 8601. A day alone lasts to its end in UTC."),
    v.transform((text) =>
      Date.parse(text.includes("T") ? text.replace(/(?<=T[\d:.]+)$/, "Z") : `${text}T23:59:59Z`),
    ),
    v.number(),
  ),
});

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Result<v.InferOutput<Schema>, Fault> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  if (field === null) return fail({ reason: "bad_body" });
  const missing = issue.path?.at(-1)?.origin === "key";
  const expected = missing ? null : (issue.expected ?? issue.type);
  return fail(OWN_FAULTS[issue.message] ?? { reason: "bad_field", field, expected });
}

/** What a browser's own field accepts. One mailbox has one name, whatever the case. */
export const NewAddress = v.object({
  email: v.pipe(v.string(), v.trim(), v.maxLength(254, "address"), v.rfcEmail("address"), v.toLowerCase()),
});
