import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import type { ServerSettings } from "./flags.ts";
import { lanOrigins, localOrigin, ownOrigins } from "./origins.ts";
import type { Words } from "./words.ts";

const FEW_OPEN_FILES = 8192;

/** What the command prints once it serves. The first line ends in the URL, for scripts to read. */
export function banner(words: Words, settings: ServerSettings, bound: AddressInfo): string {
  const lines = [words.serving(localOrigin(bound)), ...lanOrigins(bound).map(words.onNetwork)];
  if (settings.publicUrl) lines.push(words.publicUrl(settings.publicUrl));
  else if (settings.smtpUrl) lines.push(words.noPublicUrl(ownOrigins(bound, settings.host)[0] ?? ""));
  lines.push(words.data(settings.data));
  const limit = openFileLimit();
  if (limit < FEW_OPEN_FILES) lines.push(words.fewOpenFiles(limit));
  return lines.join("\n");
}

/** Node raises the soft limit to the hard one as it starts, and workerd inherits it. Only Linux tells. */
function openFileLimit(): number {
  try {
    return Number(/^Max open files +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}
