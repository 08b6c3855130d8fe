import { encryptNotification, type PushSubscription, vapidHeaders } from "@block65/webcrypto-web-push";
import type { Delivery } from "../../../platform/outbox.ts";
import { type Subscription, serviceOf } from "../domain/subscription.ts";

/** What the service worker receives, as JSON. */
export interface PushNote {
  readonly title: string;
  readonly body: string;
  readonly url: string;
  /** The match's id. A note replaces an earlier one with the same tag. */
  readonly tag: string;
  readonly lang: string;
}

export interface DeliveryOptions {
  readonly keys: VapidKeys;
  /** The site's own origin, given to the push service as the sender's contact. */
  readonly origin: string;
  readonly fetch?: typeof fetch;
}

const TIMEOUT_MS = 10_000;
/** How long a note waits for a device that is off: the longest time allowed for a move. */
const TTL_SECONDS = 14 * 24 * 60 * 60;
const TOPIC = /^[\w-]{1,32}$/;

/** Makes one attempt, and never throws. */
export async function deliver(
  subscription: Subscription,
  note: PushNote,
  options: DeliveryOptions,
): Promise<Delivery> {
  if (serviceOf(subscription.endpoint) === null) return "refused";
  const message = await messageOf(subscription, note, options).catch(() => null);
  if (!message) return "refused";

  // Called bare, because workerd's fetch throws when it is called as another object's method.
  const send = options.fetch ?? fetch;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await send(subscription.endpoint, {
      ...message,
      method: "POST",
      redirect: "manual",
      signal: timeout.signal,
    });
    // An unread body would hold its connection open.
    response.body?.cancel().catch(() => {});
    return deliveryOf(response);
  } catch {
    return "retry";
  } finally {
    clearTimeout(timer);
  }
}

async function messageOf(
  { endpoint, p256dh, auth }: Subscription,
  note: PushNote,
  { keys, origin }: DeliveryOptions,
): Promise<RequestInit> {
  const target: PushSubscription = { endpoint, expirationTime: null, keys: { p256dh, auth } };
  const headers = new Headers({
    Authorization: await authorizationFor(target, keys, origin),
    "Content-Encoding": "aes128gcm",
    "Content-Type": "application/octet-stream",
    TTL: String(TTL_SECONDS),
    // Anything lower waits until a dozing phone wakes by itself.
    Urgency: "high",
  });
  // A topic only saves a stale note, and Apple refuses the whole message over topics that RFC 8030 allows.
  // Google keeps only four for a device that is off, so a fifth match's note could be lost.
  if (!["apple", "google"].includes(serviceOf(endpoint) ?? "") && TOPIC.test(note.tag))
    headers.set("Topic", note.tag);
  // The library would pad to 4096 bytes, which is more than Mozilla passes on to Firefox for Android.
  const body = await encryptNotification(target, new TextEncoder().encode(JSON.stringify(note)), {
    pad: false,
  });
  return { headers, body };
}

function deliveryOf({ status, headers }: Response): Delivery {
  if (status >= 200 && status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  // Microsoft throttles with 406.
  if (status !== 406 && status !== 408 && status !== 429 && status < 500) return "refused";
  // Seconds, or a date.
  const after = headers.get("Retry-After") ?? "";
  const retryAfter = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return retryAfter > 0 ? { retryAfter } : "retry";
}

/** The site's P-256 key pair, in base64url. A subscription is bound for life to one public key. */
export interface VapidKeys {
  /** The uncompressed point, which a browser takes as its `applicationServerKey`. */
  readonly publicKey: string;
  readonly privateKey: string;
}

/** CryptoKey, which Node's types don't declare as a global type. */
type Key = Parameters<typeof crypto.subtle.exportKey>[1];

export async function makeVapidKeys(): Promise<VapidKeys> {
  // The Workers types don't narrow these results by algorithm or format.
  const pair = (await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, [
    "sign",
    "verify",
  ])) as { publicKey: Key; privateKey: Key };
  const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
  const { d } = (await crypto.subtle.exportKey("jwk", pair.privateKey)) as { d: string };
  return { publicKey: Buffer.from(point).toString("base64url"), privateKey: d };
}

/** Apple asks for a new token no more than once an hour. The library's tokens last for twelve. */
const REUSE_MS = 6 * 60 * 60 * 1000;
/** A visitor chooses the subdomain of an endpoint, so the audiences have no bound of their own. */
const MOST_TOKENS = 64;

const tokens = new Map<string, { readonly header: string; readonly signedAt: number }>();

/** The `Authorization` header that tells a push service who is sending (RFC 8292). */
async function authorizationFor(target: PushSubscription, keys: VapidKeys, origin: string): Promise<string> {
  const subject = subjectOf(origin);
  const id = `${new URL(target.endpoint).origin} ${subject} ${keys.publicKey}`;
  const kept = tokens.get(id);
  if (kept && Date.now() - kept.signedAt < REUSE_MS) return kept.header;

  const { headers } = await vapidHeaders(target, { ...keys, subject });
  if (tokens.size >= MOST_TOKENS) tokens.clear();
  tokens.set(id, { header: headers.authorization, signedAt: Date.now() });
  return headers.authorization;
}

const DOMAIN = /\.[a-z][a-z\d-]+$/;
const PRIVATE_DOMAIN = /\.(localhost|localdomain|local|lan|home|corp|internal|arpa|test|example|invalid)$/;
/** A real domain, reserved so that it is nobody's. */
const NO_CONTACT = "mailto:damas@example.com";

// Apple answers 403 unless the subject is an https: or mailto: address under a public domain.
function subjectOf(origin: string): string {
  const host = URL.canParse(origin) ? new URL(origin).hostname : "";
  return DOMAIN.test(host) && !PRIVATE_DOMAIN.test(host) ? `https://${host}` : NO_CONTACT;
}
