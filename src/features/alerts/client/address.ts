import type { AppContext } from "../../../web/context.ts";
import { storedPlayersOf, writeAlerts } from "../../../web/cookies.ts";
import { profilesOf } from "../../person/client/lists.ts";
import type { EmailSubscriber } from "../../person/domain/subscribers.ts";
import { mailboxStub } from "../client.ts";
import type { OwnAddress } from "../domain/state.ts";

async function addressesOf(c: AppContext): Promise<EmailSubscriber[]> {
  return (await profilesOf(c, storedPlayersOf(c))).flatMap((profile) => profile?.email ?? []);
}

/** The browser's address as its players have it, which is noted for the pages that can't ask them. */
export async function ownAddress(c: AppContext): Promise<OwnAddress | null> {
  if (!c.var.viewer.email) return null;
  const all = await addressesOf(c);
  const own = all.find(({ confirmed }) => !confirmed) ?? all[0] ?? null;
  writeAlerts(c, "damas-email", own && (own.confirmed ? "on" : "asked"));
  c.set("viewer", { ...c.var.viewer, email: own?.confirmed ? "on" : "offered" });
  return own;
}

/** Before a personal link is voided, since a mailed link to all games would open its seat again. */
export async function voidMailedLinks(c: AppContext): Promise<void> {
  if (!c.var.viewer.email) return;
  for (const { mailbox } of await addressesOf(c)) await mailboxStub(c.env, mailbox).voidLinks();
}
