import { sticky } from "./patterns.ts";

export interface Tag {
  readonly name: string;
  readonly text: string;
  readonly isCut?: boolean;
}

/** A longer text is cut to this many characters. */
export const LONGEST_TAG = 2000;

const STANDARD_NAMES = [
  "Event",
  "Site",
  "Date",
  "Round",
  "Black",
  "White",
  "Red",
  "Result",
  "GameType",
  "FEN",
];
const SPELLINGS = new Map(STANDARD_NAMES.map((name) => [name.toLowerCase(), name]));

const OPENING = String.raw`\[[^\S\n]{0,8}([\p{L}_][\p{L}\d_-]{0,63})[^\S\n]{0,32}[:=]?[^\S\n]?`;
const OPENING_QUOTE = `["“”„«]`;
const CLOSING_QUOTE = `["“”»]`;
/** The pattern of a tag as far as its first quote, which is enough to know one by. */
export const TAG_START = OPENING + OPENING_QUOTE;

// Every repeat has a bound or can't fail, so no form scans far and then gives up.
const FORMS: readonly RegExp[] = [
  // The standard's.
  String.raw`${OPENING}"((?:[^"\\\n]|\\.){0,${LONGEST_TAG}})"\s{0,8}\]`,
  // Wrapped by a mail program.
  String.raw`${OPENING}"([^"[\]]{1,${LONGEST_TAG}})"\s{0,8}\]`,
  // With typographic quotes, or with quotes inside that are not escaped.
  String.raw`${TAG_START}(.{0,200}?)${CLOSING_QUOTE} ?\]`,
  // With single quotes.
  String.raw`${OPENING}['‘]([^[\]\n]{0,200})['’]\]`,
  // Without its last quote.
  String.raw`${OPENING}"([^"\]\n]{0,200})\]`,
  // Without its last bracket.
  String.raw`${OPENING}"([^"\n]{0,200})"(?=\s{1,8}(?:\[|1\.))`,
  // Very long, or cut off.
  String.raw`${TAG_START}(.*?)(?:${CLOSING_QUOTE} ?\]? {0,8})?(?=\n|$)`,
  // With spaces or punctuation in its name.
  String.raw`(?<=^|\n)\[(\p{L}[^"[\]\n]{0,63}) "([^"\n]{0,200})"\]`,
  // Without quotes. Any other name would make a remark in brackets a tag.
  String.raw`\[(Event|Site|Date|Round|Result|GameType|FEN|SetUp) ([^[\]\n]{0,200})\]`,
  String.raw`(?<=^|\n)\[(Black|White|Red) ([^[\]\n]{0,200})\](?=\s{0,8}(?:\[|1\.))`,
].map(sticky);

const NAME_START = new RegExp(OPENING, "uy");

/** The tag that starts at a `[`, and the offset of its end. */
export function tagAt(text: string, at: number): { readonly tag: Tag; readonly end: number } | null {
  NAME_START.lastIndex = at;
  if (!NAME_START.test(text)) return null;
  for (const form of FORMS) {
    form.lastIndex = at;
    const [whole, name, written] = form.exec(text) ?? [];
    if (whole === undefined || name === undefined || written === undefined) continue;
    const tag = {
      name: SPELLINGS.get(name.toLowerCase()) ?? name,
      text: written
        .slice(0, LONGEST_TAG)
        .replace(/\\(["\\])/g, "$1")
        .replaceAll("\n", " ")
        .normalize(),
      isCut: written.length > LONGEST_TAG,
    };
    return { tag, end: at + whole.length };
  }
  return null;
}
