// Builds dist/, which is all that the installed command needs: cli.js, worker.js with the data
// that it imports, worker.json, formats.json and public/.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, type MiniflareWorkerConfig } from "miniflare";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { MIGRATIONS } from "../src/app/migrations.ts";
import { FORMATS_FILE } from "../src/cli/data/formats.ts";
import { DIRECT_ENTRYPOINT } from "../src/cli/direct.ts";

const wrangler = unstable_readConfig({ config: "wrangler.toml" });

/** The bindings and exports of wrangler.toml in Miniflare's form, so that the package needs no Wrangler. */
function workerConfig(): MiniflareWorkerConfig {
  // The rules tell a bundler what to include, and Miniflare refuses them.
  const { modulesRules: _, ...options } = unstable_getMiniflareWorkerOptions(wrangler).workerOptions;
  const [worker] = convertV4MiniflareOptions({ ...options, name: wrangler.name, script: "" }).workers;
  if (worker?.config.assets === undefined) throw new Error("wrangler.toml names no assets");
  return { ...worker.config, assets: { ...worker.config.assets, directory: "public" } };
}

/** The latest format of each class of object: how many migrations it has. */
function storedFormats(): Record<string, number> {
  return Object.fromEntries(
    wrangler.durable_objects.bindings.map(({ class_name: name }: { class_name: string }) => {
      const migrations = MIGRATIONS[name];
      if (!migrations) throw new Error(`src/app/migrations.ts doesn't list ${name}`);
      return [name, migrations.length];
    }),
  );
}

async function bundleWorker(outfile: string): Promise<void> {
  const main = JSON.stringify(wrangler.main);
  const contents = `
    import app from ${main};
    import { direct } from "./src/cli/direct.ts";
    export * from ${main};
    export default direct(app);
    export const ${DIRECT_ENTRYPOINT} = direct(app);`;
  await build({
    stdin: { contents, resolveDir: "." },
    outfile,
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*", "node:*"],
    loader: { ".txt": "text", ".html": "text", ".sql": "text", ".bin": "copy" },
    assetNames: "[name]",
  });
}

async function bundleCli(outfile: string): Promise<void> {
  await build({
    entryPoints: ["src/cli/main.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/** Replaces file by file, so that a server running from `target` never finds one missing or half written. */
function publish(draft: string, target: string): void {
  const files = filesIn(draft);
  for (const file of files) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    renameSync(join(draft, file), join(target, file));
  }
  for (const file of filesIn(target)) {
    if (!files.includes(file)) rmSync(join(target, file), { force: true });
  }
}

execSync(wrangler.build.command ?? "", { stdio: "inherit" });
const draft = mkdtempSync(join(".build", "dist-"));
try {
  cpSync(wrangler.assets?.directory ?? "", join(draft, "public"), { recursive: true });
  writeFileSync(join(draft, "worker.json"), JSON.stringify(workerConfig(), null, 2));
  writeFileSync(join(draft, FORMATS_FILE), JSON.stringify(storedFormats()));
  await Promise.all([bundleWorker(join(draft, "worker.js")), bundleCli(join(draft, "cli.js"))]);
  publish(draft, "dist");
} finally {
  rmSync(draft, { recursive: true });
}
