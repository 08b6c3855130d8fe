import type { Env } from "../../platform/env.ts";
import { stubOf } from "../../platform/stub.ts";
import { hashToken } from "../../platform/tokens.ts";
import type { Mailbox } from "./object.ts";

/** A mailbox's name is in mailed links and in a list of stored objects, so it is not the address itself. */
export function mailboxName(address: string): Promise<string> {
  return hashToken(`mailto:${address}`);
}

export async function mailboxOf(env: Env, address: string): Promise<DurableObjectStub<Mailbox>> {
  return stubOf("Mailbox", env.MAILBOX, await mailboxName(address));
}
