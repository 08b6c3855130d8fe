import { encryptNotification, type PushSubscription } from "@block65/webcrypto-web-push";
import type { Subscription } from "./subscription.ts";
import { serviceOf } from "./subscription.ts";
import type { VapidKeys } from "./vapid.ts";
import { authorizationFor } from "./vapid.ts";

/** What the service worker receives, as JSON. */
export interface PushNote {
  readonly title: string;
  readonly body: string;
  readonly url: string;
  /** The match's id. A note replaces an earlier one with the same tag. */
  readonly tag: string;
  readonly lang: string;
}

/**
 * - `sent`: the push service has the note.
 * - `gone`: the subscription is dead, and should be dropped.
 * - `retry`: the same note may get through later.
 * - `refused`: it never will.
 */
export type Delivery = "sent" | "gone" | "retry" | "refused";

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
    return deliveryOf(response.status);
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
  if (serviceOf(endpoint) !== "apple" && TOPIC.test(note.tag)) headers.set("Topic", note.tag);
  // The library would pad to 4096 bytes, which is more than Mozilla passes on to Firefox for Android.
  const body = await encryptNotification(target, new TextEncoder().encode(JSON.stringify(note)), {
    pad: false,
  });
  return { headers, body };
}

function deliveryOf(status: number): Delivery {
  if (status >= 200 && status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  // Microsoft throttles with 406.
  return status === 406 || status === 408 || status === 429 || status >= 500 ? "retry" : "refused";
}
