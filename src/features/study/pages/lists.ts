import type { AppContext } from "../../../web/context.ts";
import { Refused } from "../../../web/context.ts";
import { personOf } from "../../person/client/browser.ts";
import { keptStudies } from "../../person/client/lists.ts";
import { changeList } from "../../person/client.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";

export async function checkRoomOnList(c: AppContext, id: string): Promise<void> {
  const others = (await keptStudies(c)).filter((study) => study.id !== id);
  const limit = STUDY_LIMITS.keptByOne;
  if (others.length >= limit) throw new Refused({ reason: "too_many_studies", limit });
}

/** It stays among the person's holdings, in case its file is only being mended. */
export async function hideFromList(c: AppContext, id: string): Promise<void> {
  const person = await personOf(c);
  if (person && (await keptStudies(c)).some((study) => study.id === id))
    await changeList(c.env, person.player, { endings: [[id, Date.now()]] });
}
