import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { Fault } from "../faults.ts";
import { type Lang, TEXTS } from "../i18n/languages.ts";
import { openPdn, openPdns } from "../pdn/read.ts";
import { ok, type Result } from "../result.ts";
import { gamesJson } from "../views/json.ts";
import { ImportPage } from "../views/study/import.tsx";
import type { Viewer } from "../views/viewer.ts";
import { render } from "../views/viewer.ts";
import { streamOf } from "./stream.ts";

/**
 * Reads PDN, and stores nothing. It is an object only because a free-plan Worker has too little CPU.
 */
export class Importer extends DurableObject<Env> {
  json(bytes: Uint8Array, lang: Lang): Result<ReadableStream, Fault> {
    const games = openPdn(bytes);
    return games.ok ? ok(streamOf(gamesJson(TEXTS[lang], games.value))) : games;
  }

  /** The import's form again, over its games as links, when there is no room to store them. */
  links(
    files: readonly Uint8Array[],
    viewer: Viewer,
    fault: Fault,
    fields: Readonly<Record<string, string>>,
  ): Result<string, Fault> {
    const games = openPdns(files);
    return games.ok
      ? ok(render(viewer, <ImportPage fault={fault} fields={fields} unstored={games.value} />))
      : games;
  }
}

const IMPORTERS = 4;

export function anyImporter(env: Env): DurableObjectStub<Importer> {
  return env.IMPORTER.getByName(String(Math.floor(Math.random() * IMPORTERS)));
}
