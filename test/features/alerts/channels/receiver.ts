import type { PushNote } from "../../../../src/features/alerts/channels/push.ts";
import type { Subscription } from "../../../../src/features/alerts/domain/subscription.ts";

// The receiving end of Web Push, written from the RFCs on WebCrypto alone, so that it shares nothing
// with the sender and runs in both Node and workerd.

export interface Claims {
  readonly aud: string;
  readonly exp: number;
  readonly sub: string;
}

export interface Opened {
  readonly note: PushNote;
  readonly claims: Claims;
  /** The VAPID key that signed the claims. */
  readonly publicKey: string;
}

export interface Receiver {
  readonly subscription: Subscription;
  /** Throws on anything that a push service or a browser would reject. */
  open(request: Request): Promise<Opened>;
}

export interface BrowserKeys {
  readonly privateKey: Key;
  readonly point: Bytes;
  readonly auth: Bytes;
}

type Bytes = Uint8Array<ArrayBuffer>;
/** CryptoKey, which Node's types don't declare as a global type. */
type Key = Parameters<typeof crypto.subtle.exportKey>[1];

export const ECDH = { name: "ECDH", namedCurve: "P-256" } as const;
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" } as const;
const LONGEST_BODY = 4096;
const DAY_SECONDS = 24 * 60 * 60;

export async function makeReceiver(
  endpoint = `https://fcm.googleapis.com/fcm/send/${crypto.randomUUID()}`,
): Promise<Receiver> {
  const pair = (await crypto.subtle.generateKey(ECDH, true, ["deriveBits"])) as {
    publicKey: Key;
    privateKey: Key;
  };
  const keys: BrowserKeys = {
    privateKey: pair.privateKey,
    point: new Uint8Array((await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer),
    auth: crypto.getRandomValues(new Uint8Array(16)),
  };
  return {
    subscription: { endpoint, p256dh: toBase64Url(keys.point), auth: toBase64Url(keys.auth) },
    async open(request: Request): Promise<Opened> {
      const { headers } = request;
      demand(request.method === "POST", "not a POST");
      demand(/^\d+$/.test(headers.get("TTL") ?? ""), "no TTL");
      demand(/^[\w-]{1,32}$/.test(headers.get("Topic") ?? "none"), "bad Topic");
      demand(headers.get("Content-Encoding") === "aes128gcm", "not aes128gcm");
      const sender = await verify(headers.get("Authorization") ?? "", new URL(endpoint).origin);
      const text = await decrypt(new Uint8Array(await request.arrayBuffer()), keys);
      return { note: JSON.parse(text), ...sender };
    },
  };
}

/** RFC 8292. */
async function verify(authorization: string, audience: string): Promise<Omit<Opened, "note">> {
  const [, header, payload, signature, publicKey] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  demand(header && payload && signature && publicKey, "no VAPID token");
  demand(JSON.parse(textOf(fromBase64Url(header))).alg === "ES256", "not ES256");
  const key = await crypto.subtle.importKey("raw", fromBase64Url(publicKey), ECDSA, false, ["verify"]);
  const signed = bytesOf(`${header}.${payload}`);
  demand(await crypto.subtle.verify(ECDSA, key, fromBase64Url(signature), signed), "bad signature");

  const claims: Claims = JSON.parse(textOf(fromBase64Url(payload)));
  const secondsLeft = claims.exp - Date.now() / 1000;
  demand(claims.aud === audience, "wrong audience");
  demand(secondsLeft > 0 && secondsLeft <= DAY_SECONDS, "bad expiry");
  demand(/^(https:\/\/|mailto:)\S+\.\S+$/.test(claims.sub), "bad subject");
  return { claims, publicKey };
}

/** RFC 8291: a salt, a record size, the sender's point with its length, and one record. */
export async function decrypt(body: Bytes, { privateKey, point, auth }: BrowserKeys): Promise<string> {
  const salt = body.slice(0, 16);
  const recordSize = new DataView(body.buffer, body.byteOffset).getUint32(16);
  const senderPoint = body.slice(21, 86);
  const record = body.slice(86);
  demand(body.length <= LONGEST_BODY && body[20] === 65 && record.length <= recordSize, "bad framing");

  // The Workers types spell `public` as `$public`, so this can't be a literal argument.
  const exchange = { ...ECDH, public: await crypto.subtle.importKey("raw", senderPoint, ECDH, false, []) };
  const shared = new Uint8Array(await crypto.subtle.deriveBits(exchange, privateKey, 256));
  const keyInfo = Uint8Array.of(...bytesOf("WebPush: info\0"), ...point, ...senderPoint);
  const secret = await hkdf(shared, auth, keyInfo, 32);
  const rawKey = await hkdf(secret, salt, bytesOf("Content-Encoding: aes128gcm\0"), 16);
  const iv = await hkdf(secret, salt, bytesOf("Content-Encoding: nonce\0"), 12);
  const key = await crypto.subtle.importKey("raw", rawKey, "AES-GCM", false, ["decrypt"]);

  const padded = new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, record));
  const end = padded.findLastIndex((byte) => byte !== 0);
  demand(padded[end] === 2, "no last-record delimiter");
  return textOf(padded.slice(0, end));
}

async function hkdf(secret: Bytes, salt: Bytes, info: Bytes, length: number): Promise<Bytes> {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, length * 8),
  );
}

function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(`Push rejected: ${fault}`);
}

function bytesOf(text: string): Bytes {
  return new Uint8Array(new TextEncoder().encode(text));
}

function textOf(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function fromBase64Url(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}
