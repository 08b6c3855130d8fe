import { type AppContext, Refused } from "../../../web/context.ts";
import { studiesOf } from "../../person/client/lists.ts";
import { playerStub } from "../../person/client.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";

// A browser's list of the studies that it keeps.

export async function checkRoomOnList(c: AppContext, players: readonly string[], id: string): Promise<void> {
  const others = (await studiesOf(c, players)).filter((study) => study.id !== id);
  const limit = STUDY_LIMITS.keptByOne;
  if (others.length >= limit) throw new Refused({ reason: "too_many_studies", limit });
}

export async function dropFromLists(c: AppContext, players: readonly string[], id: string): Promise<void> {
  if ((await studiesOf(c, players)).some((study) => study.id === id))
    await Promise.all(players.map((player) => playerStub(c.env, player).listStudy(id, null)));
}
