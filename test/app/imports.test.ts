import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { describe, expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../../src");
const PURE = [
  "base",
  "checkers/rules",
  "checkers/pdn",
  "checkers/engine",
  "checkers/solver",
  "features/match/domain",
  "features/tournament/domain",
  "features/study/domain",
  "features/learn/domain",
  "features/person/domain",
  "features/alerts/domain",
];

/** What each folder may import, besides itself. A file outside src/ is named in full. */
const MAY_IMPORT = {
  base: [],
  checkers: ["base"],
  platform: ["base", "checkers"],
  ui: ["base", "checkers", "platform", "../.build/assets.json"],
  web: ["base", "checkers", "platform", "ui"],
  features: ["base", "checkers", "platform", "ui", "web"],
  app: ["base", "checkers", "platform", "ui", "web", "features"],
  browser: ["ui"],
  cli: ["base", "platform", "../bin/child.js", "../bin/language.js", "../package.json"],
};

/** The parts of a feature that other features may import. */
const PUBLIC_PART = /^(client\.ts|schemas\.ts|(client|domain|widgets)\/.*)$/;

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
      /^[./]/.test(path)
        ? { local: entryOf(resolve(parentPath, path)), file: relative(SOURCE, resolve(parentPath, path)) }
        : { library: path },
    ),
  );
}

test.each(Object.entries(MAY_IMPORT))("%s imports only from below", (folder, allowed) => {
  const reached = new Set(importsOf(folder).flatMap(({ local }) => local ?? []));
  expect([...reached].filter((entry) => ![folder, ...allowed].includes(entry))).toEqual([]);
});

test.each(readdirSync(join(SOURCE, "features")))(
  "%s sees only the public parts of other features",
  (name) => {
    const hidden = importsOf(`features/${name}`).filter(({ local, file }) => {
      const [, feature, ...part] = file?.split(sep) ?? [];
      return local === "features" && feature !== name && !PUBLIC_PART.test(part.join("/"));
    });
    expect(hidden).toEqual([]);
  },
);

describe.each(PURE)("%s is pure", (folder) => {
  test("it imports no library", () => {
    expect(importsOf(folder).flatMap(({ library }) => library ?? [])).toEqual([]);
  });

  test("it reads no clock and draws no lots", () => {
    const impure = /Date\.now|new Date\(\)|performance\.|Math\.random|crypto\./;
    expect(filesOf(folder).flatMap(({ name, text }) => (impure.test(text) ? name : []))).toEqual([]);
  });
});
