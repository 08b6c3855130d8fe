import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { EngineData } from "../../src/checkers/engine/install.ts";

function addressOf(name: keyof EngineData): URL {
  return new URL(`../../src/checkers/engine/data/${name}.bin`, import.meta.url);
}

export function readData(name: keyof EngineData): Uint8Array {
  return gunzipSync(readFileSync(addressOf(name)));
}

export function writeData(name: keyof EngineData, data: Uint8Array): void {
  const file = gzipSync(data, { level: 9 });
  writeFileSync(addressOf(name), file);
  console.log(`${name}.bin: ${file.length} bytes, and ${data.byteLength} in memory`);
}
