import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROWS } from "../../src/ui/board/geometry.ts";
import { type Server, startServer, temporaryFolder } from "../support/server.ts";
import { TEXTS } from "../support/texts.ts";
import { lastOf, SHORT_GAME, squaresOf } from "./games.ts";
import { Lynx, type Step } from "./lynx.ts";
import { startMatch } from "./match.ts";
import { findProgram } from "./programs.ts";

const t = TEXTS.en;
const LYNX = findProgram(["lynx"], "Install it to test Damas in a text browser.");
const W3M = findProgram(["w3m"], "Install it to test Damas in a text browser.");

let server: Server;
beforeAll(async () => {
  server = await startServer({ args: ["--no-rate-limit"] });
});
afterAll(() => server.stop());

/** Lynx may wrap a label at any space. */
function button(label: string): RegExp {
  return new RegExp(`\\(\\[(\\d+)\\]BUTTON\\)\\s+${label.replaceAll(" ", "\\s+")}`);
}

function picking(move: string): Step[] {
  const [from, next] = squaresOf(move);
  return [new RegExp(`\\[(\\d+)\\]\\([ *]\\)\\s+[rRbB]${from}\\b`), new RegExp(`\\(\\[(\\d+)\\]${next}\\)`)];
}

function typing(move: string): Step[] {
  return [
    { field: new RegExp(`${t.board.typeMove}\\s+\\[(\\d+)\\]`), text: move },
    button(`${t.board.play}\\n`),
  ];
}

/** Lynx wraps it over two lines. */
function personalLinkIn(page: string): string {
  const lines = /^ +(http:\S+\/seat\/\w+)\n +(\w+)\n/m.exec(page);
  if (!lines) throw new Error(`No whole personal link can be read in:\n${page}`);
  return lines.slice(1).join("");
}

describe.skipIf(!LYNX)("in lynx", () => {
  test.for(["accepted", "refused"])("a whole game is played with cookies %s", async (cookies) => {
    const red = new Lynx(LYNX ?? "", cookies === "accepted");
    const black = new Lynx(LYNX ?? "", cookies === "accepted");
    const redLink = personalLinkIn(await red.act(server.url, button(t.start.playFriend)));
    const invitation = redLink.replace(/\/seat.*/, "");
    const blackLink = personalLinkIn(await black.act(invitation, button(t.match.join)));
    const addressOf = (link: string): string => (cookies === "accepted" ? invitation : `${link}/play`);

    for (const [ply, move] of SHORT_GAME.entries()) {
      const page =
        ply % 2 === 0
          ? await red.act(addressOf(redLink), ...picking(move))
          : await black.act(addressOf(blackLink), ...typing(move));
      expect(page).toContain(t.game.moved({ kind: "you" }, lastOf(SHORT_GAME.slice(0, ply + 1))));
    }
    expect(await red.read(addressOf(redLink))).toContain(t.game.outcome("captured", { kind: "you" }));
    const lost = (await black.read(addressOf(blackLink))).replace(/\s+/g, " ");
    expect(lost).toContain(t.game.ending("captured", { kind: "you" }));
  });
});

const DUMPS = [
  { name: "lynx", program: LYNX, args: ["-dump", "-nolist", "-width=80", "-display_charset=utf-8"] },
  { name: "w3m", program: W3M, args: ["-dump", "-cols", "80", "-O", "utf-8"] },
];
/** Kings with a square to land on in every column, which makes each column as wide as it gets. */
const WIDEST = "B:W29,K30:B1,K17,K18,K19,K20,K13,K14,K15,K16,K10,K11";

for (const { name, program, args } of DUMPS) {
  test.skipIf(!program)(
    `${name} draws the board as a grid, and shows no tip that is meant for a tap`,
    async () => {
      const { red } = await startMatch(server, { fen: WIDEST });
      const url = `${server.url}${red.personalLink}/play`;
      const env = { HOME: temporaryFolder(), LANG: "C.UTF-8" };
      const { stdout } = await promisify(execFile)(program ?? "", [...args, url], { env });
      const lines = stdout.split("\n").filter((line) => /\.{8}/.test(line));
      const cells = lines.map((line) => [...line.matchAll(/\.{8}|(?:\(.{1,2}\) ?)?[rRbB+]?\d+/g)]);

      const numbers = cells.map((row) => row.map(([text]) => Number(/\d+$/.exec(text)?.[0]) || null));
      expect(numbers, stdout).toEqual(ROWS.red);
      for (const column of ROWS.red.keys()) {
        const middles = cells
          .flatMap((row) => row.slice(column, column + 1))
          .map((cell) => cell.index + cell[0].length / 2);
        expect(Math.max(...middles) - Math.min(...middles), stdout).toBeLessThanOrEqual(1.5);
      }
      for (const piece of ["B30", "b29", "R17", "r1 "]) expect(lines.join(" ")).toContain(piece);
      expect(stdout).not.toContain(t.board.tips.blocked);
    },
  );
}
