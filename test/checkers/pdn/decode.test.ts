import { expect, test } from "vitest";
import { onlyGameIn } from "./games.ts";

const FILE = '[Black "Peña"]\n[White "O’Hara"]\n\n1. 11–15\u00a023-19\n2. 15-11 *\n';
const GAME = { tags: { Black: "Peña", White: "O’Hara" }, moves: ["11-15", "23-19"], error: { line: 5 } };

const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];
const units = (text: string): number[] => [...text].map((character) => character.charCodeAt(0));
const utf16le = (text: string): number[] => units(text).flatMap((unit) => [unit & 0xff, unit >> 8]);
const utf16be = (text: string): number[] => units(text).flatMap((unit) => [unit >> 8, unit & 0xff]);
const windows1252 = (text: string): number[] => units(text.replace("’", "\x92").replace("–", "\x96"));

test.each<[string, number[]]>([
  ["UTF-8", utf8(FILE)],
  ["UTF-8 with a BOM", utf8(`\ufeff${FILE}`)],
  ["UTF-16LE with a BOM", utf16le(`\ufeff${FILE}`)],
  ["UTF-16BE with a BOM", utf16be(`\ufeff${FILE}`)],
  ["UTF-16LE without a BOM", utf16le(FILE)],
  ["UTF-16BE without a BOM", utf16be(FILE)],
  ["Windows-1252", windows1252(FILE)],
  ["Windows-1252 joined to UTF-8", [...windows1252(FILE.slice(0, 15)), ...utf8(`\ufeff${FILE.slice(15)}`)]],
  ["CRLF", utf8(FILE.replaceAll("\n", "\r\n"))],
  ["a lone CR", utf8(FILE.replaceAll("\n", "\r"))],
  ["Ctrl-Z and padding at the end", utf8(`${FILE}\x1a\0\0\0`)],
])("reads %s, and counts its lines", (_, bytes) => {
  expect(onlyGameIn(Uint8Array.from(bytes))).toMatchObject(GAME);
});
