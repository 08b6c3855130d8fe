import { type PushSubscription, vapidHeaders } from "@block65/webcrypto-web-push";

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
  return { publicKey: base64UrlOf(new Uint8Array(point)), privateKey: d };
}

function base64UrlOf(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Apple asks for a new token no more than once an hour. The library's tokens last for twelve. */
const REUSE_MS = 6 * 60 * 60 * 1000;
/** A visitor chooses the subdomain of an endpoint, so the audiences have no bound of their own. */
const MOST_TOKENS = 64;

const tokens = new Map<string, { readonly header: string; readonly signedAt: number }>();

/** The `Authorization` header that tells a push service who is sending (RFC 8292). */
export async function authorizationFor(
  target: PushSubscription,
  keys: VapidKeys,
  origin: string,
): Promise<string> {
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
