import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { isModern } from "../../bin/modern-node.js";
import { temporaryFolder } from "../support/server.ts";

const CHECKOUT = join(import.meta.dirname, "..", "..");

/** Makes the launcher believe that it runs on Node 20. */
const OLD_NODE = `--import=data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})`;

let clone: string;

function write(path: string, text: string): void {
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text, { mode: 0o755 });
}

function lock(version: string): void {
  const packages = {
    "": {},
    "node_modules/a": { version },
    "node_modules/other-os": { version, optional: true },
  };
  write("package-lock.json", JSON.stringify({ packages }));
}

function launch(args: string[], nodeFlags: string[] = []): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [...nodeFlags, join(clone, "scripts/run.js"), ...args], {
    env: { LC_ALL: "C", PATH: join(clone, "path"), npm_execpath: join(clone, "npm.js") },
    encoding: "utf8",
  });
}

// A clone with the real launcher, in which npm, the build and the server only say that they ran.
beforeEach(() => {
  clone = realpathSync(temporaryFolder());
  for (const path of ["package.json", "bin", "scripts/run.js", "scripts/dependencies.js"]) {
    cpSync(join(CHECKOUT, path), join(clone, path), { recursive: true });
  }
  lock("1.0.0");
  write(
    "npm.js",
    `import { mkdirSync, writeFileSync } from "node:fs";
    mkdirSync("node_modules/a", { recursive: true });
    writeFileSync("node_modules/a/package.json", '{ "version": "1.0.0" }');
    writeFileSync("node_modules/.package-lock.json", "");
    console.log("npm", process.argv[2]);`,
  );
  write("scripts/build.ts", `console.log("build");`);
  write("dist/cli.js", `console.log("serve", ...process.argv.slice(2)); process.exitCode = 7;`);
});

test("a fresh clone is installed, built and served, with the caller's flags and the server's status", () => {
  expect(launch(["start", "--port", "1"])).toMatchObject({
    stdout: "npm ci\nbuild\nserve --port 1\n",
    status: 7,
  });
});

test("dependencies are installed again only when the lockfile asks for others", () => {
  launch(["build"]);
  lock("1.0.0");
  expect(launch(["build"]).stdout).toBe("build\n");
  lock("2.0.0");
  expect(launch(["build"]).stdout).toBe("npm ci\nbuild\n");
});

test("a step that fails ends the task", () => {
  write("scripts/build.ts", "process.exit(3);");
  expect(launch(["start"])).toMatchObject({ stdout: "npm ci\n", status: 3 });
});

describe("on an old Node", () => {
  test("the oldest that will do is 22.19", () => {
    const versions = ["20.20.2", "22.18.0", "22.19.0", "23.11.0", "24.0.0", "26.1.0"];
    expect(versions.filter(isModern)).toEqual(["22.19.0", "24.0.0", "26.1.0"]);
  });

  test("without micromamba, one line says what to install", () => {
    expect(launch(["start"], [OLD_NODE])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Damas needs Node 22\.19 or newer, and this is 20\.1\.0: .*\n$/),
    });
  });

  test("with micromamba, Node 24 is fetched once and runs the steps", () => {
    write("fetched/bin/node", `#!/bin/sh\necho fetched\nexec "${process.execPath}" "$@"\n`);
    write("path/micromamba", `#!/bin/sh\n[ "$1" = --version ] || /bin/cp -R "${clone}/fetched" "$5"\n`);
    expect(launch(["build"], [OLD_NODE]).stderr).toContain(`from conda-forge into ${join(clone, ".node")}`);
    expect(launch(["build"], [OLD_NODE])).toMatchObject({ stdout: "fetched\nbuild\n", stderr: "" });
  });
});
