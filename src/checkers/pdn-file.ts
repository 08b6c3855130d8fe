// From a PDN file's bytes to its games. It is outside pdn/, which takes text and imports no library.

import { fail, ok, type Result } from "../base/result.ts";
import type { OpenedPdn } from "./pdn/read.ts";
import { MAX_PDN_BYTES, openingSteps } from "./pdn/read.ts";
import type { ImportedGame, PdnFault } from "./pdn/record.ts";

/** A name or two is too little to tell Windows-1252 from the other code pages, so they are left out. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** Takes a job's steps, with whatever pauses its caller needs between them. */
type Runner = <Value>(steps: Generator<void, Value>) => Promise<Value>;

/** The games of some files, one at a time and in order. If one file is refused, all are. */
export async function openPdnFiles(
  files: readonly Uint8Array[],
  run: Runner,
): Promise<Result<Generator<ImportedGame>, PdnFault>> {
  const opened: Generator<ImportedGame>[] = [];
  for (const file of files) {
    if (file.length > MAX_PDN_BYTES) return fail({ reason: "pdn_too_large" });
    const decode = await decoder();
    const games = await run(readingSteps(() => decode(file)));
    if (!games.ok) return games;
    opened.push(games.value);
  }
  return opened.length > 0 ? ok(inOrder(opened)) : fail({ reason: "pdn_no_game" });
}

function* inOrder(files: readonly Generator<ImportedGame>[]): Generator<ImportedGame> {
  for (const games of files) yield* games;
}

function* readingSteps(decode: () => string | null): Generator<void, OpenedPdn> {
  const text = decode();
  yield;
  return text === null ? fail({ reason: "pdn_not_text" }) : yield* openingSteps(text);
}

/** It gives null for a file that is not text. */
async function decoder(): Promise<(bytes: Uint8Array) => string | null> {
  // The detector is 1.2 MB of code and holds 30 MB once it has run, so start-up must not load it.
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-lite.js"),
  ]);
  // A collection's first accent may be in its last game, so the detector sees all of it.
  const options = { includeEncodings: ENCODINGS, maxBytes: MAX_PDN_BYTES, compatNames: false };
  return (bytes) => {
    const { encoding } = chardet.detect(bytes, options);
    // Unlike TextDecoder, this takes the byte order from a BOM. It spells `utf-16-le` as `utf-16le`.
    return encoding && legacyHookDecode(bytes, encoding.replace("16-", "16"));
  };
}
