import { hashToken, isToken } from "../../../platform/tokens.ts";

// My link is the person's secret, with a few characters that check it. So a wrong one is known with no call.

const CHECK = 8;

export function linkTokenOf(secret: string): string {
  return secret + hashToken(`link ${secret}`).slice(0, CHECK);
}

export function secretIn(token: string): string | null {
  const secret = token.slice(0, -CHECK);
  return isToken(secret) && linkTokenOf(secret) === token ? secret : null;
}
