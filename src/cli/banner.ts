import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { ServerSettings } from "./flags.ts";
import type { Words } from "./words.ts";

const FEW_OPEN_FILES = 8192;

/** What the command prints once it serves. The first line ends in the URL, for scripts to read. */
export function banner(
  words: Words,
  settings: ServerSettings,
  { address, family, port }: AddressInfo,
): string {
  const everywhere = address === "0.0.0.0" || address === "::";
  const literal = family === "IPv6" ? `[${address}]` : address;
  const host = everywhere || address === "127.0.0.1" ? "localhost" : literal;
  const lines = [words.serving(`http://${host}:${port}`)];
  if (everywhere) lines.push(...lanAddresses().map((lan) => words.onNetwork(`http://${lan}:${port}`)));
  if (settings.publicUrl) lines.push(words.publicUrl(settings.publicUrl));
  lines.push(words.data(settings.data));
  const limit = openFileLimit();
  if (limit < FEW_OPEN_FILES) lines.push(words.fewOpenFiles(limit));
  return lines.join("\n");
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Node raises the soft limit to the hard one as it starts, and workerd inherits it. Only Linux tells. */
function openFileLimit(): number {
  try {
    return Number(/^Max open files +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}
