import { DurableObject } from "cloudflare:workers";
import { ok, type Result } from "../../../base/result.ts";
import { openPdnFile, openPdnFiles } from "../../../checkers/pdn-file.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { streamOf } from "../../../platform/stream.ts";
import { anyStub } from "../../../platform/stub.ts";
import type { Lang } from "../../../ui/texts.ts";
import { type Fields, render, type Viewer } from "../../../ui/viewer.ts";
import { TEXTS } from "../texts.ts";
import { ImportPage } from "../views/import.tsx";
import { gamesJson } from "../views/json.ts";

/**
 * Reads PDN, and stores nothing. It is an object only because a free-plan Worker has too little CPU.
 */
export class Importer extends DurableObject<Env> {
  async json(bytes: Uint8Array, lang: Lang): Promise<Result<ReadableStream, Fault>> {
    const games = await openPdnFile(bytes);
    return games.ok ? ok(streamOf(gamesJson(TEXTS[lang], games.value))) : games;
  }

  /** The import's form again, over its games as links, when there is no room to store them. */
  async links(
    files: readonly Uint8Array[],
    viewer: Viewer,
    fault: Fault,
    fields: Fields,
  ): Promise<Result<string, Fault>> {
    const games = await openPdnFiles(files);
    return games.ok
      ? ok(render(viewer, <ImportPage fault={fault} fields={fields} unstored={games.value} />))
      : games;
  }
}

export function anyImporter(env: Env): DurableObjectStub<Importer> {
  return anyStub("Importer", env.IMPORTER);
}
