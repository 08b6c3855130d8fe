import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import type { MatchOptions } from "../../src/features/match/domain/create.ts";
import type { Created, MatchEvent } from "../../src/features/match/domain/events.ts";
import type { Match } from "../../src/features/match/object.ts";
import type { Env } from "../../src/platform/env.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import { created } from "../features/match/domain/table.ts";
import { START } from "./clock.ts";

// What a test can see of an object, and do to it, that no request can.

export const bindings = env as unknown as { -readonly [Name in keyof Env]: Env[Name] };

export function matchAt(id: string): DurableObjectStub<Match> {
  return bindings.MATCH.getByName(id);
}

/** Creates a match whose seed is known. */
export async function seeded(options: Partial<MatchOptions>, seed = 1): Promise<{ id: string; key: string }> {
  const [id, key] = [randomToken(), randomToken()];
  const event = { ...created(options, seed), id };
  const host = { key, players: [], name: null, linkSaved: false };
  await matchAt(id).create(event, { red: null, black: null, [event.terms.host]: host }, { type: "nothing" });
  return { id, key };
}

export function query<Row extends Record<string, SqlStorageValue>>(
  stub: DurableObjectStub,
  sql: string,
): Promise<Row[]> {
  return runInDurableObject(stub, (_, { storage }) => storage.sql.exec<Row>(sql).toArray());
}

export async function tablesOf(stub: DurableObjectStub): Promise<string[]> {
  const sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*' ORDER BY name";
  return (await query<{ name: string }>(stub, sql)).map(({ name }) => name);
}

/** The types of a match's stored events, with spaces between them. Reading them settles nothing. */
export async function logOf(id: string): Promise<string> {
  const rows = await query<{ events: string }>(matchAt(id), "SELECT events FROM log ORDER BY seq");
  const events = rows.flatMap((row) => JSON.parse(row.events) as (Created | MatchEvent)[]);
  return events.map(({ type }) => type).join(" ");
}

/** When the alarm is due, counted from START. */
export async function alarmOf(stub: DurableObjectStub): Promise<number | null> {
  const time = await runInDurableObject(stub, (_, { storage }) => storage.getAlarm());
  return time === null ? null : time - START;
}

/** Delivers the alarm whether or not one is set, as a second delivery would. */
export function ring(stub: DurableObjectStub): Promise<void> {
  return runInDurableObject(stub, async (object, { storage }) => {
    await storage.deleteAlarm();
    await object.alarm?.();
  });
}

/** Takes an object out of memory. Its sockets hibernate. */
export async function evict(stub: DurableObjectStub): Promise<void> {
  // Only a running object can be evicted.
  await runInDurableObject(stub, () => {});
  await evictDurableObject(stub);
}
