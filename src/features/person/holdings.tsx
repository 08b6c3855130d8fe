import { DAY } from "../../base/duration.ts";
import type { Result } from "../../base/result.ts";
import type { Credential, PersonCommand } from "../../platform/access.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { orLogged } from "../../platform/log.ts";
import type { AppContext } from "../../web/context.ts";
import { wholeNumber } from "../../web/request.ts";
import { tellMailbox } from "../alerts/client.ts";
import { tellMatch } from "../match/client.ts";
import { tellStudy } from "../study/client.ts";
import { StudyList } from "../study/widgets/list.tsx";
import { tellTournament, tournamentStub } from "../tournament/client.ts";
import { TournamentList } from "../tournament/widgets/list.tsx";
import { noteWaiting, studiesIn } from "./client/lists.ts";
import { endingOf, MatchList } from "./client/match-list.ts";
import { changeList } from "./client.ts";
import type { Holding, HoldingKind } from "./domain/holdings.ts";
import type { Profile } from "./domain/state.ts";
import { credentialOfPerson } from "./domain/state.ts";
import { GameList } from "./views/games.tsx";
import type { HomeSection } from "./views/home.tsx";

interface Kind {
  /** Hands one over, shuts devices out of it, or erases from it. Its object must take every `PersonCommand`. */
  tell(env: Env, id: string, credential: Credential, command: PersonCommand): Promise<Result<unknown, Fault>>;
  /** `open` has those in play. Null if there is nothing to show. */
  list(c: AppContext, person: Profile, open: readonly Holding[]): Promise<HomeSection | null>;
}

/** Each kind of thing that a person holds, in the home page's order. One that lacks a verb is a type error. */
export const KINDS: Readonly<Record<HoldingKind, Kind>> = {
  tournament: { tell: tellTournament, list: listTournaments },
  match: { tell: tellMatch, list: listMatches },
  study: { tell: tellStudy, list: listStudies },
  // Settings shows the address.
  mailbox: { tell: tellMailbox, list: async () => null },
};

function pageIn(c: AppContext): number {
  return Math.max(1, wholeNumber(c.var.fields.page) ?? 1);
}

async function listMatches(
  c: AppContext,
  person: Profile,
  holdings: readonly Holding[],
): Promise<HomeSection | null> {
  const list = new MatchList(c.env, person);
  const open = await list.open(holdings);
  noteWaiting(c, open);
  const page = pageIn(c);
  const { summaries: finished, more: hasOlder } = await list.finished(page);
  const listing = {
    open: page === 1 ? open : [],
    finished,
    failed: [...list.failed],
    page,
    hasOlder,
    now: Date.now(),
  };
  if (page === 1 && open.length + finished.length + list.failed.size === 0) return null;
  return {
    view: <GameList listing={listing} />,
    waiting: listing.open.filter(({ waitsOnYou }) => waitsOnYou).length,
  };
}

/** How many tournaments the home page asks, and how long a finished one stays. Its games lead to it for ever. */
const TOURNAMENTS = { most: 12, afterEnd: 30 * DAY };

/** One that fails is left out this time. */
async function listTournaments(
  c: AppContext,
  person: Profile,
  open: readonly Holding[],
): Promise<HomeSection | null> {
  const asked = pageIn(c) === 1 ? open.slice(0, TOURNAMENTS.most) : [];
  const request = { credential: credentialOfPerson(person), format: { type: "summary" } } as const;
  const replies = await Promise.all(
    asked.map(({ id }) => orLogged("tournaments", tournamentStub(c.env, id).read(request))),
  );
  const tournaments = replies.flatMap((reply) =>
    reply?.ok &&
    reply.value.yours &&
    (reply.value.status !== "over" || Date.now() - reply.value.changedAt < TOURNAMENTS.afterEnd)
      ? reply.value
      : [],
  );
  const endings = asked.flatMap((holding, index) => {
    const reply = replies[index];
    const shown = tournaments.some(({ id }) => id === holding.id);
    return reply ? endingOf(holding, reply.ok ? (shown ? null : Date.now()) : "missing") : [];
  });
  if (endings.length > 0) await orLogged("tournaments", changeList(c.env, person.player, { endings }));
  return tournaments.length > 0 ? { view: <TournamentList tournaments={tournaments} /> } : null;
}

/** A study tells its holders its name, so listing them calls no study. */
async function listStudies(c: AppContext, _: Profile, open: readonly Holding[]): Promise<HomeSection | null> {
  const studies = studiesIn(open);
  return studies.length > 0 && pageIn(c) === 1 ? { view: <StudyList studies={studies} /> } : null;
}
