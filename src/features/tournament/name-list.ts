import Papa from "papaparse";
import { fits, shortened } from "../../base/length.ts";
import type { Fault } from "../../platform/faults.ts";
import { NAME_LENGTH } from "../../ui/viewer.ts";
import { plain } from "../../web/schemas.ts";
import { sameName } from "./domain/names.ts";

// From a pasted list to the names in it. The table is public, so whatever isn't surely a name is left out.

export interface NameList {
  readonly names: readonly ListedName[];
  readonly leftOut: readonly LeftOut[];
  /** It is one line with one comma, which could be one person or two. */
  readonly doubtful: boolean;
}

export interface ListedName {
  /** From 1. */
  readonly line: number;
  readonly name: string;
}

export interface LeftOut {
  readonly line: number;
  readonly text: string;
  readonly why: "heading" | "email" | "other";
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A bullet, or a number as a list or a chat writes it. */
const MARKER = /^(?:[-–—*•·] ?|#?\(?\d{1,3}(?:[.):º°]-? ?| ?[-–—] ?| ))(?=\p{L})/u;
/** Dates in words or figures, an aside that has a digit, phone numbers, and whatever has three digits running. */
const NUMBERS = [
  /\b\d\d?(?: de |[ ./-])\p{L}{3,10}\.?(?: de |[ ./-])\d{2,4}/gu,
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d\d?\b(?:,? \d{4})?/gi,
  /\([^()\d]{0,20}\d[^()]{0,20}\)/g,
  /\+?\d{1,4}(?:[ ./-]\d{1,4}){2,5}/g,
  /[^ ]{0,20}\d{3}[^ ]{0,20}/g,
];

const ADDRESS = /[^\s<>(),;|"]{1,80}@[^\s<>(),;|"]{1,200}|https?:\/\/\S{1,200}/g;
/** Far more than any line of a register. The patterns above read no further. */
const LONGEST_CELL = 300;

const GIVEN = /^(?:first|given|fore) ?names?$|^nombres?(?: de pila)?$/;
const FAMILY = /^(?:last|family|sur) ?names?$|^(?:primer |segundo )?apellidos?(?: \d)?$/;
const WHOLE =
  /^(?:(?:full|student|pupil|player)(?:.s)? )?names?$|^(?:nombres? (?:completo|y apellidos?|del? .*)|apellidos?,? (?:y )?nombres?|(?:student|pupil|player|entrant|alumn[oa]|estudiante|jugadora?|participante)(?:e?s|\/a)?)$/;
const OTHER =
  /^(?:e-?mail|correo|rating|elo|class|clase|curso|grupo|club|school|colegio|phone|tel|age|edad|id|dob|birth|fecha|date)\b/;
/** Words that make a first line the list's title. */
const TITLE =
  /:$|\b(?:open|cup|copa|tournament|torneo|league|liga|class|clase|curso|grupo|lista?|entrants|participantes|sign-?up)\b/i;

export function readNameList(text: string): NameList {
  const lines = text
    .normalize()
    .replace(/^\ufeff/, "")
    .split(/\r\n|[\r\n\u2028]/)
    .map((line) => (/^sep=.$/.test(line.trim()) ? "" : line.trimEnd()));
  const leftOut: LeftOut[] = [];
  const delimiter = ["\t", ";", "|"].find((each) => lines.some((line) => line.includes(each))) ?? ",";
  const rows = rowsOf(lines, delimiter);

  const header = rows.slice(0, 5).findIndex(isHeader);
  const start =
    header >= 0
      ? header + 1
      : rows.findIndex((row, at) => at === rows.length - 1 || !isTitle(row, rows[at + 1]));
  for (const { line, cells } of rows.slice(0, Math.max(0, start)))
    leftOut.push({ line, text: cells.filter(Boolean).join(" "), why: "heading" });

  const total =
    rows.length > 2 &&
    /^(?:total(?:es)?|sum|suma)\b/i.test(rows.at(-1)?.cells.find(Boolean) ?? "") &&
    rows.pop();
  if (total) leftOut.push({ line: total.line, text: total.cells.join(" ").trim(), why: "other" });
  const body = rows.slice(Math.max(0, start)).map((row) => cleaned(row, leftOut));
  const named = header >= 0 ? columnsNamedIn(rows[header]?.cells ?? []) : [];
  const columns = named.length > 0 ? named : guessColumns(body);
  // "García, Ana" is how a person writes one name, and "Ana,García" how a program writes two columns.
  const typed = (row: Row): boolean =>
    delimiter === "," && header < 0 && (lines[row.line - 1] ?? "").includes(", ");

  const names = body.flatMap((row) => {
    const [{ line }, words] = [row, row.cells.filter(Boolean)];
    const record = leftOut.filter((each) => each.line === line);
    const alone = body.length === 1 && header < 0;
    if (words.length > 1 && (alone || typed(row)) && isRunOfNames(words, record, delimiter, alone))
      return words.map((name) => ({ line, name }));

    const taken = typed(row) ? words.slice(0, 2) : columns.flatMap((column) => row.cells[column] || []);
    const parts = taken.length === 0 && named.length === 0 ? words.slice(0, 1) : taken;
    for (const word of words) if (!parts.includes(word)) leftOut.push({ line, text: word, why: "other" });
    return parts.length > 0 ? { line, name: parts.join(typed(row) ? ", " : " ") } : [];
  });
  const doubtful =
    body.length === 1 &&
    delimiter === "," &&
    body[0]?.cells.length === 2 &&
    body[0].cells.every(Boolean) &&
    leftOut.length === 0;
  return { names, leftOut: leftOut.sort((a, b) => a.line - b.line), doubtful };
}

/** A list that has been previewed has one name on each line, as it is to be shown. */
export function namesOnLines(text: string): ListedName[] {
  return text
    .split(/\r\n|[\r\n\u2028]/)
    .flatMap((line, at) => (plain(line) ? { line: at + 1, name: plain(line) } : []));
}

function holdsAddress(text: string): boolean {
  return /\S@\S/.test(text);
}

/** The rows that have anything in them. */
function rowsOf(lines: readonly string[], delimiter: string): Row[] {
  // A mail program writes `"García, Ana" <ana@example.org>, …`, which is CSV once the address is a cell of its own.
  const text = lines
    .join("\n")
    .replace(/ ?<([^<>\s]{1,300})>/g, `${delimiter}$1`)
    .replaceAll(`${delimiter} "`, `${delimiter}"`);
  const parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A quote that is never closed would swallow the rest of the list, so it is part of a name.
  const alone = (line: string): string[] => {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: "\n" });
    return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
  };
  const data = parsed.errors.length > 0 ? text.split("\n").map(alone) : parsed.data;
  let next = 1;
  return data.flatMap((raw) => {
    const line = next;
    next += raw.join().split("\n").length;
    const cells = raw.map((cell) => plain(cell.slice(0, LONGEST_CELL)));
    return cells.some(Boolean) ? { line, cells } : [];
  });
}

