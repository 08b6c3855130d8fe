import type { Result } from "../base/result.ts";
import type { Credential } from "./access.ts";
import type { Fault } from "./faults.ts";

// A match, a tournament and a study are each read through `read` and changed through `submit`.

/** What one kind of object can be asked. RPC's own types would lose the link from a format to its body. */
export interface Protocol {
  readonly command: unknown;
  /** The forms that an answer can take. */
  readonly format: { readonly type: string };
  /** The answer to each type of format. */
  readonly bodies: object;
}

export interface ReadRequest<P extends Protocol, Format = P["format"]> {
  readonly credential: Credential;
  readonly format: Format;
  /** Who is charged for costly work. Missing when one object asks another. */
  readonly client?: string | undefined;
}

export interface CommandRequest<P extends Protocol, Format = P["format"]> extends ReadRequest<P, Format> {
  readonly command: P["command"];
}

export type BodyOf<
  P extends Protocol,
  Format extends P["format"] = P["format"],
> = P["bodies"][Format["type"] & keyof P["bodies"]];

export type Reply<P extends Protocol, Format extends P["format"] = P["format"]> = Result<
  BodyOf<P, Format>,
  Fault
>;

/** `fetch` is only for sockets. */
export interface Door<P extends Protocol> extends Pick<Fetcher, "fetch"> {
  read<Format extends P["format"]>(request: ReadRequest<P, Format>): Promise<Reply<P, Format>>;
  submit<Format extends P["format"]>(request: CommandRequest<P, Format>): Promise<Reply<P, Format>>;
}

/** The format for a command whose sender wants only to know that it was taken. */
export const NOTHING = { type: "nothing" } as const;
