import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { TEXTS } from "../../src/features/person/texts.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import { type Server, temporaryFolder } from "../support/server.ts";
import { serve } from "./process.ts";

const ANA = "anaanaanaanaanaanaanaana";
const args = ["--no-rate-limit"];

async function visit(server: Server, path: string, form?: Record<string, string>, secret = ANA) {
  const post = form && {
    method: "POST",
    body: new URLSearchParams({ nonce: randomToken(), seen: "999", ...form }),
  };
  const response = await fetch(server.url + path, { headers: { cookie: `damas=${secret}` }, ...post });
  return { status: response.status, path: new URL(response.url).pathname, text: await response.text() };
}

function filesOf(data: string, kind: string, ending = ".sqlite"): string[] {
  const names = readdirSync(join(data, "do", `damas-${kind}`));
  return names
    .filter((name) => /^\w{64}/.test(name) && name.includes(ending))
    .map((name) => `do/damas-${kind}/${name}`);
}

/** Runs a statement on a stopped server's file. Closing it moves the write-ahead log into the file. */
function run(path: string, sql = "SELECT count(*) FROM sqlite_master"): void {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

const DAMAGE = [
  (path: string) => writeFileSync(path, Buffer.alloc(statSync(path).size, "garbage")),
  (path: string) => truncateSync(path, statSync(path).size / 2),
  (path: string) => run(path, "UPDATE format SET version = 99"),
];

test("an overwritten, a halved and a future-dated match each cost only their own card, and a damaged list stops no match", async () => {
  const data = temporaryFolder();
  let server = await serve({ data, args });
  const broken: string[] = [];
  for (const _ of DAMAGE) broken.push((await visit(server, "/m", { name: "Ana" })).path);
  const files = filesOf(data, "Match").filter((file) => file.endsWith(".sqlite"));
  const players = filesOf(data, "Player").filter((file) => file.endsWith(".sqlite"));
  const sound = (await visit(server, "/m", { name: "Ana", opponent: "self" })).path;
  await server.stop();
  for (const [index, file] of files.entries()) {
    run(join(data, file));
    DAMAGE[index]?.(join(data, file));
  }

  server = await serve({ data, args });
  const feed = /\/feed\/\w+/.exec((await visit(server, "/settings")).text)?.[0] ?? "";
  for (const path of ["/", "/next", feed, "/games.pdn", "/"]) {
    const { status, text } = await visit(server, path);
    expect(status, path).toBe(200);
    if (path === "/") expect(text.split(TEXTS.en.home.failed.name)).toHaveLength(4);
    if (path === "/" || path === "/games.pdn")
      for (const each of [sound, ...broken]) expect(text).toContain(each);
  }
  expect((await visit(server, "/erase", {})).text).toContain(TEXTS.en.home.notes.erasing);
  expect((await visit(server, `${sound}/game.pdn`)).text).not.toContain("Ana");
  for (const file of files)
    expect(server.output()).toContain(`"class":"Match","id":"${file.slice(-71, -7)}","file":"${file}"`);
  for (const path of broken) expect(server.output()).not.toContain(path.slice(3));
  await server.stop();

  for (const file of players) {
    run(join(data, file));
    DAMAGE[0]?.(join(data, file));
  }
  server = await serve({ data, args });
  expect((await visit(server, "/")).text).toContain(TEXTS.en.home.incomplete);
  expect((await visit(server, "/m", {})).status).toBe(200);
  const invited = (await visit(server, "/m", {}, "benbenbenbenbenbenbenben")).path;
  expect((await visit(server, `${invited}/join`, {})).status).toBe(200);
  await visit(server, `${sound}/resign`, { side: "red" });
  const rematch = await visit(server, `${sound}/offers/rematch`, { version: "0" });
  expect([rematch.status, rematch.path === sound]).toEqual([200, false]);
  expect(server.output()).toContain(`"file":"${players[0]}"`);
});

test("thirty erased messages and a name leave the match's files, and the opponent's stay", async () => {
  const server = await serve({ args });
  const { path } = await visit(server, "/m", { name: "secret-name" });
  await visit(server, `${path}/join`, {}, "benbenbenbenbenbenbenben");
  for (let count = 0; count < 30; count++) {
    await visit(server, `${path}/messages`, { message: `secret-${count} ${"x".repeat(count * 9 + 1)}` });
    if (count % 3 === 0)
      await visit(server, `${path}/messages`, { message: `kept-${count} here` }, "benbenbenbenbenbenbenben");
  }
  const found = (pattern: RegExp): number =>
    new Set(
      filesOf(server.data, "Match").flatMap(
        (file) => readFileSync(join(server.data, file), "latin1").match(pattern) ?? [],
      ),
    ).size;
  expect(found(/secret-\w+ |secret-name/g)).toBe(31);
  await visit(server, `${path}/erase`, {});
  expect((await visit(server, path)).text).toContain("kept-27");
  await server.stop();
  expect([found(/secret-/g), found(/kept-\d+ /g)]).toEqual([0, 10]);
});
