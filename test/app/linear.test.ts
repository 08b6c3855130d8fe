// One request that takes seconds to parse keeps every player waiting, so all parsing must be linear.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { analyse, type Literal } from "scslre";
import { describe, expect, test, vi } from "vitest";
import { parseAst } from "vitest/node";
import { unpackTree } from "../../src/checkers/pdn/packed.ts";
import { parsePath } from "../../src/checkers/pdn/tree.ts";
import { parseFen } from "../../src/checkers/rules/fen.ts";
import { lineIn, parseMove } from "../../src/checkers/rules/notation.ts";
import { START } from "../../src/checkers/rules/position.ts";
import { parseProgress } from "../../src/features/learn/domain/progress.ts";
import { readNameList } from "../../src/features/tournament/name-list.ts";
import { TOKEN } from "../../src/platform/tokens.ts";
import { acceptedLang, secretsOf } from "../../src/web/context.ts";
import { settingsOf } from "../../src/web/cookies.ts";
import { plain } from "../../src/web/schemas.ts";
import { onlyGameIn } from "../checkers/pdn/games.ts";

const SOURCE = join(import.meta.dirname, "../../src");

/** What may be put into a pattern outside pdn/, by the name of its variable. */
const INSERTED = { TOKEN, name: "cookie" };

function regexesIn(file: string, code: string): Literal[] {
  const found: Literal[] = [];
  const visit = (node): void => {
    if (node.regex) found.push({ source: node.regex.pattern, flags: node.regex.flags });
    if (node.callee?.name === "RegExp" && !/^checkers.pdn./.test(file)) {
      const [{ quasis, expressions }, flags] = node.arguments;
      if (!quasis || !expressions.every(({ name }) => name in INSERTED))
        throw new Error(`${file} builds a regex that this test can't read`);
      const parts = quasis.map(({ value }, at) => value.cooked + (INSERTED[expressions[at]?.name] ?? ""));
      found.push({ source: parts.join(""), flags: flags?.value ?? "" });
    }
    for (const key in node) if (node[key] && typeof node[key] === "object") visit(node[key]);
  };
  visit(parseAst(code, { lang: file.endsWith("x") ? "tsx" : "ts" }));
  return found;
}

/** The reader of PDN puts its patterns together from many parts, as it loads. */
async function regexesOfPdn(): Promise<Literal[]> {
  vi.resetModules();
  const built = vi.spyOn(globalThis, "RegExp");
  try {
    await import("../../src/checkers/pdn/read.ts");
    return built.mock.calls.map(([source, flags = ""]) => ({ source: String(source), flags }));
  } finally {
    built.mockRestore();
  }
}

function superLinear(regexes: readonly Literal[]): string[] {
  return regexes.filter((regex) => analyse(regex).reports.length > 0).map(({ source }) => source);
}

describe("no regex is super-linear", () => {
  test("the check finds one that is, as a literal or built", () => {
    const code = `text.replace(/,+\\s*$/, ""); new RegExp(\`^(0+)+\${TOKEN}\`); /^,+\\s*$/;`;
    expect(superLinear(regexesIn("sample.ts", code))).toEqual([String.raw`,+\s*$`, `^(0+)+${TOKEN}`]);
    expect(() => regexesIn("sample.ts", "new RegExp(pattern)")).toThrow("can't read");
  });

  test("among those written in src", () => {
    const regexes = globSync("**/*.{ts,tsx}", { cwd: SOURCE }).flatMap((file) =>
      regexesIn(file, readFileSync(join(SOURCE, file), "utf8")),
    );
    expect(regexes.length).toBeGreaterThan(100);
    expect(superLinear(regexes)).toEqual([]);
  });

  test("among those that the reader of PDN builds", async () => {
    const regexes = await regexesOfPdn();
    expect(regexes.length).toBeGreaterThan(30);
    expect(superLinear(regexes)).toEqual([]);
  });
});

/** Long enough that work which grew with the square of it would outlast the test's time limit. */
function flood(unit: string): string {
  return unit.repeat(1_000_000 / unit.length);
}

describe("a parser gets through a flood", () => {
  test.each([",", " ", ", ", "\n"])("names, of %j", (unit) => {
    expect(readNameList(`Ana\nBea${flood(unit)}x`).names[0].name).toBe("Ana");
  });

  test.each(["1", "1x", " "])("a move, a FEN and a puzzles cookie, of %j", (unit) => {
    expect(parseMove(START, `${flood(unit)}?`)).toMatchObject({ fault: { reason: "unreadable_move" } });
    expect(parseFen(`B:W${flood(unit)}?`)).toMatchObject({ fault: { reason: "fen_unreadable" } });
    expect(parseProgress(`1.1.${flood(unit)}?`)).toEqual(parseProgress(""));
  });

  test.each(["1", "1.", ", "])("a line and a path, of %j", (unit) => {
    expect(lineIn(`${flood(unit)} 11-15`).at(-1)).toBe("11-15");
    expect(parsePath(`${flood(unit)}?`)).toBeNull();
  });

  test.each([" ", "\u200b", "\u202e "])("plain text, of %j", (unit) => {
    expect(plain(`${flood(unit)}a`).at(-1)).toBe("a");
  });

  test.each([" ", ",", ";"])("cookies and languages, of %j", async (unit) => {
    const secret = "a".repeat(24);
    const app = new Hono().get("/", (c) => c.json([secretsOf(c), settingsOf(c).numbers]));
    const Cookie = `a=${flood(unit)}b; damas=${secret}; damas-settings=numbers=1`;
    expect(await (await app.request("/", { headers: { Cookie } })).json()).toEqual([[secret], true]);
    expect(acceptedLang(`fr${flood(unit)}x,es`)).toBe("es");
  });

  test("a packed tree, of glyphs, of variations, and of quotes in a comment that never ends", () => {
    expect(unpackTree(START, `Ko${flood("!1.")}`).tree.line[0].glyphs).toHaveLength(333_333);
    expect(unpackTree(START, `Ko${flood("(Lp)")}`).tree.line[0].variations).toHaveLength(250_000);
    expect(unpackTree(START, `Ko"${flood('\\"')}`)).toMatchObject({ whole: false });
  });
});

// limits.test.ts floods the scanner. A game's notes are too few for a flood, so here the work is counted.
test("a PDN footnote finds its mark without reading all the others", () => {
  const namesRead = (notes: number): number => {
    const normalize = vi.spyOn(String.prototype, "normalize");
    onlyGameIn(`1. 11-15 ${"(a)".repeat(notes)}${"\n\nb) Good".repeat(notes)}`);
    const { length } = normalize.mock.calls;
    normalize.mockRestore();
    return length;
  };
  expect(namesRead(200) / namesRead(100)).toBeCloseTo(2, 1);
});
