import { afterEach, expect, test, vi } from "vitest";
import type { DeliveryOptions, PushNote } from "../../../../src/features/alerts/channels/push.ts";
import { deliver, makeVapidKeys } from "../../../../src/features/alerts/channels/push.ts";
import type { Subscription } from "../../../../src/features/alerts/domain/subscription.ts";
import type { Delivery } from "../../../../src/platform/outbox.ts";
import { type Answer, type MockService, startService } from "./service.ts";

const MOZILLA = "https://updates.push.services.mozilla.com/wpush/v2/g";
const NOTE: PushNote = {
  title: "¡Te toca! 👑",
  body: "Begoña movió 11-15.",
  url: "https://damas.example.org/m/q3Zk-0_aBcDeFgHi",
  tag: "q3Zk-0_aBcDeFgHi",
  lang: "es",
};
const APPLE = "https://web.push.apple.com/QGuQ";
const HOUR_MS = 60 * 60 * 1000;
const keys = await makeVapidKeys();

type Changes = Partial<DeliveryOptions> & { note?: Partial<PushNote>; to?: Partial<Subscription> };

function send(service: MockService, { note, to, ...options }: Changes = {}): Promise<Delivery> {
  return deliver(
    { ...service.subscription, ...to },
    { ...NOTE, ...note },
    { keys, origin: "https://damas.example.org", fetch: service.fetch, ...options },
  );
}

afterEach(() => {
  vi.useRealTimers();
});

test.each([
  ["https://fcm.googleapis.com", "/fcm/send/dx1:APA91b"],
  ["https://updates.push.services.mozilla.com", "/wpush/v2/gAAAAAB"],
  ["https://web.push.apple.com", "/QGuQ"],
  ["https://wns2-par02p.notify.windows.com", "/w/?token=BQYAAA%2b%2f%3d"],
])("a note reaches %s encrypted for the browser and signed by the site", async (audience, path) => {
  const service = await startService(201, audience + path);
  expect(await send(service)).toBe("sent");
  expect(service.paths).toEqual([path]);
  expect(service.pushes).toMatchObject([
    { note: NOTE, publicKey: keys.publicKey, claims: { aud: audience } },
  ]);
});

test("a note is urgent, waits a fortnight, and replaces the match's earlier one", async () => {
  const service = await startService(201, MOZILLA);
  await send(service);
  const headers = Object.fromEntries(service.pushes[0]?.headers ?? []);
  expect(headers).toMatchObject({ urgency: "high", ttl: "1209600", topic: NOTE.tag });
});

test.each([
  ["to Apple", APPLE, NOTE.tag],
  ["to Google", "https://fcm.googleapis.com/fcm/send/dx1", NOTE.tag],
  ["with a tag that is too long", MOZILLA, "a".repeat(33)],
  ["with a tag that is not URL-safe", MOZILLA, "a b"],
])("a note %s goes without a topic", async (_, endpoint, tag) => {
  const service = await startService(201, endpoint);
  expect(await send(service, { note: { tag } })).toBe("sent");
  expect(service.pushes[0]?.headers.has("Topic")).toBe(false);
});

test("a note is small enough for Firefox on Android", async () => {
  const service = await startService();
  await send(service);
  expect(service.pushes[0]?.size).toBeLessThan(2048);
});

test.each([
  ["https://damas.ana.workers.dev", "https://damas.ana.workers.dev"],
  ["http://damas.example.org:8787", "https://damas.example.org"],
  ["https://ñandú.es", "https://xn--and-6ma2c.es"],
  ...["http://localhost:8787", "https://damas.localhost", "https://pi.local", "https://nas.home.arpa"]
    .concat("http://127.0.0.1:8787", "http://192.168.1.20", "http://[::1]:8787", "")
    .map((origin) => [origin, "mailto:damas@example.com"]),
])("a site at %j signs as %s", async (origin, subject) => {
  const service = await startService(201, APPLE);
  await send(service, { origin });
  expect(service.pushes[0]?.claims.sub).toBe(subject);
});

test("a token serves for over an hour, and is replaced before it expires", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const service = await startService(201, APPLE);
  const own = await makeVapidKeys();
  for (const hours of [0, 1.5, 11]) {
    vi.setSystemTime(Date.now() + hours * HOUR_MS);
    expect(await send(service, { keys: own })).toBe("sent");
  }
  const [first, second, third] = service.pushes.map(({ headers }) => headers.get("Authorization"));
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test("other keys get a token of their own", async () => {
  const service = await startService();
  const other = await makeVapidKeys();
  await send(service);
  await send(service, { keys: other });
  expect(other.publicKey).not.toBe(keys.publicKey);
  expect(service.pushes.map(({ publicKey }) => publicKey)).toEqual([keys.publicKey, other.publicKey]);
});

const VERDICTS: Readonly<Record<Delivery, Answer[]>> = {
  sent: [200, 201, 202],
  gone: [404, 410],
  retry: [406, 408, 429, 500, 503, "drop"],
  // The redirects are among these, and the single request shows that none is followed.
  refused: [301, 303, 307, 308, 400, 401, 403, 413],
};

test.each(
  Object.entries(VERDICTS).flatMap(([verdict, answers]) => answers.map((answer) => ({ answer, verdict }))),
)("the answer $answer means $verdict, after one request", async ({ answer, verdict }) => {
  const service = await startService(answer);
  expect(await send(service)).toBe(verdict);
  expect(service.paths).toHaveLength(1);
  expect(service.pushes).toHaveLength(1);
});

test("a service that never answers is given up on", async () => {
  const service = await startService("hang");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const delivery = send(service);
  await vi.waitUntil(() => service.pushes.length > 0, { timeout: 30_000, interval: 5 });
  vi.advanceTimersByTime(10_000);
  expect(await delivery).toBe("retry");
});

test.each<[string, Changes]>([
  ["an unknown host", { to: { endpoint: "https://push.example.org/1" } }],
  ["an endpoint that is no URL", { to: { endpoint: "nonsense" } }],
  ["a point off the curve", { to: { p256dh: `B${"A".repeat(86)}` } }],
  ["a short secret", { to: { auth: "AAAA" } }],
  ["damaged VAPID keys", { keys: { publicKey: "AAAA", privateKey: "AAAA" } }],
  ["a note too long for one message", { note: { body: "a".repeat(4000) } }],
])("%s is refused with no request", async (_, changes) => {
  const service = await startService();
  expect(await send(service, changes)).toBe("refused");
  expect(service.paths).toEqual([]);
});
