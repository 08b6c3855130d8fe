import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runInNewContext } from "node:vm";

/**
 * The latest format of each class that `main` exports: the length of its `MIGRATIONS`, or 0 if it stores
 * nothing. The list is read from the source, since only workerd can import an object's module.
 */
export function storedFormats(main: string, classes: readonly string[]): Record<string, number> {
  return Object.fromEntries(classes.map((name) => [name, formatIn(sourceOf(main, name), name)]));
}

/** A class's file, or its whole folder if it has one. */
function sourceOf(main: string, name: string): string {
  const exported = new RegExp(`^export {[^}]*\\b${name}\\b[^}]*} from "(.+)"`, "m");
  const path = exported.exec(readFileSync(main, "utf8"))?.[1];
  if (path === undefined) throw new Error(`${main} doesn't export ${name}`);
  const file = join(dirname(main), path);
  const files = basename(file).startsWith("object.") ? globSync(join(dirname(file), "*.{ts,tsx}")) : [file];
  return files.map((each) => readFileSync(each, "utf8")).join("\n");
}

function formatIn(source: string, name: string): number {
  const lists = [...source.matchAll(/^(?:export )?const MIGRATIONS\b[^=]*= (\[.*?\]);$/gms)];
  if (lists.length === 0 && !source.includes("new Database(")) return 0;
  if (lists.length !== 1) throw new Error(`${name} needs one list named MIGRATIONS, in its file or folder`);
  // Only the length matters, so any name in the list may stand for anything.
  return runInNewContext(`${lists[0]?.[1]}.length`, new Proxy({}, { has: () => true, get: () => String }));
}
