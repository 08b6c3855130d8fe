import { DAY } from "../../base/duration.ts";
import type { Result } from "../../base/result.ts";
import type { Credential, PersonCommand } from "../../platform/access.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { orLogged } from "../../platform/log.ts";
import type { AppContext } from "../../web/context.ts";
import { writeWaiting } from "../../web/waiting.ts";
import { tellMailbox } from "../alerts/client.ts";
import { tellMatch } from "../match/client.ts";
import { tellStudy } from "../study/client.ts";
import { StudyList } from "../study/widgets/list.tsx";
import { tellTournament, tournamentStub } from "../tournament/client.ts";
import type { TournamentSummary } from "../tournament/domain/view.ts";
import { TournamentList } from "../tournament/widgets/list.tsx";
import { studiesIn, waitingIds } from "./client/lists.ts";
import { changeList } from "./client.ts";
import type { Holding, HoldingKind } from "./domain/holdings.ts";
import { endingOf } from "./domain/holdings.ts";
import type { Overview } from "./domain/record.ts";
import type { Profile } from "./domain/state.ts";
import { credentialOfPerson } from "./domain/state.ts";
import type { HomeSection } from "./views/home.tsx";
import { matchSection } from "./views/match-section.tsx";

interface Kind {
  /** Hands one over, shuts devices out of it, or erases from it. Its object must take every `PersonCommand`. */
  tell(env: Env, id: string, credential: Credential, command: PersonCommand): Promise<Result<unknown, Fault>>;
  /** Null if there is nothing to show. */
  list(c: AppContext, person: Profile, overview: Overview): Promise<HomeSection | null>;
}

/** Each kind of thing that a person holds, in the home page's order. One that lacks a verb is a type error. */
export const KINDS: Readonly<Record<HoldingKind, Kind>> = {
  match: { tell: tellMatch, list: listMatches },
  tournament: { tell: tellTournament, list: listTournaments },
  study: { tell: tellStudy, list: listStudies },
  // Settings shows the address.
  mailbox: { tell: tellMailbox, list: async () => null },
};

async function listMatches(c: AppContext, _person: Profile, overview: Overview): Promise<HomeSection | null> {
  writeWaiting(c, waitingIds(overview));
  return overview.open.length + overview.failed.length + overview.record.count > 0
    ? matchSection(overview)
    : null;
}

/** How many tournaments the home page asks, and how long a finished one stays. Its games lead to it for ever. */
const TOURNAMENTS = { most: 12, afterEnd: 30 * DAY };

/** One that fails is left out this time. */
async function listTournaments(
  c: AppContext,
  person: Profile,
  { holdings }: Overview,
): Promise<HomeSection | null> {
  const asked = holdings.filter(({ kind }) => kind === "tournament").slice(0, TOURNAMENTS.most);
  const request = { credential: credentialOfPerson(person), format: { type: "summary" } } as const;
  const replies = await Promise.all(
    asked.map(({ id }) => orLogged("tournaments", tournamentStub(c.env, id).read(request))),
  );
  const tournaments = replies.flatMap((reply) =>
    reply?.ok && isCurrent(reply.value, asked) ? reply.value : [],
  );
  const endings = asked.flatMap((holding, index) => {
    const reply = replies[index];
    const shown = tournaments.some(({ id }) => id === holding.id);
    return reply ? endingOf(holding, reply.ok ? (shown ? null : Date.now()) : "missing", Date.now()) : [];
  });
  if (endings.length > 0) await orLogged("tournaments", changeList(c.env, person.player, { endings }));
  return tournaments.length > 0 ? { after: <TournamentList tournaments={tournaments} /> } : null;
}

/** One that is over stays for a time, or until the person is in a later edition of it. */
function isCurrent(
  { id, yours, status, changedAt, season }: TournamentSummary,
  held: readonly Holding[],
): boolean {
  const later = season.slice(season.indexOf(id) + 1);
  const past =
    Date.now() - changedAt >= TOURNAMENTS.afterEnd || held.some((holding) => later.includes(holding.id));
  return yours && (status !== "over" || !past);
}

/** A study tells its holders its name, so listing them calls no study. */
async function listStudies(
  _c: AppContext,
  _person: Profile,
  { holdings }: Overview,
): Promise<HomeSection | null> {
  const studies = studiesIn(holdings);
  return studies.length > 0 ? { after: <StudyList studies={studies} /> } : null;
}
