import * as v from "valibot";
import { expect, test } from "vitest";
import { SubscriptionSchema } from "../../../../src/features/alerts/schemas.ts";
import { makeReceiver, toBase64Url } from "./receiver.ts";

const { subscription } = await makeReceiver();

function accepts(changes: Record<string, unknown>): boolean {
  return v.is(SubscriptionSchema, { ...subscription, ...changes });
}

function bytes(length: number, first: number, rest = 0xff): string {
  return toBase64Url(new Uint8Array(length).fill(rest).fill(first, 0, 1));
}

test.each([
  "https://fcm.googleapis.com/fcm/send/dx1:APA91b-_",
  "https://fcm.googleapis.com/wp/dx1:APA91b",
  "https://jmt17.google.com/fcm/send/dx1:APA91b",
  "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB",
  "https://web.push.apple.com/QGuQ",
  "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%2f%3d",
])("accepts %s", (endpoint) => {
  expect(accepts({ endpoint })).toBe(true);
});

test.each([
  "",
  "http://fcm.googleapis.com/1",
  "https://fcm.googleapis.com",
  "https://fcm.googleapis.com:8443/1",
  "https://fcm.googleapis.com:443/1",
  "https://ana:secret@fcm.googleapis.com/1",
  "https://fcm.googleapis.com@example.org/1",
  "https://example.org\\@fcm.googleapis.com/1",
  "https://example.org/.push.apple.com/1",
  "https://example.org#.push.apple.com/1",
  "https://fcm.googleapis.com.example.org/1",
  "https://web.push.apple.com.example.org/1",
  "https://notpush.apple.com/1",
  "https://.push.apple.com/1",
  "https://xnotify.windows.com/1",
  "https://fcm-googleapis.com/1",
  "https://storage.googleapis.com/1",
  "https://script.google.com/1",
  "https://localhost/1",
  "https://fcm.googleapis.com/1\n",
  " https://fcm.googleapis.com/1",
])("refuses %j", (endpoint) => {
  expect(accepts({ endpoint })).toBe(false);
});

test("an endpoint has at most 2048 characters", () => {
  const ofLength = (length: number): string => "https://web.push.apple.com/".padEnd(length, "a");
  expect(accepts({ endpoint: ofLength(2048) })).toBe(true);
  expect(accepts({ endpoint: ofLength(2049) })).toBe(false);
});

test("the public key is 65 bytes that start with 4", () => {
  for (const p256dh of [bytes(65, 4), bytes(65, 4, 0), `${bytes(65, 4)}=`])
    expect(accepts({ p256dh })).toBe(true);
  for (const p256dh of [bytes(64, 4), bytes(66, 4), bytes(65, 3), bytes(65, 5, 0), "", 4, undefined]) {
    expect(accepts({ p256dh })).toBe(false);
  }
});

test("the secret is 16 bytes", () => {
  for (const auth of [bytes(16, 0), `${bytes(16, 0)}==`]) expect(accepts({ auth })).toBe(true);
  for (const auth of [bytes(15, 0), bytes(17, 0), "!".repeat(22), null])
    expect(accepts({ auth })).toBe(false);
});

test("other fields are dropped", () => {
  expect(v.parse(SubscriptionSchema, { ...subscription, expirationTime: null })).toEqual(subscription);
});
