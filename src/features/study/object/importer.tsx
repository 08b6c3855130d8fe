import { DurableObject } from "cloudflare:workers";
import { ok, type Result } from "../../../base/result.ts";
import { openPdn, openPdns } from "../../../checkers/pdn/read.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { streamOf } from "../../../platform/stream.ts";
import { anyStub } from "../../../platform/stub.ts";
import type { Lang } from "../../../ui/texts.ts";
import type { Fields, Viewer } from "../../../ui/viewer.ts";
import { render } from "../../../ui/viewer.ts";
import { TEXTS } from "../texts.ts";
import { ImportPage } from "../views/import.tsx";
import { gamesJson } from "../views/json.ts";

/**
 * Reads PDN, and stores nothing. It is an object only because a free-plan Worker has too little CPU.
 */
export class Importer extends DurableObject<Env> {
  json(bytes: Uint8Array, lang: Lang): Result<ReadableStream, Fault> {
    const games = openPdn(bytes);
    return games.ok ? ok(streamOf(gamesJson(TEXTS[lang], games.value))) : games;
  }

  /** The import's form again, over its games as links, when there is no room to store them. */
  links(files: readonly Uint8Array[], viewer: Viewer, fault: Fault, fields: Fields): Result<string, Fault> {
    const games = openPdns(files);
    return games.ok
      ? ok(render(viewer, <ImportPage fault={fault} fields={fields} unstored={games.value} />))
      : games;
  }
}

export function anyImporter(env: Env): DurableObjectStub<Importer> {
  return anyStub("Importer", env.IMPORTER);
}
