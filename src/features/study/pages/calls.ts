import type { Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { isToken } from "../../../platform/tokens.ts";
import { type AppContext, Refused, unwrap } from "../../../web/context.ts";
import { addressOf } from "../../../web/guards.ts";
import { callNamed } from "../../../web/misses.ts";
import { listsOf } from "../../../web/objects.ts";
import { playerStub } from "../../person/client.ts";
import type { BodyFor, StudyFormat, StudyStub } from "../client.ts";
import { studyStub } from "../client.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";
import type { ListedStudy } from "../domain/state.ts";

// How a route reaches a study, and a browser's list of them.

export function studyIdOf(c: AppContext): string {
  return c.req.param("id") ?? "";
}

export async function callStudy<Value>(
  c: AppContext,
  id: string,
  call: (study: StudyStub) => Promise<Result<Value, Fault>>,
): Promise<Result<Value, Fault>> {
  if (!isToken(id)) throw new Refused({ reason: "no_such_study" });
  return callNamed(c, "study", id, () => call(studyStub(c.env, id)));
}

/** Reads the study in the route's `:id`, and throws its refusal. */
export async function readStudy<Format extends StudyFormat>(
  c: AppContext,
  players: readonly string[],
  format: Format,
): Promise<BodyFor<Format>> {
  return unwrap(await callStudy(c, studyIdOf(c), (study) => study.read(players, format)));
}

/** The address whose day's allowance a study's growth comes out of. */
export function chargedAddress(c: AppContext): string | null {
  return c.env.RATE_LIMIT === "off" ? null : addressOf(c);
}

/** A study tells its players' lists its name, so listing them calls no study. */
export async function studiesOf(c: AppContext, players: readonly string[]): Promise<ListedStudy[]> {
  return (await listsOf(c, players)).studies;
}

export async function checkRoomOnList(c: AppContext, players: readonly string[], id: string): Promise<void> {
  const others = (await studiesOf(c, players)).filter((study) => study.id !== id);
  const limit = STUDY_LIMITS.keptByOne;
  if (others.length >= limit) throw new Refused({ reason: "too_many_studies", limit });
}

export async function dropFromLists(c: AppContext, players: readonly string[], id: string): Promise<void> {
  if ((await studiesOf(c, players)).some((study) => study.id === id))
    await Promise.all(players.map((player) => playerStub(c.env, player).listStudy(id, null)));
}
