import * as v from "valibot";

/** Where a browser takes its pushes, and the keys to encrypt them with, in base64url. */
export interface Subscription {
  /** A secret: keep it out of logs. */
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
}

/** Several times what the services hand out. */
const LONGEST_ENDPOINT = 2048;
/** 65 bytes, the first of them 0x04: an uncompressed P-256 point. */
const POINT = /^B[A-P][\w-]{85}=?$/;
/** 16 bytes. */
const SECRET = /^[\w-]{22}(==)?$/;

export const SubscriptionSchema: v.GenericSchema<Subscription> = v.object({
  endpoint: v.pipe(
    v.string(),
    v.maxLength(LONGEST_ENDPOINT),
    v.check((endpoint) => serviceOf(endpoint) !== null, "Expected an HTTPS address at a known push service"),
  ),
  p256dh: v.pipe(v.string(), v.regex(POINT, "Expected an uncompressed P-256 point in base64url")),
  auth: v.pipe(v.string(), v.regex(SECRET, "Expected 16 bytes in base64url")),
});

type PushService = "apple" | "google" | "microsoft" | "mozilla";

const HOSTS: readonly (readonly [PushService, RegExp])[] = [
  ["apple", /^([a-z\d-]+\.)+push\.apple\.com$/],
  ["google", /^fcm\.googleapis\.com$/],
  // Some builds of Chromium subscribe here instead.
  ["google", /^jmt17\.google\.com$/],
  ["microsoft", /^([a-z\d-]+\.)+notify\.windows\.com$/],
  ["mozilla", /^updates\.push\.services\.mozilla\.com$/],
];

/**
 * Whose endpoint this is, or null if we must not send to it. An endpoint comes from a visitor, who
 * could otherwise make the server post anywhere.
 */
export function serviceOf(endpoint: string): PushService | null {
  // Matching the text leaves no room for a port, credentials, or anything a URL parser would repair.
  const host = /^https:\/\/([a-z\d.-]+)\/[!-~]+$/.exec(endpoint)?.[1];
  if (host === undefined || !URL.canParse(endpoint)) return null;
  return HOSTS.find(([, pattern]) => pattern.test(host))?.[0] ?? null;
}
