import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { describe, expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const PURE = ["rules", "pdn", "engine", "match", "tournament", "study", "puzzles"];
const WORKER = ["env.ts", "faults.ts", "log.ts", "rate.ts", "tokens.ts"];
const ANYWHERE = ["result.ts", "length.ts", "duration.ts"];

/** What each folder may import, besides itself and ANYWHERE. A file outside src/ is named in full. */
const MAY_IMPORT = {
  rules: [],
  pdn: ["rules"],
  engine: ["rules"],
  match: ["rules"],
  puzzles: ["rules", "pdn", "engine"],
  tournament: ["rules", "match"],
  study: ["rules", "pdn"],
  picture: ["rules"],
  i18n: [...PURE, "faults.ts"],
  views: [...PURE, "faults.ts", "tokens.ts", "i18n", "../.build/assets.json"],
  notify: [...PURE, ...WORKER, "i18n", "views", "picture", "objects"],
  objects: [...PURE, ...WORKER, "i18n", "views", "notify"],
  http: [...PURE, ...WORKER, "i18n", "views", "notify", "picture", "objects"],
  browser: ["i18n"],
  cli: ["log.ts", "tokens.ts", "../bin/child.js", "../bin/language.js", "../package.json"],
};

function filesOf(folder) {
  return readdirSync(join(SOURCE, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => /\.tsx?$/.test(entry.name))
    .map(({ parentPath, name }) => ({
      parentPath,
      name,
      text: readFileSync(join(parentPath, name), "utf8"),
    }));
}

/** The entry of src/ that a file is in, or its whole path from src/ if it is outside. */
function entryOf(file) {
  const parts = relative(SOURCE, file).split(sep);
  return parts[0] === ".." ? parts.join("/") : parts[0];
}

/** Each import of a folder's files, static or dynamic: a package's name, or the entry that it leads into. */
function importsOf(folder) {
  return filesOf(folder).flatMap(({ parentPath, text }) =>
    [...text.matchAll(/(?: from |^import |\bimport\(\s*)"([^"]+)"/gm)].map(([, path]) =>
      /^[./]/.test(path) ? { local: entryOf(resolve(parentPath, path)) } : { library: path },
    ),
  );
}

test("every folder has a rule", () => {
  const folders = readdirSync(SOURCE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test.each(Object.entries(MAY_IMPORT))("%s imports only from below", (folder, allowed) => {
  const reached = new Set(importsOf(folder).flatMap(({ local }) => local ?? []));
  expect(reached).toContain(folder);
  expect([...reached].filter((entry) => ![folder, ...ANYWHERE, ...allowed].includes(entry))).toEqual([]);
});

describe.each(PURE)("%s is pure", (folder) => {
  test("it imports no library", () => {
    expect(importsOf(folder).flatMap(({ library }) => library ?? [])).toEqual([]);
  });

  test("it reads no clock and draws no lots", () => {
    const impure = /Date\.now|new Date\(\)|performance\.|Math\.random|crypto\./;
    expect(filesOf(folder).flatMap(({ name, text }) => (impure.test(text) ? name : []))).toEqual([]);
  });
});
