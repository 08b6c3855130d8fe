import { clearTrouble, showTrouble } from "./trouble.ts";

/** Makes a button turn this browser's notifications on and off. */
export async function offerPush({ dataset }: HTMLElement, button: HTMLElement): Promise<void> {
  if (!("PushManager" in window)) {
    button.addEventListener("click", () => showTrouble(dataset.unsupported ?? ""));
    return;
  }
  let subscription: PushSubscription | null | undefined;
  const label = (): void => {
    button.textContent = (subscription ? dataset.done : dataset.label) ?? "";
    button.toggleAttribute("disabled", Boolean(subscription && dataset.once));
  };
  button.addEventListener("click", async () => {
    clearTrouble();
    try {
      subscription = subscription ? await unsubscribe(subscription) : await subscribe();
    } catch (error) {
      showTrouble(error instanceof Refusal ? error.message : (dataset.failed ?? ""));
    }
    label();
  });

  subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  label();
  button.hidden = button.hasAttribute("disabled");
  // The server must hear again when the browser renews its subscription, or gains a device's games.
  const state = `${dataset.push} ${subscription?.endpoint}`;
  if (subscription && dataset.push && localStorage.getItem("push") !== state) {
    await tell("on", subscription);
    localStorage.setItem("push", state);
  }
}

/** The server's own words for a no. */
class Refusal extends Error {}

async function subscribe(): Promise<PushSubscription> {
  // Asked first, while the tap still counts as a gesture.
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("Notifications are not allowed");
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = await (await fetch("/push/key")).text();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  try {
    await tell("on", subscription);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
  return subscription;
}

async function unsubscribe(subscription: PushSubscription): Promise<null> {
  await tell("off", subscription);
  await subscription.unsubscribe();
  return null;
}

async function tell(state: "on" | "off", subscription: PushSubscription): Promise<void> {
  const { endpoint = "", keys } = subscription.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, lang: document.documentElement.lang });
  const response = await fetch(`/push/${state}`, { method: "POST", body, headers: { "HX-Request": "true" } });
  if (response.ok) return;
  if (!response.headers.has("HX-Retarget")) throw new Error(`A proxy answered ${response.status}`);
  throw new Refusal(new DOMParser().parseFromString(await response.text(), "text/html").body.textContent);
}
