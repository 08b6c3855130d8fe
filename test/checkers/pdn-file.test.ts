import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_PDN_BYTES } from "../../src/checkers/pdn/read.ts";
import type { ImportedGame } from "../../src/checkers/pdn/record.ts";
import { openPdnFiles } from "../../src/checkers/pdn-file.ts";
import { SEED } from "./rules/arbitrary.ts";
import { faultOf, unwrap } from "./rules/diagram.ts";

const FILE = '[Black "Peña"]\n[White "O’Hara"]\n\n1. 11–15\u00a023-19\n2. 15-11 *\n';
const GAME = { tags: { Black: "Peña", White: "O’Hara" }, moves: ["11-15", "23-19"], error: { line: 5 } };

const utf8 = (text: string): Buffer => Buffer.from(text);
const utf16le = (text: string): Buffer => Buffer.from(text, "utf16le");
const utf16be = (text: string): Buffer => utf16le(text).swap16();
const windows1252 = (text: string): Buffer =>
  Buffer.from(text.replace("’", "\x92").replace("–", "\x96"), "latin1");

const WITH_A_BOM = {
  "UTF-8 with a BOM": (text: string) => utf8(`\ufeff${text}`),
  "UTF-16LE with a BOM": (text: string) => utf16le(`\ufeff${text}`),
  "UTF-16BE with a BOM": (text: string) => utf16be(`\ufeff${text}`),
};
const ENCODINGS = {
  ...WITH_A_BOM,
  "UTF-8": utf8,
  "UTF-16LE": utf16le,
  "UTF-16BE": utf16be,
  "Windows-1252": windows1252,
};

async function atOnce<Value>(steps: Generator<void, Value>): Promise<Value> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const open = (...files: Uint8Array[]) => openPdnFiles(files, atOnce);

async function gamesIn(bytes: Uint8Array): Promise<ImportedGame[]> {
  return [...unwrap(await open(bytes))];
}

describe.each(Object.entries(ENCODINGS))("a file in %s", (_, encode) => {
  test.each(["\n", "\r\n", "\r"])("is read, and its lines that end in %j are counted", async (end) => {
    expect(await gamesIn(encode(FILE.replaceAll("\n", end)))).toMatchObject([GAME]);
  });

  test("may be all ASCII", async () => {
    expect(await gamesIn(encode("1. 11-15"))).toMatchObject([{ moves: ["11-15"] }]);
  });

  test("may have its only accent far from its start", async () => {
    const games = await gamesIn(encode(`1. 11-15 *${"\n".repeat(300_000)}[Black "José"] 1. 9-13 *`));
    expect(games.at(-1)?.tags).toEqual({ Black: "José" });
  });

  test("may end in Ctrl-Z", async () => {
    expect(await gamesIn(encode(`${FILE.padEnd(200)}\x1a`))).toMatchObject([GAME]);
  });
});

test.each(Object.entries(WITH_A_BOM))("%s may open with a long note in any script", async (_, encode) => {
  const comment = "西洋跳棋😀".repeat(1000);
  expect(await gamesIn(encode(`{${comment}} 1. 11-15`))).toMatchObject([{ tree: { comment } }]);
});

test.each([
  ["a PNG", Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0x31, 0x2d, 0x35])],
  ["a PDF", utf8("%PDF-1.7\n1. 11-15")],
  ["RTF", utf8("{\\rtf1 1. 11-15}")],
  ["any binary", Uint8Array.from({ length: 2000 }, (_, index) => (index * 37) % 251)],
])("%s is not a PDN file", async (_, bytes) => {
  expect(faultOf(await open(bytes))).toEqual({ reason: "pdn_not_text" });
});

test("any bytes are refused, or give a game", async () => {
  const holds = fc.asyncProperty(fc.uint8Array({ maxLength: 200, size: "max" }), async (bytes) => {
    const games = await open(bytes);
    expect(!games.ok || [...games.value].length > 0).toBe(true);
  });
  await fc.assert(holds, { seed: SEED, numRuns: 300 });
});

test("a file may have 4 MiB and no more", async () => {
  const file = "1. 11-15".padEnd(MAX_PDN_BYTES);
  expect(await gamesIn(utf8(file))).toMatchObject([{ moves: ["11-15"] }]);
  expect(faultOf(await open(utf8(`${file} `)))).toEqual({ reason: "pdn_too_large" });
});

test("each of several files has its own encoding, and one that is refused refuses all", async () => {
  expect([...unwrap(await open(windows1252(FILE), utf16be(FILE)))]).toMatchObject([GAME, GAME]);
  expect(faultOf(await open(utf8(FILE), utf8("")))).toEqual({ reason: "pdn_no_game" });
});
