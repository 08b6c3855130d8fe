// The app with a meter on what Cloudflare bills: calls to objects, rows, alarms and stored bytes.

import app, {
  Directory as PlainDirectory,
  Match as PlainMatch,
  Player as PlainPlayer,
  Study as PlainStudy,
  Tournament as PlainTournament,
} from "../../src/index.ts";
import type { Env } from "../../src/platform/env.ts";

export { Analyst, Importer, Mailbox, PushKeys, StudyQuota } from "../../src/index.ts";

export interface Usage {
  objectRequests: number;
  rowsRead: number;
  /** Setting or deleting an alarm counts as a row. */
  rowsWritten: number;
  /** The size of the match that was last written to. */
  bytes: number;
}

/** What a message on a socket is billed as. */
const MESSAGE = 1 / 20;

let objectRequests = 0;
let alarmWrites = 0;
let cursors: SqlStorageCursor<Record<string, SqlStorageValue>>[] = [];
let bytes = 0;

function meterStorage({ storage }: DurableObjectState, sized: boolean): void {
  const { sql } = storage;
  const exec = sql.exec.bind(sql);
  const [setAlarm, deleteAlarm] = [storage.setAlarm.bind(storage), storage.deleteAlarm.bind(storage)];
  sql.exec = <Row extends Record<string, SqlStorageValue>>(
    query: string,
    ...values: unknown[]
  ): SqlStorageCursor<Row> => {
    const cursor = exec<Row>(query, ...values);
    cursors.push(cursor);
    if (sized) bytes = sql.databaseSize;
    return cursor;
  };
  storage.setAlarm = (time) => {
    alarmWrites++;
    return setAlarm(time);
  };
  storage.deleteAlarm = () => {
    alarmWrites++;
    return deleteAlarm();
  };
}

/** The app gets a fresh stub for each call, so stubs count calls. */
function meterCalls(env: Env): Env {
  const metered = <Namespace extends { getByName(name: string): unknown }>(namespace: Namespace): Namespace =>
    ({
      getByName: (name: string): unknown => {
        objectRequests++;
        return namespace.getByName(name);
      },
    }) as Namespace;
  return {
    ...env,
    MATCH: metered(env.MATCH),
    PLAYER: metered(env.PLAYER),
    TOURNAMENT: metered(env.TOURNAMENT),
    DIRECTORY: metered(env.DIRECTORY),
  };
}

export class Match extends PlainMatch {
  constructor(state: DurableObjectState, env: Env) {
    meterStorage(state, true);
    super(state, meterCalls(env));
  }

  override alarm(): Promise<void> {
    objectRequests++;
    return super.alarm();
  }

  override webSocketMessage(socket: WebSocket, message: unknown): void {
    objectRequests += MESSAGE;
    super.webSocketMessage(socket, message);
  }
}

export class Player extends PlainPlayer {
  constructor(state: DurableObjectState, env: Env) {
    meterStorage(state, false);
    super(state, meterCalls(env));
  }

  override alarm(): Promise<void> {
    objectRequests++;
    return super.alarm();
  }
}

export class Tournament extends PlainTournament {
  constructor(state: DurableObjectState, env: Env) {
    meterStorage(state, false);
    super(state, meterCalls(env));
  }

  override alarm(): Promise<void> {
    objectRequests++;
    return super.alarm();
  }

  override webSocketMessage(socket: WebSocket, message: unknown): void {
    objectRequests += MESSAGE;
    super.webSocketMessage(socket, message);
  }
}

export class Study extends PlainStudy {
  constructor(state: DurableObjectState, env: Env) {
    meterStorage(state, false);
    super(state, env);
  }
}

export class Directory extends PlainDirectory {
  constructor(state: DurableObjectState, env: Env) {
    meterStorage(state, false);
    super(state, meterCalls(env));
  }
}

function takeUsage(): Usage {
  const sum = (count: "rowsRead" | "rowsWritten"): number =>
    cursors.reduce((total, cursor) => total + cursor[count], 0);
  const usage = {
    objectRequests,
    rowsRead: sum("rowsRead"),
    rowsWritten: sum("rowsWritten") + alarmWrites,
    bytes,
  };
  [objectRequests, alarmWrites, cursors] = [0, 0, []];
  return usage;
}

export default {
  fetch: (request: Request, env: Env, context: ExecutionContext): Response | Promise<Response> =>
    request.url.endsWith("/usage")
      ? Response.json(takeUsage())
      : app.fetch(request, meterCalls(env), context),
};
