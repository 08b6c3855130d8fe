import type { Result } from "../../base/result.ts";
import type { Credential, PersonCommand } from "../../platform/access.ts";
import type { CommandRequest, Door, Reply } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import type { AppContext } from "../../web/context.ts";
import { Remote } from "../../web/objects.ts";
import type { StudySeed } from "./domain/state.ts";
import type { StudyProtocol } from "./formats.ts";

export interface StudyStub extends Door<StudyProtocol> {
  /** Submits the first command of a new study, which may be there from an earlier try. */
  create(
    seed: StudySeed,
    request: CommandRequest<StudyProtocol>,
  ): Promise<Reply<StudyProtocol, typeof PLACE>>;
}

export function studyStub(env: Env, id: string): StudyStub {
  return stubOf("Study", env.STUDY, id);
}

/** The study in the route's `:id`, unless another is named. */
export function studyIn(c: AppContext, id?: string): Remote<StudyProtocol, StudyStub> {
  return new Remote(c, studyStub, { reason: "no_such_study" }, id);
}

export const PLACE = { type: "place" } as const;

export function tellStudy(
  env: Env,
  id: string,
  credential: Credential,
  command: PersonCommand,
): Promise<Result<unknown, Fault>> {
  return studyStub(env, id).submit({ credential, command, format: PLACE });
}
