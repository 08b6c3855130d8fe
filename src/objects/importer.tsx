import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { Fault } from "../faults.ts";
import { type Lang, TEXTS } from "../i18n/languages.ts";
import { openPdn, readPdn } from "../pdn/read.ts";
import { ok, type Result } from "../result.ts";
import { gamesJson } from "../views/json.ts";
import { ImportPage } from "../views/study/import.tsx";
import type { Viewer } from "../views/viewer.ts";
import { render } from "../views/viewer.ts";
import { streamOf } from "./stream.ts";

/**
 * Reads PDN, and stores nothing. It is an object only because a free-plan Worker has too little CPU.
 * Answers are streams, since a large file's can pass RPC's limit on a value.
 */
export class Importer extends DurableObject<Env> {
  json(bytes: Uint8Array, lang: Lang): Result<ReadableStream, Fault> {
    const games = openPdn(bytes);
    return games.ok ? ok(streamOf(gamesJson(TEXTS[lang], games.value))) : games;
  }

  page(
    bytes: Uint8Array,
    viewer: Viewer,
    draft: string | undefined,
  ): { fault: Fault | null; html: ReadableStream } {
    const games = readPdn(bytes);
    const page = (
      <ImportPage {...(games.ok ? { games: games.value } : { fault: games.fault })} draft={draft} />
    );
    return { fault: games.ok ? null : games.fault, html: streamOf([render(viewer, page)].values()) };
  }
}

const IMPORTERS = 4;

export function anyImporter(env: Env): DurableObjectStub<Importer> {
  return env.IMPORTER.getByName(String(Math.floor(Math.random() * IMPORTERS)));
}
