// Writes .build/public, the static files under names that hold their hash, and .build/assets.json,
// which tells the views those names and the build's own.
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { iconPicture } from "./icon.ts";

const PUBLIC = ".build/public";

async function bundle(entry: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    // The first Safari with `:has()`, which the board needs.
    target: ["safari15.4", "chrome105", "firefox121"],
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

const files: Record<string, Uint8Array> = {
  "damas.css": await bundle("static/damas.css"),
  "pages.css": await bundle("static/pages.css"),
  "damas.js": await bundle("src/browser/main.ts"),
  "icon.svg": readFileSync("static/icon.svg"),
  "icon-turn.svg": readFileSync("static/icon-turn.svg"),
};
for (const size of [180, 192, 512]) files[`icon-${size}.png`] = iconPicture(size);

mkdirSync(`${PUBLIC}/static`, { recursive: true });
const addresses: Record<string, string> = {};
for (const [name, bytes] of Object.entries(files)) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  addresses[name] = `/static/${name.replace(".", `.${hash}.`)}`;
  writeFileSync(PUBLIC + addresses[name], bytes);
}
for (const old of readdirSync(`${PUBLIC}/static`)) {
  if (!Object.values(addresses).includes(`/static/${old}`))
    rmSync(`${PUBLIC}/static/${old}`, { force: true });
}

// These three are found by their names, so their names can't change.
writeFileSync(`${PUBLIC}/sw.js`, await bundle("src/browser/worker/sw.ts"));
for (const name of ["_headers", "robots.txt"])
  writeFileSync(`${PUBLIC}/${name}`, readFileSync(`static/${name}`));

const whole = createHash("sha256").update(JSON.stringify(addresses));
for (const file of globSync("src/**/*.{ts,tsx}").sort()) whole.update(readFileSync(file));
const manifest = { build: whole.digest("hex").slice(0, 10), addresses };
writeFileSync(".build/assets.json", JSON.stringify(manifest, null, 2));
