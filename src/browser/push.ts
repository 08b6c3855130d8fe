import { Refusal, subscribeWith, tellServer } from "./subscription.ts";
import { clearTrouble, showTrouble } from "./trouble.ts";

/** What the server was last told: an endpoint, a language, the start of the person's player and a day. Missing while push is off. */
const TOLD = "alerts";

let current: Promise<PushSubscription | null | undefined> | undefined;

/** Runs on every page. A browser may renew or lose its subscription, and no one would notice the silence. */
export function mendPush(): void {
  if ("PushManager" in window) current = mend().catch(() => null);
}

async function mend(): Promise<PushSubscription | null | undefined> {
  const pushManager = (await navigator.serviceWorker.getRegistration())?.pushManager;
  const found = await pushManager?.getSubscription();
  if (found) {
    // The next page tries again.
    await turnOn(found).catch(() => {});
    return found;
  }
  const [endpoint] = localStorage.getItem(TOLD)?.split(" ") ?? [];
  if (!endpoint) return null;
  // Without permission it can't be mended, so a match should offer alerts again.
  return Notification.permission === "granted" ? subscribe() : turnOff({ endpoint });
}

async function turnOff(subscription: PushSubscriptionJSON): Promise<null> {
  await tellServer("off", subscription);
  localStorage.removeItem(TOLD);
  return null;
}

/** Tells the server when anything has changed, and once a day in case it has dropped the subscription. */
async function turnOn(subscription: PushSubscription): Promise<void> {
  const told = localStorage.getItem(TOLD);
  const [old = "", , synced] = told?.split(" ") ?? [];
  const { lang } = document.documentElement;
  const sync = document.getElementById("alerts")?.dataset.push || synced;
  const state = [subscription.endpoint, lang, sync, new Date().toDateString()].join(" ");
  if (state === told) return;
  await tellServer("on", subscription.toJSON(), { lang, old });
  localStorage.setItem(TOLD, state);
}

/** Makes a button turn this browser's notifications on and off. */
export async function offerPush({ dataset }: HTMLElement, button: HTMLElement): Promise<void> {
  const label = async (): Promise<void> => {
    const on = await current;
    button.textContent = (on ? dataset.done : dataset.label) ?? "";
    button.toggleAttribute("disabled", Boolean(on && dataset.once));
  };
  button.addEventListener("click", async () => {
    if (!current) return showTrouble(dataset.unsupported ?? "");
    clearTrouble();
    try {
      const subscription = await current;
      current = Promise.resolve(await (subscription ? unsubscribe(subscription) : askAndSubscribe()));
    } catch (error) {
      showTrouble(error instanceof Refusal ? error.message : (dataset.failed ?? ""));
    }
    await label();
  });
  await label();
  button.hidden = button.hasAttribute("disabled");
}

async function askAndSubscribe(): Promise<PushSubscription> {
  // Asked first, while the tap still counts as a gesture.
  if ((await Notification.requestPermission()) !== "granted") throw new Error();
  return subscribe();
}

async function subscribe(): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const subscription = await subscribeWith((await navigator.serviceWorker.ready).pushManager);
  try {
    await turnOn(subscription);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
  return subscription;
}

async function unsubscribe(subscription: PushSubscription): Promise<null> {
  await turnOff(subscription.toJSON());
  await subscription.unsubscribe();
  return null;
}
