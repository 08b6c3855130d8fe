import type { Result } from "../../base/result.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import type { StudyCommand } from "./domain/commands.ts";
import type { Place } from "./domain/decide.ts";
import type { StudyGame } from "./domain/game.ts";
import type { StudySeed, StudyView } from "./domain/state.ts";
import type { StudyPage, StudyPageFormat } from "./views/render.tsx";

/** Where games come from: files of PDN, another study, or a list of them. */
export type Source =
  | { readonly files: readonly Uint8Array[] }
  | { readonly study: string }
  | { readonly games: readonly StudyGame[] };

export interface StudyRequest {
  readonly players: readonly string[];
  readonly command: StudyCommand<Source>;
  /** Charged for the space that the command takes. */
  readonly address: string | null;
  /** Creates the study, unless it is there from an earlier try. */
  readonly seed?: StudySeed;
}

export type StudyFormat =
  | StudyPageFormat
  | { readonly type: "pdn"; readonly game: number | undefined }
  | { readonly type: "view" }
  | { readonly type: "games" };

export type BodyFor<Format extends StudyFormat> = Format extends StudyPageFormat
  ? StudyPage
  : { pdn: ReadableStream<Uint8Array>; view: StudyView; games: StudyGame[] }[Exclude<
      Format["type"],
      StudyPageFormat["type"]
    >];

export type StudyReply<Format extends StudyFormat = StudyFormat> = Result<BodyFor<Format>, Fault>;

/** A study's stub. It is typed by hand, because RPC's types lose the link from format to body. */
export interface StudyStub {
  read<Format extends StudyFormat>(players: readonly string[], format: Format): Promise<StudyReply<Format>>;
  submit(request: StudyRequest): Promise<Result<Place, Fault>>;
}

export function studyStub(env: Env, id: string): StudyStub {
  return stubOf("Study", env.STUDY, id) as unknown as StudyStub;
}
