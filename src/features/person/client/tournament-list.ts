import { DAY } from "../../../base/duration.ts";
import { byPlayers } from "../../../platform/access.ts";
import type { Env } from "../../../platform/env.ts";
import { orLogged } from "../../../platform/log.ts";
import { tournamentStub } from "../../tournament/client.ts";
import type { TournamentSummary } from "../../tournament/domain/view.ts";
import { playerStub } from "../client.ts";

/** How long a finished tournament stays on the home page. Its games lead to it for ever. */
const LISTED_AFTER_END = 30 * DAY;

/** Asks each of a player's tournaments how it stands. One that fails is left out this time. */
export async function listTournaments(
  env: Env,
  player: string,
  ids: readonly string[],
): Promise<TournamentSummary[]> {
  const request = { credential: byPlayers([player]), format: { type: "summary" } } as const;
  const replies = await Promise.all(
    ids.map((id) => orLogged("tournaments", tournamentStub(env, id).read(request))),
  );
  const shown = replies.flatMap((reply) =>
    reply?.ok &&
    reply.value.yours &&
    (reply.value.status !== "over" || Date.now() - reply.value.changedAt < LISTED_AFTER_END)
      ? reply.value
      : [],
  );
  const gone = ids.filter((id, index) => replies[index] && !shown.some((each) => each.id === id));
  if (gone.length > 0) await orLogged("tournaments", playerStub(env, player).unlistTournaments(gone));
  return shown;
}
