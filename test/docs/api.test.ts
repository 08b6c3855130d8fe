import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { Validator } from "@seriousme/openapi-schema-validator";
import { afterAll, beforeAll, expect, test } from "vitest";
import { HTTP_STATUSES } from "../../src/platform/faults.ts";
import { type Server, startServer } from "../support/server.ts";

const MANUAL = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

function blocks(language: string): string[] {
  return [...MANUAL.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, text]) => text ?? "",
  );
}

/** The words in backticks in one column of a section's table. */
function column(heading: string, index: number): string[] {
  const section = MANUAL.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";
  const cells = section.match(/^\|.*/gm)?.map((row) => row.split("|")[index + 1] ?? "") ?? [];
  return cells.flatMap((cell) => [...cell.matchAll(/`(.*?)`/g)].map(([, word]) => word ?? ""));
}

test("the manual's commands play a whole game, and print what it says", async () => {
  const script = blocks("sh").join("echo ~~~\n").replaceAll("http://localhost:8787", server.url);
  // No proxy or curl setting of the machine comes along.
  const { stdout, stderr } = await promisify(execFile)("sh", ["-eu", "-c", script], {
    env: { PATH: process.env.PATH, HOME: server.data },
  });
  expect(stderr).toBe("");
  expect(blocks("text")).toHaveLength(5);
  expect(stdout.split("~~~\n").map((text) => text.trim())).toEqual(blocks("text").map((text) => text.trim()));
});

test("the manual lists every route, option, field and error code", async () => {
  interface Schema {
    readonly properties: object;
  }
  type Operation = { requestBody?: { content: Record<string, { schema: Schema }> } };
  const { paths, components } = (await (await fetch(`${server.url}/api/v1/openapi.json`)).json()) as {
    paths: Record<string, Record<string, Operation>>;
    components: { schemas: { Match: Schema; Tournament: Schema } };
  };
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  const options = paths["/matches"]?.post?.requestBody?.content["application/json"]?.schema.properties ?? {};
  expect(column("Routes", 0).toSorted()).toEqual(routes.toSorted());
  expect(column("Options", 0).toSorted()).toEqual(Object.keys(options).toSorted());
  expect(column("A match", 0).toSorted()).toEqual(
    Object.keys(components.schemas.Match.properties).toSorted(),
  );
  expect(column("A tournament", 0).toSorted()).toEqual(
    Object.keys(components.schemas.Tournament.properties).toSorted(),
  );
  expect(column("Errors", 1)).toEqual(Object.keys(HTTP_STATUSES));
  for (const [code, status] of Object.entries(HTTP_STATUSES))
    expect(MANUAL).toMatch(new RegExp(`^\\| ${status} +\\| \`${code}\` `, "m"));
});

test("the description passes a validator of OpenAPI 3.1, which refuses it with a part missing", async () => {
  const description = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  const validator = new Validator();
  expect([await validator.validate(description), validator.version]).toEqual([{ valid: true }, "3.1"]);
  expect(await new Validator().validate({ ...description, info: {} })).toMatchObject({ valid: false });
});

test("the manual's bot joins, answers each move, and stops at the end", async () => {
  const call = async (path: string, key = "", body?: object) => {
    const init = {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    };
    return (await fetch(`${server.url}/api/v1/matches${path}`, init)).json();
  };
  const { match, key } = await call("", "", { draws: "tournament" });
  const [script = ""] = blocks("js");
  const bot = promisify(execFile)(
    process.execPath,
    ["--input-type=module", "-e", script, "bot.mjs", match.url],
    { env: {} },
  );
  let seen = match;
  while (!seen.result) {
    const move = { move: seen.legalMoves[0], version: seen.version };
    seen = await (seen.turn === "red" ? call(`/${match.id}/moves`, key, move) : call(`/${match.id}`, key));
  }
  expect([(await bot).stdout, seen.players.black]).toEqual([
    `${seen.result.winner ?? "No one"} won.\n`,
    { name: "Bot" },
  ]);
  expect(seen.moves.length).toBeGreaterThan(10);
});