function headingIn(cell: string): string {
  return cell.toLowerCase().replace(/[_*:]/g, " ").trim();
}

function isHeader({ cells }: Row): boolean {
  const headings = cells.map(headingIn);
  return (
    headings.some((each) => GIVEN.test(each) || FAMILY.test(each) || WHOLE.test(each)) ||
    headings.filter((each) => OTHER.test(each) && !/[\d@]/.test(each)).length > 1
  );
}

function isTitle({ line, cells }: Row, next: Row | undefined): boolean {
  const words = cells.filter(Boolean);
  const [text = ""] = words;
  const apart = next !== undefined && next.line > line + 1 && text.split(" ").length > 3;
  // A year is a title's, unless the next line has figures too, as in a list with dates of birth.
  const dated =
    /\b(?:19|20)\d\d\b/.test(text) &&
    !/\d{3}/.test(next?.cells.join() ?? "") &&
    !/[./-]\d{4}|\d{4}[./-]\d\d[./-]/.test(text);
  return (
    words.length === 1 &&
    !holdsAddress(text) &&
    !MARKER.test(text) &&
    (apart || dated || TITLE.test(text) || !fits(text, NAME_LENGTH))
  );
}

/** The given name first. */
function columnsNamedIn(cells: readonly string[]): number[] {
  const where = (pattern: RegExp): number[] =>
    cells.flatMap((cell, column) => (pattern.test(headingIn(cell)) ? column : []));
  const [first] = [...where(GIVEN), ...where(WHOLE)].filter(
    (column) => !/parent|guardian|tutor|[pm]adre|centro|equipo/i.test(cells[column] ?? ""),
  );
  return [...(first === undefined ? [] : [first]), ...where(FAMILY).slice(0, 2)];
}

