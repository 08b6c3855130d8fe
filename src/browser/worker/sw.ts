// The service worker shows pushes and keeps their subscription. It caches nothing and answers no request.
import { subscribeWith, tellServer } from "../subscription.ts";

declare const self: ServiceWorkerGlobalScope;

/** A `PushNote` from src/features/alerts/channels/push.ts. */
interface Note {
  readonly title: string;
  readonly body: string;
  readonly url: string;
  readonly tag: string;
  readonly lang: string;
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, url, tag, lang } = event.data.json() as Note;
  // Without `renotify`, a note that replaces an earlier one about the match would come in silence.
  const options = { body, tag, lang, data: url, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(String(event.notification.data)));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const subscription = newSubscription ?? (await subscribeWith(self.registration.pushManager));
  await tellServer("on", subscription.toJSON(), { old: oldSubscription?.endpoint ?? "" });
}

async function show(url: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find((window) => window.url === url)?.focus() ?? self.clients.openWindow(url);
}
