import type { Env } from "../../env.ts";
import type { Fault } from "../../faults.ts";
import type { Command } from "../../match/commands.ts";
import type { Created } from "../../match/events.ts";
import type { Credential, Seats } from "../../match/seats.ts";
import type { Result } from "../../result.ts";
import type { BodyOf, DataFormat, PageFormat, ViewFormat } from "../../views/match/formats.tsx";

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
}

export function matchStub(env: Env, id: string): MatchStub {
  return env.MATCH.getByName(id) as unknown as MatchStub;
}