/** The first column of words, and the one after it if the first looks like half a name. */
function guessColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const column = (at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
  const filled = rows.filter(({ cells }) => cells.some(Boolean)).length;
  const isWords = (at: number): boolean => column(at).filter((cell) => cell.length > 1).length >= filled / 2;
  const first = [...Array(Math.min(width, 50)).keys()].find(isWords) ?? 0;
  const whole = column(first).every((cell) => cell.includes(" "));
  const sameForAll = filled > 2 && new Set(column(first + 1)).size === 1;
  return !whole && !sameForAll && isWords(first + 1) ? [first, first + 1] : [first];
}

/** The row with its cells emptied of all but words. What goes is noted, except a list's own numbering. */
function cleaned({ line, cells }: Row, leftOut: LeftOut[]): Row {
  const note =
    (why: LeftOut["why"]) =>
    (text: string): string => {
      leftOut.push({ line, text, why });
      return "\n";
    };
  const hasWords = cells.some((cell) => /^[\p{L}\p{M} .,'’-]{2,}$/u.test(cell.replace(MARKER, "")));
  return {
    line,
    cells: cells.map((cell, column) => {
      const numbering = column === 0 && cells.length > 1 && /^\(?\d{1,3}[.)]?$/.test(cell);
      const text = NUMBERS.reduce(
        (rest, pattern) => rest.replace(pattern, note("other")),
        cell.replace(ADDRESS, note("email")),
      ).replace(MARKER, "");
      // What follows a name and its date or address is a remark, and no part of the name.
      const [name = "", ...remarks] = text
        .split("\n")
        .filter((part) => /[\p{L}\p{Extended_Pictographic}]/u.test(part));
      for (const remark of remarks) note("other")(plain(remark));
      const words = plain((name || text).replace(/\( *\)/g, "")).replace(
        /^[-–—,: ]{1,9}|[-–—,: ]{1,9}$/g,
        "",
      );
      // Beside a name, "5B" is a class. By itself, "2Pac" is a name.
      if (/[\p{L}\p{Extended_Pictographic}]/u.test(words) && !(hasWords && /\d/.test(words))) return words;
      if (words && !(numbering && hasWords)) note("other")(words);
      return "";
    }),
  };
}

/** Whether the cells of one line are several people, and not the parts of one. `record` is what else the line held. */
function isRunOfNames(
  words: readonly string[],
  record: readonly LeftOut[],
  delimiter: string,
  alone: boolean,
): boolean {
  const addresses = record.filter(({ why }) => why === "email").length;
  if (addresses > 1) return true;
  if (record.length > 0) return false;
  return words.length > 2 || (alone && (delimiter !== "," || words.every((word) => word.includes(" "))));
}

/** The first thing that would keep these names from being added, with its line. */
export function faultIn(
  names: readonly ListedName[],
  entered: readonly { readonly name: string | null }[],
  limit: number,
): Fault | null {
  if (names.length === 0) return { reason: "no_names" };
  if (names.length + entered.length > limit) return { reason: "tournament_full", limit };
  for (const [at, { line, name }] of names.entries()) {
    const reason =
      (holdsAddress(name) && "line_has_address") ||
      (!fits(name, NAME_LENGTH) && "line_too_long") ||
      (entered.some((other) => other.name !== null && sameName(name, other.name)) && "line_entered") ||
      (names.slice(0, at).some((other) => sameName(name, other.name)) && "line_repeated");
    if (reason) return { reason, line, text: shortened(name, NAME_LENGTH) };
  }
  return null;
}
