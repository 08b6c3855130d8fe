import { DurableObject } from "cloudflare:workers";
import { sha256 } from "hono/utils/crypto";
import { fail, ok, type Result } from "../../../base/result.ts";
import { openPdnFiles } from "../../../checkers/pdn-file.ts";
import type { Credential } from "../../../platform/access.ts";
import { byKey } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { unlessDamaged } from "../../../platform/log.ts";
import { mayDo } from "../../../platform/rate.ts";
import { streamOf } from "../../../platform/stream.ts";
import { anyStub } from "../../../platform/stub.ts";
import { hashToken, isToken } from "../../../platform/tokens.ts";
import { inTurns } from "../../../platform/turns.ts";
import type { Lang } from "../../../ui/texts.ts";
import { type Fields, render, type Viewer } from "../../../ui/viewer.ts";
import { formOf, textIn } from "../../../web/request.ts";
import { PLACE, studyStub } from "../client.ts";
import type { StudyRefusal } from "../domain/commands.ts";
import { nameFrom } from "../schemas.ts";
import { TEXTS } from "../texts.ts";
import { ImportPage } from "../views/import.tsx";
import { gamesJson } from "../views/json.ts";
import { chargedAddress, studyQuota } from "./quota.ts";

/** The import's form, as it arrives. */
export interface Upload {
  readonly body: ReadableStream | null;
  readonly type: string;
}

/** All that the Worker knows of whoever sent it. */
export interface Uploader {
  readonly viewer: Viewer;
  readonly credential: Credential;
  readonly players: readonly string[];
  readonly client: string;
  /** The same for each form that one browser sends. */
  readonly secret: string;
}

/** The study that has the games, or the form again with the reason. */
export type Imported =
  { readonly id: string; readonly added: boolean } | { readonly html: string; readonly fault: Fault | null };

const NO_ROOM: readonly Fault["reason"][] = ["study_full", "study_day_full", "study_site_full"];

/** With no room for it, a file up to this size is still shown, as links. */
const SHOWN_BYTES = 64 * 1024;

/** Reads PDN, and stores nothing. It is an object only because a free-plan Worker has too little CPU. */
export class Importer extends DurableObject<Env> {
  async json(body: ReadableStream | null, lang: Lang): Promise<Result<ReadableStream, Fault>> {
    const games = await openPdnFiles([await new Response(body).bytes()], inTurns);
    return games.ok ? ok(streamOf(gamesJson(TEXTS[lang], games.value))) : games;
  }

  async upload({ body, type }: Upload, uploader: Uploader): Promise<Imported> {
    const form = await formOf(new Response(body, { headers: { "Content-Type": type } })).catch(() => null);
    const fields = textIn(form ?? {});
    const file = form?.file instanceof File ? form.file : new File([], "");
    const files = [await file.bytes(), new TextEncoder().encode(fields.text?.trimEnd())].filter(
      ({ length }) => length > 0,
    );
    const bytes = files.reduce((sum, { length }) => sum + length, 0);

    const stored = form
      ? await this.#store(files, bytes, file.name, fields, uploader)
      : fail({ reason: "bad_body" });
    if (stored.ok) return { id: stored.value, added: stored.value === fields.to };
    const shown =
      NO_ROOM.includes(stored.fault.reason) && bytes <= SHOWN_BYTES
        ? await openPdnFiles(files, inTurns)
        : null;
    const fault = shown && !shown.ok ? shown.fault : stored.fault;
    const unstored = shown?.ok ? shown.value : undefined;
    return {
      html: render(uploader.viewer, <ImportPage {...{ fault, fields, unstored }} />),
      fault: unstored ? null : fault,
    };
  }

  async #store(
    files: Uint8Array[],
    bytes: number,
    fileName: string,
    fields: Fields,
    uploader: Uploader,
  ): Promise<Result<string, Fault>> {
    const { credential, players, client, secret } = uploader;
    if (!(await mayDo(this.env, client, "import"))) return fail({ reason: "rate_limited" });
    // Games take at least half as much in a study as in their file, unless most of it is passed over.
    const refusal = await unlessDamaged<StudyRefusal | null>(
      "quota",
      studyQuota(this.env).refusalOf(bytes / 2, chargedAddress(this.env, client)),
    );
    if (refusal && bytes > SHOWN_BYTES) return fail<Fault>(refusal);

    // The same form, sent twice, names the same study.
    const sent = JSON.stringify([
      secret,
      fields.nonce,
      fields.to,
      fileName,
      await Promise.all(files.map((file) => sha256(file))),
    ]);
    const [id, key] = [hashToken(`id ${sent}`), hashToken(`key ${sent}`)];
    const request = { command: { type: "add", nonce: id, games: { files } }, format: PLACE, client } as const;
    const { to } = fields;
    if (to && !isToken(to)) return fail({ reason: "no_such_study" });
    const seed = { id, key, players, name: nameFrom(fileName.replace(/\.(pdn|txt)$/i, "")), kept: false };
    const reply = to
      ? await studyStub(this.env, to).submit({ ...request, credential })
      : await studyStub(this.env, id).create(seed, { ...request, credential: byKey(key) });
    return reply.ok ? ok(to || id) : reply;
  }
}

export function anyImporter(env: Env): DurableObjectStub<Importer> {
  return anyStub("Importer", env.IMPORTER);
}
