// A backup is a gzipped tar: a manifest, and then the objects' files under their names in a data folder.
import { hash } from "node:crypto";
import { createReadStream, createWriteStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { create, entries } from "tar";
import { isStoredFile } from "./files.ts";
import type { Formats } from "./formats.ts";

const MANIFEST = "damas-backup.json";

interface Manifest {
  readonly formats: Formats;
  /** Each file's SHA-256. */
  readonly files: Readonly<Record<string, string>>;
}

/** Packs these files of `folder`, and adds the manifest to the folder to do so. */
export async function writeArchive(
  archive: string,
  folder: string,
  files: readonly string[],
  formats: Formats,
): Promise<void> {
  const hashes = files.map((file) => [file, hash("sha256", readFileSync(join(folder, file)))]);
  const manifest: Manifest = { formats, files: Object.fromEntries(hashes) };
  writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest));
  const packed = create({ cwd: folder, gzip: true, portable: true }, [MANIFEST, ...files]);
  // It holds every seat's key.
  await pipeline(packed, createWriteStream(archive, { mode: 0o600, flush: true }));
}

/** Gives each file to `take`, and returns the formats. It throws unless the archive is all that it should be. */
export async function readArchive(
  archive: string,
  take: (file: string, bytes: Uint8Array) => void,
): Promise<Formats> {
  // A tar's reader may stop before gzip's own checksum, which is at the very end.
  await pipeline(createReadStream(archive), createGunzip(), new Writable({ write: (_, __, next) => next() }));
  let manifest: Manifest | undefined;
  const seen = new Set<string>();
  for await (const entry of entries(createReadStream(archive))) {
    if (!manifest) {
      if (entry.path !== MANIFEST) break;
      manifest = JSON.parse(await entry.text());
      continue;
    }
    const bytes = await entry.bytes();
    if (!isStoredFile(entry.path) || manifest.files[entry.path] !== hash("sha256", bytes))
      throw new Error(entry.path);
    seen.add(entry.path);
    take(entry.path, bytes);
  }
  const missing = manifest ? Object.keys(manifest.files).find((file) => !seen.has(file)) : MANIFEST;
  if (!manifest || missing) throw new Error(missing);
  return { ...manifest.formats };
}
