import type { Result } from "../../base/result.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import type { Command } from "./domain/commands.ts";
import type { Created } from "./domain/events.ts";
import type { Credential, Seats } from "./domain/seats.ts";
import type { BodyOf, DataFormat, PageFormat, ViewFormat } from "./views/render.tsx";

export interface ReadRequest<Format extends ViewFormat = ViewFormat> {
  readonly credential: Credential;
  readonly format: Format;
  /** The address whose rate limit is charged for costly work. */
  readonly client: string;
}

export interface CommandRequest<Format extends PageFormat | DataFormat = PageFormat | DataFormat>
  extends ReadRequest<Format> {
  readonly command: Command;
}

export type Reply<Format extends ViewFormat = ViewFormat> = Result<BodyOf<Format>, Fault>;

/** A match's stub. It is typed by hand, because RPC's types lose the link from format to body. */
export interface MatchStub extends Pick<Fetcher, "fetch"> {
  create<Format extends DataFormat>(created: Created, seats: Seats, format: Format): Promise<Reply<Format>>;
  read<Format extends ViewFormat>(request: ReadRequest<Format>): Promise<Reply<Format>>;
  submit<Format extends PageFormat | DataFormat>(request: CommandRequest<Format>): Promise<Reply<Format>>;
  close(): Promise<void>;
}

export function matchStub(env: Env, id: string): MatchStub {
  return stubOf("Match", env.MATCH, id) as unknown as MatchStub;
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
