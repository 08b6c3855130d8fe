import { makeFen } from "../rules/fen.ts";
import { type Game, lineOf, startOf } from "../rules/game.ts";
import { START, samePosition } from "../rules/position.ts";
import { GLYPH_SIGNS } from "./notes.ts";
import type { PdnResult } from "./record.ts";
import { type GameTree, type Line, treeOf } from "./tree.ts";

/** A game that was played here. */
export interface GameRecord {
  readonly game: Game;
  readonly red: string | null;
  readonly black: string | null;
  readonly date: Date;
  readonly result: PdnResult;
  readonly event?: string;
  readonly site?: string;
  readonly round?: string | number | undefined;
  /** Any others. */
  readonly tags?: Readonly<Record<string, string>>;
}

/** Any game, as a file holds it. */
export interface PdnGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly result: PdnResult;
  /** Null if its tags give no position of ours. They are then written as they came. */
  readonly tree: GameTree | null;
}

const LINE_WIDTH = 79;
const UNKNOWN = "?";

export function makePdn({
  game,
  red,
  black,
  date,
  result,
  event,
  site,
  round,
  tags: others,
}: GameRecord): string {
  const tags = {
    Event: event || UNKNOWN,
    Site: site || UNKNOWN,
    Date: makeDate(date),
    ...(round !== undefined && { Round: String(round) }),
    Black: red || UNKNOWN,
    White: black || UNKNOWN,
    ...others,
  };
  return writePdn({ tags, result, tree: treeOf(startOf(game), lineOf(game)) });
}

/** One game in PDN 3.0. It ends in a blank line, so that games can be joined into a collection. */
export function writePdn({ tags, result, tree }: PdnGame): string {
  const derived = tree ? /^(result|gametype|setup|fen)$/i : /^result$/i;
  const all = [
    ...Object.entries(tags).filter(([name]) => !derived.test(name)),
    ["Result", result],
    ...(tree ? [["GameType", "21"]] : []),
    ...(tree && !samePosition(tree.start, START)
      ? Object.entries({ SetUp: "1", FEN: makeFen(tree.start) })
      : []),
  ];
  const moves = tree
    ? [...comment(tree.comment, false), ...wordsOf(tree.line, tree.start.turn === "red" ? 0 : 1, false)]
    : [];
  // PDN 3.0 ends every game with `*`, and leaves the result to the tag.
  return `${all.map(makeTag).join("\n")}\n\n${wrap([...moves, "*"]).join("\n")}\n\n`;
}

function makeTag([name = "", text = ""]: readonly string[]): string {
  const oneLine = text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim()
    .toWellFormed();
  const quoted = oneLine
    .replaceAll('"', "''")
    .replaceAll("\\", "\\\\")
    .replace(/\P{ASCII}/gu, respell);
  return `[${name.replace(/\P{ASCII}/gu, respell).replace(/[^\p{L}\d_]/gu, "")} "${quoted}"]`;
}

const UTF8 = new TextEncoder();

/** CheckerBoard takes the bytes 0x93 and 0x94 for quotes, and loses games after a tag that has one. */
function respell(character: string): string {
  const spellings = [character, character.normalize("NFD"), character.toLowerCase(), character.toUpperCase()];
  const safe = spellings.find((spelling) =>
    UTF8.encode(spelling).every((byte) => byte !== 0x93 && byte !== 0x94),
  );
  return safe ?? (/\p{Pd}/u.test(character) ? "-" : UNKNOWN);
}

function makeDate(date: Date): string {
  return Number.isNaN(date.getTime()) ? "????.??.??" : date.toISOString().slice(0, 10).replaceAll("-", ".");
}

/** `first` counts plies from Red's first move. */
function wordsOf(line: Line, first: number, inVariation: boolean): string[] {
  return line.flatMap(({ text, before, after, glyphs = [], variations = [] }, index) => {
    const ply = first + index;
    const previous = line[index - 1];
    const resumes = !previous || previous.after || previous.variations || before;
    const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : resumes ? `${(ply + 1) / 2}... ` : "";
    const strength = GLYPH_SIGNS[(glyphs[0] ?? 0) - 1] ?? "";
    return [
      number + [...comment(before, inVariation), text + strength].join(" "),
      ...glyphs.slice(strength ? 1 : 0).map((glyph) => `$${glyph}`),
      ...comment(after, inVariation),
      ...variations.flatMap((variation) => bracketed(wordsOf(variation, ply, true))),
    ];
  });
}

function bracketed(words: readonly string[]): string[] {
  return words.map(
    (word, index) => (index === 0 ? "(" : "") + word + (index === words.length - 1 ? ")" : ""),
  );
}

/**
 * PDN has no escape for a brace, and CheckerBoard ends a variation at the first `)`, even in a comment. Readers take
 * one line break for wrapping, so ours are written as two.
 */
function comment(text: string | undefined, inVariation: boolean): string[] {
  if (!text) return [];
  const safe = text.replace(inVariation ? /[{}()]/g : /[{}]/g, (mark) => ("{(".includes(mark) ? "[" : "]"));
  return [
    `{${safe
      .replace(/[^\P{Cc}\n]/gu, " ")
      .replace(/\n+/g, "\n\n")
      .toWellFormed()}}`,
  ];
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= LINE_WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
