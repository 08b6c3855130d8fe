import type { Fault } from "../../faults.ts";
import type { MatchRecord } from "../../match/record.ts";
import type { Credential } from "../../match/seats.ts";
import type { Side } from "../../rules/position.ts";
import type { Square } from "../../rules/square.ts";
import type { Viewer } from "../viewer.tsx";

/** Everything about one viewer that changes how a match is drawn for them. */
export interface Look {
  readonly viewer: Viewer;
  readonly flip: boolean;
  /** The ply looked back to. */
  readonly ply?: number | undefined;
  /** A move under way. */
  readonly path?: readonly Square[] | undefined;
  readonly hint?: string | undefined;
  readonly fault?: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft?: Readonly<Record<string, string>> | undefined;
}

export interface Visitor {
  readonly credential: Credential;
  readonly look: Look;
}

/** A match as one viewer sees it. */
export interface Scene extends MatchRecord {
  readonly look: Look;
  /** The seat that the viewer holds. */
  readonly seat: Side | null;
  /** The side that they act for. */
  readonly you: Side | null;
  /** The key that the page's addresses carry, for a browser that refuses cookies. */
  readonly key: string | null;
  /** For the join form of a browser that may refuse cookies: with it, a double tap takes one seat. */
  readonly spareKey: string | null;
  readonly now: number;
}
