import { existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { checkFolder } from "../../src/cli/data/check.ts";
import { inspect } from "../../src/cli/data/files.ts";
import { checkFormats, readFormats } from "../../src/cli/data/formats.ts";
import { DAMAS, temporaryFolder } from "../support/server.ts";
import { createMatch, playMove, readMatch } from "./api.ts";
import { alter, matchFile } from "./folder.ts";
import { damas, serve } from "./process.ts";

const FORMATS = readFormats(join(DAMAS, "../../dist"));

test("the build knows the format of every class in wrangler.toml", async () => {
  const classes = readFileSync(join(DAMAS, "../../wrangler.toml"), "utf8").match(/(?<=class_name = ")\w+/g);
  expect(Object.keys(FORMATS)).toEqual(classes);
  const { url, data } = await serve();
  const { match } = await createMatch(url);
  expect(inspect(matchFile(data, match.id))).toEqual({ state: "sound", format: FORMATS.Match });
  expect(FORMATS).toMatchObject({ PushKeys: 1, Importer: 0 });
});

test("check counts the matches, and names each kind of damage", async () => {
  const server = await serve();
  const { data } = server;
  const files: string[] = [];
  while (files.length < 5) files.push(matchFile(data, (await createMatch(server.url)).match.id));
  await fetch(`${server.url}/m/${"a".repeat(24)}`);
  expect(await damas(["check", "--data", data])).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^5 matches in .*No file is damaged.\n$/s),
  });
  await server.stop();

  const [overwritten = "", halved = "", garbled = "", later = ""] = files;
  for (const file of files) alter(file);
  writeFileSync(overwritten, "rubbish".repeat(1000));
  truncateSync(halved, statSync(halved).size / 2);
  alter(garbled, "UPDATE log SET events = substr(events, 2)");
  alter(later, "UPDATE format SET version = 99");
  const { status, out } = await damas(["check", "--data", data], { LC_ALL: "es_ES" });
  expect([status, out.split("\n")[0]]).toEqual([1, `1 partida en ${data}`]);
  expect(out.match(/(?<=^Dañado: ).*/gm)?.sort()).toEqual([overwritten, halved, garbled].sort());
  expect(out).toContain(`posterior al que lee esta versión: ${later}`);
  // Damage to some matches keeps no server from starting.
  expect((await fetch(`${(await serve({ data })).url}/healthz`)).status).toBe(200);
});

test("a later release's folder is refused at the start, by its mark or by its files", async () => {
  const server = await serve();
  const { data } = server;
  const { match } = await createMatch(server.url);
  await server.stop();
  expect(readFormats(data)).toEqual(FORMATS);

  for (const kind of ["Player", "Unheard"]) {
    writeFileSync(join(data, "formats.json"), JSON.stringify({ ...FORMATS, [kind]: 99 }));
    await expect(serve({ data })).rejects.toThrow(
      `1: damas: ${data} is from a later release of Damas: it has ${kind}`,
    );
  }
  rmSync(join(data, "formats.json"));
  alter(matchFile(data, match.id), "UPDATE format SET version = 99");
  await expect(serve({ data })).rejects.toThrow(
    `Match in format 99, and this release reads up to ${FORMATS.Match}`,
  );
});

test("a file that can't be opened keeps no server from starting, and check names it", () => {
  const data = temporaryFolder();
  const file = matchFile(data, "a");
  mkdirSync(file, { recursive: true });
  expect(checkFormats(data, FORMATS).ok).toBe(true);
  expect(checkFolder(data, FORMATS)).toMatchObject({
    fault: { cause: expect.stringContaining(basename(file)) },
  });
});

test("delete removes one match, with the server running or stopped, and others play on", async () => {
  const server = await serve({ args: ["--no-rate-limit"] });
  const { url, data } = server;
  const [abusive, other] = [await createMatch(url), await createMatch(url)];
  let done = false;
  const deleted = damas(["delete", abusive.match.url, "--data", data]).finally(() => {
    done = true;
  });
  while (!done) await readMatch(url, other.match.id);
  expect(await deleted).toMatchObject({ status: 0, out: expect.stringContaining(abusive.match.id) });
  expect(existsSync(matchFile(data, abusive.match.id))).toBe(false);
  await expect(readMatch(url, abusive.match.id)).rejects.toThrow("404");
  expect((await playMove(url, other)).match.moves).toHaveLength(1);
  expect(await damas(["delete", abusive.match.id, "--data", data])).toMatchObject({
    status: 1,
    err: expect.stringContaining("Nothing in"),
  });

  await server.stop();
  expect((await damas(["delete", other.match.id, "--data", data])).status).toBe(0);
  expect((await damas(["check", "--data", data])).out).toMatch(/^0 matches/);
});
