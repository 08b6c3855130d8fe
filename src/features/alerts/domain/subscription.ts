import type { Lang } from "../../../ui/texts.ts";

/** Where a browser takes its pushes, and the keys to encrypt them with, in base64url. */
export interface Subscription {
  /** A secret: keep it out of logs. */
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
}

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

export interface PushSubscriber {
  readonly subscription: Subscription;
  readonly lang: Lang;
  readonly origin: string;
}
