import type { Result } from "../../base/result.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Credential, PersonCommand } from "../../platform/access.ts";
import { ANYONE } from "../../platform/access.ts";
import type { CommandRequest, Door, Reply } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import { MINE } from "../../ui/analysis/address.ts";
import type { Findings, Finds } from "../../ui/analysis/explorer.tsx";
import type { AppContext } from "../../web/context.ts";
import { Remote } from "../../web/objects.ts";
import { personOf } from "../person/client/browser.ts";
import { keptStudies } from "../person/client/lists.ts";
import { playerStub } from "../person/client.ts";
import type { Room } from "./domain/limits.ts";
import type { Exploring, StudySeed } from "./domain/state.ts";
import type { StudyProtocol } from "./formats.ts";
import { studyQuota } from "./object/quota.ts";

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

export async function explorerIn(c: AppContext, source: string): Promise<Exploring> {
  const [studies, person] = [await keptStudies(c), await personOf(c)];
  if (source !== MINE && !studies.some(({ id }) => id === source) && source !== c.req.param("id"))
    await studyIn(c, source).read(ANYONE, PLACE);
  return { source, player: person?.stored ? person.player : null, studies };
}

const NOTHING_FOUND: Finds = { moves: [], games: 0, examples: [] };

export async function findingsFor(
  env: Env,
  { source, player, studies }: Exploring,
  position: Position,
): Promise<Findings> {
  const query = { type: "explore", position } as const;
  const reply =
    source === MINE
      ? player === null
        ? null
        : await playerStub(env, player).read(query)
      : await studyStub(env, source).read({ credential: ANYONE, format: query });
  return { ...(reply?.ok ? reply.value : NOTHING_FOUND), studies };
}

export function freeRoomOf(env: Env, study: string): Promise<unknown> {
  return studyQuota(env).resize(study, 0, null);
}

export function largestStudies(env: Env): Promise<Room> {
  return studyQuota(env).largest(10);
}
