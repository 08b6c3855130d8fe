import type { Result } from "../../base/result.ts";
import type { Credential, PersonCommand } from "../../platform/access.ts";
import type { BodyOf, Door, Reply } from "../../platform/door.ts";
import { NOTHING } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import { randomToken } from "../../platform/tokens.ts";
import type { Lang } from "../../ui/texts.ts";
import { type AppContext, unwrap } from "../../web/context.ts";
import { Remote } from "../../web/objects.ts";
import type { Profile } from "../person/domain/state.ts";
import { credentialOfPerson, presentHoliday } from "../person/domain/state.ts";
import type { MatchSeed } from "./domain/create.ts";
import type { Created } from "./domain/events.ts";
import type { AwaySides } from "./domain/holidays.ts";
import type { Seat, Seats } from "./domain/seat.ts";
import type { DataFormat, MatchProtocol } from "./formats.ts";

export interface MatchStub extends Door<MatchProtocol> {
  create<Format extends DataFormat>(
    created: Created,
    seats: Seats,
    format: Format,
    away?: AwaySides,
  ): Promise<Reply<MatchProtocol, Format>>;
  close(): Promise<void>;
}

export function matchStub(env: Env, id: string): MatchStub {
  return stubOf("Match", env.MATCH, id);
}

/** The match in the route's `:id`, unless another is named. */
export function matchIn(c: AppContext, id?: string): Remote<MatchProtocol, MatchStub> {
  return new Remote(c, matchStub, { reason: "no_such_match" }, id);
}

/**
 * Calls a match as one of very many. Self-hosted, an object holds three files open for ten seconds after
 * a call, so a thousand calls would leave none for other people's matches.
 */
export async function visitMatch<Value>(
  env: Env,
  id: string,
  call: (match: MatchStub) => Promise<Value>,
): Promise<Value> {
  const match = matchStub(env, id);
  try {
    return await call(match);
  } finally {
    // An object that closes can't answer, so this call fails when it works.
    if (env.SELF_HOSTED) await match.close().catch(() => {});
  }
}

export function matchSeed(lang: Lang): MatchSeed {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { id: randomToken(), seed, lang };
}

/** Creates a match with its host seated, and with the other seat kept for someone if they are `invited`. */
export async function startMatch<Format extends DataFormat>(
  c: AppContext,
  created: Created,
  host: Omit<Seat, "linkSaved">,
  format: Format,
  invited: Seat | null = null,
): Promise<BodyOf<MatchProtocol, Format>> {
  const seats = { red: invited, black: invited, [created.terms.host]: { ...host, linkSaved: false } };
  return unwrap(await matchIn(c, created.id).toCreate().create(created, seats, format));
}

/** Brings the holidays of those who are away to a match that they have just come into. It can be repeated. */
export async function stopClocks(env: Env, id: string, people: readonly (Profile | null)[]): Promise<void> {
  for (const person of people) {
    const away = person && presentHoliday(person, Date.now());
    if (!away) continue;
    const command = { type: "holiday", ...away, orLess: true } as const;
    await matchStub(env, id).submit({ credential: credentialOfPerson(person), command, format: NOTHING });
  }
}

export function tellMatch(
  env: Env,
  id: string,
  credential: Credential,
  command: PersonCommand,
): Promise<Result<unknown, Fault>> {
  return visitMatch(env, id, (match) => match.submit({ credential, command, format: NOTHING }));
}
