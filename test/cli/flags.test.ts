import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { parseArguments, parseFlags } from "../../src/cli/flags.ts";
import { damas } from "./process.ts";

describe("parsing", () => {
  test("with no flags it serves this machine on 8787, with limits, from the user's data folder", () => {
    expect(parseFlags([], { XDG_DATA_HOME: "/share" })).toEqual({
      ok: true,
      value: { port: 8787, host: "127.0.0.1", data: "/share/damas", rateLimit: true },
    });
  });

  test("every flag is read, with a space or an equals sign", () => {
    const args = "--port=80 --host [::1] --data here --public-url https://Damas.example:443/ --no-rate-limit";
    expect(parseFlags(args.split(" "), { DAMAS_ENGINE_NODES: "500" })).toEqual({
      ok: true,
      value: {
        port: 80,
        host: "::1",
        data: resolve("here"),
        publicUrl: "https://damas.example",
        rateLimit: false,
        engineNodes: "500",
      },
    });
  });

  test.each([
    ["--prot 1", { code: "unknown_flag", flag: "--prot" }],
    ["--constructor", { code: "unknown_flag", flag: "--constructor" }],
    ["serve", { code: "unknown_flag", flag: "serve" }],
    ["--data", { code: "missing_value", flag: "--data" }],
    ["--host=", { code: "missing_value", flag: "--host" }],
    ["--data --port 1", { code: "missing_value", flag: "--data" }],
    ["--rate-scale 0", { code: "bad_rate_scale", value: "0" }],
    ["--no-rate-limit=false", { code: "unwanted_value", flag: "--no-rate-limit" }],
    ["--port 65536", { code: "bad_port", value: "65536" }],
    ["--port 1e3", { code: "bad_port", value: "1e3" }],
    ["--port=-1", { code: "bad_port", value: "-1" }],
    ["--public-url damas.example", { code: "bad_public_url", value: "damas.example" }],
    ["--public-url ftp://damas.example", { code: "bad_public_url", value: "ftp://damas.example" }],
    ["--public-url https://a.example/damas", { code: "bad_public_url", value: "https://a.example/damas" }],
  ])("%s is refused", (line, fault) => {
    expect(parseFlags(line.split(" "), {})).toEqual({ ok: false, fault });
  });

  test("a node budget must be a positive number", () => {
    for (const [url, from] of [
      ["smtp://localhost", ""],
      ["", "a@example.org"],
      ["localhost:25", "a@example.org"],
    ])
      expect(parseFlags([], { DAMAS_SMTP_URL: url, DAMAS_MAIL_FROM: from })).toMatchObject({
        fault: { code: "bad_mail" },
      });
    expect(parseFlags([], { DAMAS_ENGINE_NODES: "0" })).toMatchObject({
      fault: { code: "bad_engine_nodes" },
    });
  });
});

describe("a command on a data folder", () => {
  const id = "abcdefghijklmnopqrstuvwx";
  const parse = (line: string): unknown =>
    parseArguments(line.split(" "), { DAMAS_CWD: "/here", XDG_DATA_HOME: "/share" });

  test.each([
    ["backup a.tgz", { name: "backup", operand: "/here/a.tgz", data: "/share/damas" }],
    ["--data check restore ../a.tgz", { name: "restore", operand: "/a.tgz", data: "/here/check" }],
    [`delete ${id}`, { name: "delete", operand: id }],
    [`delete https://a.example/m/${id}/seat/${"k".repeat(24)}?lang=es`, { name: "delete", operand: id }],
  ])("%s is read, with paths from where the user stands", (line, value) => {
    expect(parse(line)).toMatchObject({ ok: true, value });
  });

  test.each([
    ["backup", { code: "missing_file", command: "backup" }],
    ["backup a b", { code: "unknown_flag", flag: "b" }],
    ["check a", { code: "unknown_flag", flag: "a" }],
    ["check --port 1", { code: "unknown_flag", flag: "--port" }],
    ["delete", { code: "missing_id", command: "delete" }],
    ["delete ../lock", { code: "bad_id", value: "../lock" }],
  ])("%s is refused", (line, fault) => {
    expect(parse(line)).toEqual({ ok: false, fault });
  });
});

describe("the command", () => {
  test("--version prints the package's", async () => {
    expect(await damas(["--version"])).toEqual({ status: 0, out: `${manifest.version}\n`, err: "" });
  });

  test.each([
    ["en_GB.UTF-8", "Usage:"],
    ["es_MX.UTF-8", "Uso:"],
    ["est_EE", "Usage:"],
  ])("--help under %s names every flag", async (locale, heading) => {
    const { status, out } = await damas(["--help"], { LC_ALL: locale });
    expect(status).toBe(0);
    for (const command of ["backup", "restore", "check", "delete"]) expect(out).toContain(`\n  ${command} `);
    expect(out.startsWith(heading)).toBe(true);
    expect(out.match(/^ {2}--\S+/gm)?.map((flag) => flag.trim())).toEqual(
      "--port --host --data --public-url --no-rate-limit --rate-scale --help --version".split(" "),
    );
  });

  test("a bad flag gets one line and status 2", async () => {
    expect(await damas(["--port", "abc"])).toEqual({
      status: 2,
      out: "",
      err: 'damas: --port must be a number from 0 to 65535, not "abc".\n',
    });
    expect((await damas(["--puerto"], { LC_ALL: "", LC_MESSAGES: "", LANG: "es_ES.UTF-8" })).err).toBe(
      "damas: Opción desconocida: --puerto. Consulta damas --help.\n",
    );
  });
});
