import * as v from "valibot";
import { MINUTE } from "../../base/duration.ts";
import { LEVELS } from "../../checkers/engine/levels.ts";
import { MOST_HEAD_START } from "../../checkers/rules/head-start.ts";
import { DRAW_RULES, PLY_LIMIT } from "../../checkers/rules/outcome.ts";
import { SIDES } from "../../checkers/rules/position.ts";
import { type AppContext, Refused } from "../../web/context.ts";
import { because, Count, Key, Name, plain, shortText } from "../../web/schemas.ts";
import { OFFER_KINDS, type OfferKind, OPENING_RULES, OPPONENTS } from "./domain/events.ts";
import { LAST_OFFSET } from "./domain/holidays.ts";
import { LIMITS } from "./domain/limits.ts";
import type { Away } from "./domain/state.ts";

// What a match's forms and its API both accept.

export const Version = v.pipe(Count, v.description("The match's version, as the player last saw it."));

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
  headStart: v.nullish(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(-MOST_HEAD_START),
      v.maxValue(MOST_HEAD_START),
      v.description("How many men more you begin with. Below zero, your opponent has more."),
    ),
  ),
});

export const NewSeat = v.object({
  name: v.nullish(Name, null),
  key: v.nullish(v.pipe(Key, v.description("A random key of the client's own, which makes a retry safe."))),
});

export const NewMove = v.object({ move: v.string(), version: Version });

const Seen = v.optional(
  v.pipe(Count, v.description("The match's eventCount as last read. With it, a retry changes nothing.")),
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
    shortText({ reason: "message_too_long", limit: LIMITS.messageLength }),
    v.check((text) => text !== "", because({ reason: "message_empty" })),
  ),
  seen: Seen,
});

/** It keeps its lines. An empty one is none. */
export const NewNote = v.object({
  note: v.nullable(
    v.pipe(
      shortText({ reason: "note_too_long", limit: LIMITS.noteLength }, (text) =>
        text.split(/\r?\n/).map(plain).join("\n").trim(),
      ),
      v.transform((text): string | null => text || null),
    ),
  ),
});

/** A page's day lasts to its end where the player is, if the script has said where, and else until it has ended everywhere. */
export const HOLIDAY_FORM = {
  until: v.pipe(
    v.string(),
    v.isoDate(),
    v.check((day) => Number.isFinite(Date.parse(day))),
  ),
  offset: v.fallback(
    v.pipe(
      v.string(),
      v.decimal(),
      v.transform(Number),
      v.integer(),
      v.minValue(-14 * 60),
      v.maxValue(LAST_OFFSET),
    ),
    LAST_OFFSET,
  ),
};

export function awayIn({ until, offset }: { readonly until: string; readonly offset: number }): Away {
  return { until: Date.parse(`${until}T23:59:59Z`) + offset * MINUTE, offset };
}

/** A day alone lasts to its end in UTC, and a time with no offset is in UTC. */
export const NewHoliday = v.object({
  until: v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/),
    v.description("ISO 8601. A day alone lasts to its end in UTC."),
    v.transform((text) =>
      Date.parse(text.includes("T") ? text.replace(/T[\d:.]+$/, "$&Z") : `${text}T23:59:59Z`),
    ),
    v.number(),
  ),
});

const REASONS = [
  "captured",
  "blocked",
  "resigned",
  "agreement",
  "repetition",
  "no-progress",
  "timeout",
  "move-limit",
  "cancelled",
  "forfeit",
  "ruling",
] as const;

export const ResultJson = v.nullable(
  v.object({ winner: v.nullable(v.picklist(SIDES)), reason: v.picklist(REASONS) }),
);

export function offerKindOf(c: AppContext): OfferKind {
  const kind = OFFER_KINDS.find((each) => each === c.req.param("kind"));
  if (!kind) throw new Refused({ reason: "no_such_page" });
  return kind;
}
