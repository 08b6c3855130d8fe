import { hash } from "node:crypto";

// Lower-case letters and digits only: chat apps cut a link short at a final "-" or "_".
const ALPHABET = "abcdefghijklmnopqrstuvwxyz234567";
const LENGTH = 24;

/** The form of every id, key and secret that we make: 120 bits. */
export const TOKEN = `[a-z2-7]{${LENGTH}}`;
const WHOLE_TOKEN = new RegExp(`^${TOKEN}$`);

export function isToken(text: string): boolean {
  return WHOLE_TOKEN.test(text);
}

function tokenOf(bytes: Uint8Array): string {
  let token = "";
  for (const byte of bytes.subarray(0, LENGTH)) token += ALPHABET[byte & 31];
  return token;
}

export function randomToken(): string {
  return tokenOf(crypto.getRandomValues(new Uint8Array(LENGTH)));
}

/** One of so many equal stretches of all tokens, in sorted order and counted from 0. Its end is left out. */
export function tokenRange(part: number, parts: number): [from: string, to: string] {
  const sorted = [...ALPHABET].sort();
  const edge = (index: number): string => {
    const at = Math.floor((index * 32 ** 3) / parts);
    return index >= parts ? "~" : [at >> 10, at >> 5, at].map((digit) => sorted[digit & 31]).join("");
  };
  return [edge(part), edge(part + 1)];
}

/** A name for a secret, from which the secret can't be recovered. */
export function hashToken(secret: string): string {
  return tokenOf(hash("sha256", secret, "buffer"));
}
