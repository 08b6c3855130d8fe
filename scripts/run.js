// Every npm script comes through here: it finds a Node, installs the dependencies, and runs the task's steps.
// It is plain JavaScript with no dependency, because it runs on old Node and on a fresh clone.
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runChild, stopWithNpm } from "../bin/child.js";
import { modernNode } from "../bin/modern-node.js";
import { dependenciesAreCurrent } from "./dependencies.js";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const BUILD = ["scripts/build.ts"];
const BUILD_STATIC = ["scripts/build-static.ts"];
const SERVE = ["dist/cli.js"];
const VITEST = ["node_modules/vitest/vitest.mjs", "run"];
const TSC = "node_modules/typescript/bin/tsc";
const WRANGLER = "node_modules/wrangler/bin/wrangler.js";

/**
 * Each step is a command line for Node. The last step of a task gets the caller's arguments.
 * @type {Record<string, string[][]>}
 */
const TASKS = {
  build: [BUILD],
  prepare: [BUILD],
  start: [BUILD, SERVE],
  test: [BUILD, VITEST],

  "test:quick": [BUILD_STATIC, [...VITEST, "--project=pure", "--project=workerd"]],
  bench: [BUILD, ["bench/run.ts"]],
  dev: [[WRANGLER, "dev"]],
  deploy: [[WRANGLER, "deploy"]],
  lint: [
    ["node_modules/knip/bin/knip.js", "--no-progress"],
    ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
  ],
  typecheck: [
    BUILD_STATIC,
    [TSC],
    [TSC, "-p", "src/cli"],
    [TSC, "-p", "src/browser"],
    [TSC, "-p", "src/browser/worker"],
  ],
};

/** Wrangler and Miniflare otherwise call Cloudflare as they start. */
const OFFLINE = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_METRICS: "false",
  X_LOCAL_OBSERVABILITY: "false",
};

/**
 * npm runs `prepare` to make a package, from `npm pack` or a git URL, and also after it installs this
 * folder's own dependencies, when there is nothing to do.
 * @returns {boolean}
 */
function isInstallingOwnDependencies() {
  const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;
  const packing = npm_command === "pack" || npm_command === "publish" || npm_config_global === "true";
  return npm_config_local_prefix === ROOT && !packing;
}

const [task = "", ...args] = process.argv.slice(2);
const steps = TASKS[task];
const npm = process.env.npm_execpath;
if (steps === undefined || npm === undefined) {
  console.error(`Usage: npm run ${Object.keys(TASKS).join("|")}`);
  process.exit(2);
}
if (task === "prepare" && isInstallingOwnDependencies()) process.exit(0);

stopWithNpm();
const node = modernNode(join(ROOT, ".node"));
// Every step runs in the clone, but the paths of `npm start -- backup FILE` are from where its user stands.
const origin = task === "start" ? { DAMAS_CWD: process.env.INIT_CWD } : {};
const env = {
  ...OFFLINE,
  ...process.env,
  ...origin,
  PATH: `${dirname(node)}${delimiter}${process.env.PATH}`,
};

// The flags undo what an outer `npm install --global`, `npm pack --dry-run` or NODE_ENV would pass down.
const install = [npm, "ci", "--include=dev", "--no-global", "--no-dry-run", "--no-audit", "--no-fund"];

for (const step of dependenciesAreCurrent(ROOT) ? steps : [install, ...steps]) {
  const line = step === steps.at(-1) ? [...step, ...args] : step;
  const status = await runChild(node, line, { cwd: ROOT, env, tied: step === SERVE });
  if (status !== 0) process.exit(status);
}
