import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { describe, expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const PURE = ["rules", "pdn", "engine", "match"];

/** What each folder may import, besides itself. */
const MAY_IMPORT = {
  rules: [],
  pdn: ["rules"],
  engine: ["rules"],
  match: ["rules"],
  picture: ["rules"],
  push: [],
  i18n: [...PURE, "faults.ts"],
  views: [...PURE, "faults.ts", "i18n"],
  objects: [...PURE, "faults.ts", "i18n", "views", "push", "env.ts", "log.ts", "rate.ts", "tokens.ts"],
  browser: [],
  cli: ["log.ts"],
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

/** Each import of a folder's files: a package's name, or the entry of src/ that it leads into. */
function importsOf(folder) {
  return filesOf(folder).flatMap(({ parentPath, text }) =>
    [...text.matchAll(/ from "([^"]+)"/g)].map(([, path]) =>
      path.startsWith(".")
        ? { local: relative(SOURCE, join(parentPath, path)).split(sep)[0] }
        : { library: path },
    ),
  );
}

test.each(Object.entries(MAY_IMPORT))("%s imports only from below", (folder, allowed) => {
  const reached = new Set(importsOf(folder).flatMap(({ local }) => local ?? []));
  expect(reached).toContain(folder);
  expect([...reached].filter((entry) => ![folder, "..", "result.ts", ...allowed].includes(entry))).toEqual(
    [],
  );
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
