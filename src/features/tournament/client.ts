import type { Result } from "../../base/result.ts";
import { ok } from "../../base/result.ts";
import type { Credential, Holder, PersonCommand } from "../../platform/access.ts";
import type { BodyOf, Door, Reply } from "../../platform/door.ts";
import { NOTHING } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import { randomToken } from "../../platform/tokens.ts";
import { type AppContext, unwrap } from "../../web/context.ts";
import { charge } from "../../web/guards.ts";
import { rememberMade } from "../../web/misses.ts";
import { Remote } from "../../web/objects.ts";
import { matchSeed } from "../match/client.ts";
import type { Report } from "../match/domain/tournament.ts";
import { fitted } from "./domain/formats.ts";
import type { NewTournament, TournamentTerms } from "./domain/state.ts";
import type { TournamentFormat, TournamentProtocol } from "./formats.ts";

export interface TournamentStub extends Door<TournamentProtocol> {
  create<Format extends TournamentFormat>(
    created: NewTournament,
    format: Format,
  ): Promise<Reply<TournamentProtocol, Format>>;
  show(report: Report): Promise<boolean>;
}

export function tournamentStub(env: Env, id: string): TournamentStub {
  return stubOf("Tournament", env.TOURNAMENT, id);
}

/** The tournament in the route's `:id`, unless another is named. */
export function tournamentIn(c: AppContext, id?: string): Remote<TournamentProtocol, TournamentStub> {
  return new Remote(c, tournamentStub, { reason: "no_such_tournament" }, id);
}

export async function startTournament<Format extends TournamentFormat>(
  c: AppContext,
  id: string,
  terms: Omit<TournamentTerms, "seed">,
  organiser: Holder,
  format: Format,
): Promise<BodyOf<TournamentProtocol, Format>> {
  const { seed } = matchSeed(terms.lang);
  return unwrap(
    await tournamentIn(c, id)
      .toCreate()
      .create({ id, terms: fitted({ ...terms, seed }), organiser }, format),
  );
}

export function tellTournament(
  env: Env,
  id: string,
  credential: Credential,
  command: PersonCommand,
): Promise<Result<unknown, Fault>> {
  return tournamentStub(env, id).submit({ credential, command, format: NOTHING });
}

/** Makes the tournament after the route's, unless it is there from an earlier try, and gives its id. */
export async function nextTournament(
  c: AppContext,
  credential: Credential,
  terms: Partial<TournamentTerms>,
): Promise<Result<string, Fault>> {
  await charge(c, "create");
  const reply = await tournamentIn(c).submit(
    credential,
    { type: "next", id: randomToken(), terms },
    { type: "summary" },
  );
  if (!reply.ok) return reply;
  const { id, season } = reply.value;
  const next = season[season.indexOf(id) + 1] ?? "";
  rememberMade(c, "no_such_tournament", next);
  return ok(next);
}
