// No browser in this file holds a seat, so the server never has anything to send to a stubbed endpoint.
import { createECDH, randomBytes } from "node:crypto";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { eventually, open, press, reads, test, useSite } from "./harness.ts";

const { push } = TEXTS.en.alerts;
const site = useSite();

function subscriptionJson(endpoint: string) {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return { endpoint, keys };
}

/** The settings of a browser whose push service is a stub. The subscription outlives a reload. */
async function settingsWith(endpoint: string, permissions: string[] = ["notifications"]): Promise<Page> {
  const page = await site.visitor({ permissions });
  await page.addInitScript((json) => {
    const endpoint = json.endpoint + (sessionStorage.getItem("renewed") ?? "");
    const subscription = {
      endpoint,
      toJSON: () => ({ ...json, endpoint }),
      unsubscribe: async () => sessionStorage.clear(),
    };
    Object.assign(PushManager.prototype, {
      getSubscription: async () => (sessionStorage.getItem("key") ? subscription : null),
      subscribe: async ({ applicationServerKey }: { applicationServerKey: string }) => {
        sessionStorage.setItem("key", applicationServerKey);
        return subscription;
      },
    });
  }, subscriptionJson(endpoint));
  await open(page, "/settings");
  return page;
}

const KNOWN_SERVICE = "https://fcm.googleapis.com/fcm/send/never-used";

function subscribedKey(page: Page): Promise<string | null> {
  return page.evaluate(() => sessionStorage.getItem("key"));
}

test("the button turns notifications on with the server's key, and off again", async () => {
  const page = await settingsWith(KNOWN_SERVICE);
  const told: string[] = [];
  page.on("response", (response) => {
    if (response.request().method() === "POST")
      told.push(`${response.url().split("/").at(-1)} ${response.status()}`);
  });
  await press(page, push.turnOn);
  await reads(page, "main", push.turnOff);
  expect(await subscribedKey(page)).toBe(await (await page.request.get("/push/key")).text());

  await page.reload();
  await press(page, push.turnOff);
  await reads(page, "main", push.turnOn);
  expect(told).toEqual(["on 204", "off 204"]);
  expect(await subscribedKey(page)).toBeNull();
});

test("a subscription that is renewed or lost mends itself on any page, unless it was turned off", async () => {
  const page = await settingsWith(KNOWN_SERVICE);
  await press(page, push.turnOn);
  await reads(page, "main", push.turnOff);
  const toldAfter = async (change: string): Promise<(string | null)[]> => {
    await page.evaluate(change);
    const [answer] = await Promise.all([page.waitForResponse("**/push/on"), open(page, "/rules")]);
    const fields = new URLSearchParams(answer.request().postData() ?? "");
    await eventually(() => page.evaluate("localStorage.alerts")).toContain(`${fields.get("endpoint")} `);
    return [fields.get("old"), fields.get("endpoint")];
  };
  expect(await toldAfter('sessionStorage.renewed = "2"')).toEqual([KNOWN_SERVICE, `${KNOWN_SERVICE}2`]);
  expect(await toldAfter('sessionStorage.clear(); sessionStorage.renewed = "3"')).toEqual([
    `${KNOWN_SERVICE}2`,
    `${KNOWN_SERVICE}3`,
  ]);

  await open(page, "/settings");
  await press(page, push.turnOff);
  await reads(page, "main", push.turnOn);
  await page.reload({ waitUntil: "networkidle" });
  expect(await subscribedKey(page)).toBeNull();
});

test("a subscription that is lost with its permission is turned off", async () => {
  const page = await settingsWith(KNOWN_SERVICE);
  await press(page, push.turnOn);
  await reads(page, "main", push.turnOff);
  await page.evaluate("sessionStorage.clear()");
  await page.context().clearPermissions();
  const [answer] = await Promise.all([page.waitForResponse("**/push/off"), open(page, "/rules")]);
  expect(new URLSearchParams(answer.request().postData() ?? "").get("endpoint")).toBe(KNOWN_SERVICE);
});

test("the service worker renews a subscription with no page open", async () => {
  const page = await settingsWith(KNOWN_SERVICE);
  const started = page.context().waitForEvent("serviceworker");
  await press(page, push.turnOn);
  await reads(page, "main", push.turnOff);
  const renewed = subscriptionJson(`${KNOWN_SERVICE}2`);
  const told = await (await started).evaluate(`new Promise((resolve, reject) => {
    const send = fetch;
    let sent;
    self.fetch = (url, init) => ((sent = init?.body), send(url, init));
    registration.pushManager.subscribe = async () => ({ toJSON: () => (${JSON.stringify(renewed)}) });
    const event = Object.assign(new Event("pushsubscriptionchange"), {
      oldSubscription: { endpoint: "${KNOWN_SERVICE}" },
      waitUntil: (work) => work.then(() => resolve(Object.fromEntries(sent)), reject),
    });
    dispatchEvent(event);
  })`);
  expect(told).toEqual({ old: KNOWN_SERVICE, endpoint: renewed.endpoint, ...renewed.keys });
});

test("a subscription that the server refuses is given up, with the reason", async () => {
  const page = await settingsWith(`${site.server.url}/no-push-service`);
  await press(page, push.turnOn);
  await reads(page, "[role=alert]", "endpoint");
  expect(await subscribedKey(page)).toBeNull();
});

test("a browser that denies notifications, or has none, is told what to do", async () => {
  const page = await settingsWith(KNOWN_SERVICE, []);
  await page.evaluate('Notification.requestPermission = async () => "denied"');
  await press(page, push.turnOn);
  await reads(page, "[role=alert]", push.failed);

  await page.addInitScript("delete window.PushManager");
  await page.reload();
  await press(page, push.turnOn);
  await reads(page, "[role=alert]", push.unsupported);
});

test("the service worker shows a push as a notification", async () => {
  const page = await settingsWith(KNOWN_SERVICE);
  const started = page.context().waitForEvent("serviceworker");
  await press(page, push.turnOn);
  await reads(page, "main", push.turnOff);
  const note = { title: "Your turn", body: "Bo played 23-19.", url: page.url(), tag: "match", lang: "en" };
  // A headless browser has nowhere to show a notification, so the call that would show it is caught.
  const shown = await (await started).evaluate(`new Promise((resolve) => {
    registration.showNotification = async (title, options) => resolve({ title, ...options });
    const event = new PushEvent("push", { data: ${JSON.stringify(JSON.stringify(note))} });
    event.waitUntil = () => {};
    dispatchEvent(event);
  })`);
  expect(shown).toMatchObject({ title: note.title, body: note.body, data: note.url, tag: "match" });
});
