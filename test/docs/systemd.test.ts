import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseFlags } from "../../src/cli/flags.ts";
import { DAMAS, temporaryFolder } from "../support/server.ts";

const PAGE = readFileSync(join(import.meta.dirname, "../../docs/self-hosting.md"), "utf8");
const UNIT = /```ini\n(.*?)```/s.exec(PAGE)?.[1] ?? "";
const [program = "", ...args] = /^ExecStart=(.*)/m.exec(UNIT)?.[1]?.split(" ") ?? [];

const hasSystemd = Boolean(process.env.CI) || spawnSync("systemd-analyze", ["--version"]).status === 0;

/** What systemd has to say of a unit. A line that it would ignore is only a warning, with status 0. */
function verify(unit: string): { status: number | null; complaints: string[] } {
  const file = join(temporaryFolder(), "damas.service");
  writeFileSync(file, unit.replace(program, DAMAS));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
  return { status, complaints: stderr.split("\n").filter((line) => line.includes("damas.service")) };
}

test.runIf(hasSystemd)("systemd accepts the unit of self-hosting.md, and would notice a slip in it", () => {
  expect(verify(UNIT)).toEqual({ status: 0, complaints: [] });
  expect(verify(UNIT.replace("Restart=", "Restrat=")).complaints).toHaveLength(1);
});

test("the unit's flags are the command's", () => {
  expect(parseFlags(args, {})).toMatchObject({ ok: true, value: { data: "/var/lib/damas" } });
});
