// Shared by the page and the service worker, so it touches no DOM.

/** The server's own words for a no. */
export class Refusal extends Error {}

export async function subscribeWith(pushManager: PushManager): Promise<PushSubscription> {
  const applicationServerKey = await (await fetch("/push/key")).text();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** `fields` may have the `lang` of the alerts, and the `old` endpoint that this one takes the place of. */
export async function tellServer(
  state: "on" | "off",
  { endpoint = "", keys }: PushSubscriptionJSON,
  fields?: Readonly<Record<string, string>>,
): Promise<void> {
  const body = new URLSearchParams({ endpoint, ...keys, ...fields });
  const response = await fetch(`/push/${state}`, { method: "POST", body, headers: { Accept: "text/plain" } });
  if (response.ok) return;
  // Any other answer is a proxy's.
  const ours = response.status < 500 && response.headers.get("Content-Type")?.startsWith("text/plain");
  throw ours ? new Refusal(await response.text()) : new Error();
}
