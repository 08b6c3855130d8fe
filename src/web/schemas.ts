import * as v from "valibot";
import { fits, unitsFor } from "../base/length.ts";
import { fail, ok, type Result } from "../base/result.ts";
import type { Fault } from "../platform/faults.ts";
import { TOKEN } from "../platform/tokens.ts";
import { NAME_LENGTH } from "../ui/viewer.ts";

// What forms and the API both accept. /api/v1/openapi.json is made from these.

/** Characters that show nothing. The last is the empty braille cell. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]*$/u;

/** One line, without the characters that would break a file or reorder the words round it. */
export function plain(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, "")
    .replace(BLANK, "")
    .trim();
}

/** The message for a check that has a fault of its own. Any other check's fault is `bad_field`. */
export function because(fault: Fault): string {
  return JSON.stringify(fault);
}

/** Text of at most `fault.limit` characters as a person counts them, once it is tidied. */
export function shortText(fault: Fault & { readonly limit: number }, tidy = plain): v.GenericSchema<string> {
  const { limit } = fault;
  return v.pipe(
    v.string(),
    v.maxLength(unitsFor(limit), because(fault)),
    v.description(`At most ${limit} characters, where an emoji counts as one.`),
    v.transform(tidy),
    v.check((text) => fits(text, limit), because(fault)),
  );
}

/** The name of a person, a tournament or a study. One with nothing to see in it is empty. */
export function nameOfLength(limit: number): v.GenericSchema<string> {
  return shortText({ reason: "name_too_long", limit });
}

export function requiredName(limit: number): v.GenericSchema<string> {
  return v.pipe(
    nameOfLength(limit),
    v.check((name) => name !== "", because({ reason: "name_empty" })),
  );
}

/** A person's name, which they need not give. */
export const Name = v.pipe(
  nameOfLength(NAME_LENGTH),
  v.transform((text): string | null => text || null),
);

export const Count = v.pipe(v.number(), v.integer());

export const Moves = v.pipe(v.array(v.string()), v.readonly());

export const Token = v.pipe(v.string(), v.regex(new RegExp(`^${TOKEN}$`)));

export const Key = v.pipe(v.string(), v.regex(/^[\w.~-]{16,128}$/));

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Result<v.InferOutput<Schema>, Fault> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  if (field === null) return fail({ reason: "bad_body" });
  if (issue.message.startsWith("{")) return fail(JSON.parse(issue.message) as Fault);
  const missing = issue.path?.at(-1)?.origin === "key";
  return fail({ reason: "bad_field", field, expected: missing ? null : (issue.expected ?? issue.type) });
}

/** The field of a form that answers someone who asks to be let back in. */
export const RETURN = { code: v.pipe(v.string(), v.digits(), v.length(4)) };
