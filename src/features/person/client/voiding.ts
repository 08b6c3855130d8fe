import * as v from "valibot";
import type { LinkCommand } from "../../../platform/access.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import type { AppContext } from "../../../web/context.ts";
import type { FormAnswer } from "../../../web/forms.ts";
import { Key, Token } from "../../../web/schemas.ts";
import { takersOf } from "./browser.ts";

/** With no cookie, the new key is the only way back, so the form holds it beforehand, as `fresh`. */
export const VOID_FORM = { old: Key, fresh: v.optional(Token) };

interface Voiding {
  readonly old: string;
  readonly fresh?: string | undefined;
  readonly device: string | null;
  /** How the object refuses a key that it doesn't know. */
  readonly unknownKey: Fault["reason"];
  submit(command: LinkCommand, onward: () => Response): Promise<FormAnswer>;
  /** `key` is the new one, for a browser that refuses cookies. */
  onward(key: string | null): Response;
}

/** Answers the form that voids a seat's or an organiser's link. */
export async function voidLink(c: AppContext, voiding: Voiding): Promise<FormAnswer> {
  const { old, fresh, device, unknownKey } = voiding;
  const cookieless = c.req.param("key") !== undefined;
  const key = (cookieless && fresh) || randomToken();
  const players = cookieless ? [] : await takersOf(c);
  const onward = (): Response => voiding.onward(cookieless ? key : null);
  const answer = await voiding.submit({ type: "void_link", old, key, players, device }, onward);
  // A double tap's second request finds the old key void, and is the only one whose answer is seen.
  return key === fresh && "reason" in answer && answer.reason === unknownKey ? onward() : answer;
}
