import { byPlayers } from "../../../platform/access.ts";
import { type Env, emailIsOn } from "../../../platform/env.ts";
import { type Delivery, type Envelope, Outbox } from "../../../platform/outbox.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { Lang } from "../../../ui/texts.ts";
import { mailboxName, mailboxStub, sendPush } from "../../alerts/client.ts";
import type { PushSubscriber } from "../../alerts/domain/subscription.ts";
import { matchStub } from "../../match/client.ts";
import type { Alert } from "../../match/domain/alerts.ts";
import type { AlertKind } from "../../match/domain/seat.ts";
import { type EmailSubscriber, SUBSCRIPTIONS } from "../domain/subscribers.ts";

type Subscriber = PushSubscriber | EmailSubscriber;
type Kind = AlertKind | "test";

/** An alert, as a match hands it to one of a seat's players. */
export interface Notification {
  /** Null for a test. */
  readonly alert: Alert | null;
  /** The hashes of the endpoints that have had it from another player. */
  readonly told: readonly string[];
  readonly mayMail: boolean;
}

export interface Notified {
  readonly told: readonly string[];
  readonly mailed: boolean;
}

function endpointOf(subscriber: Subscriber): string {
  return "address" in subscriber ? `mailto:${subscriber.address}` : subscriber.subscription.endpoint;
}

/** Where a player's alerts go: some browsers' push subscriptions, and one email address at most. */
export class Subscribers {
  readonly #sql: SqlStorage;
  readonly #env: Env;
  readonly #player: string;
  readonly #outbox: Outbox<Kind>;

  constructor(state: DurableObjectState, env: Env) {
    this.#sql = state.storage.sql;
    this.#env = env;
    this.#player = state.id.name ?? "";
    this.#outbox = new Outbox(state, (envelope) => this.#redeliver(envelope));
  }

  get email(): EmailSubscriber | null {
    return this.#all().find((each) => "address" in each) ?? null;
  }

  /** False if too many devices are subscribed. */
  subscribe(subscriber: PushSubscriber): boolean {
    const others = this.#all().filter(
      (each) => "subscription" in each && endpointOf(each) !== endpointOf(subscriber),
    );
    if (others.length < SUBSCRIPTIONS) this.#put(subscriber);
    return others.length < SUBSCRIPTIONS;
  }

  unsubscribe(endpoint: string): void {
    this.#sql.exec("DELETE FROM subscribers WHERE endpoint = ?", endpoint);
    this.#outbox.cancel(endpoint);
  }

  /** Takes the place of any other address, which gets nothing from then on. */
  async giveAddress(address: string, lang: Lang): Promise<EmailSubscriber> {
    const mailbox = mailboxName(address);
    if (this.email?.address !== address) await this.removeAddress();
    const subscriber = { address, mailbox, lang, confirmed: this.email?.confirmed ?? false };
    this.#put(subscriber);
    return subscriber;
  }

  changeAddress(changes: Partial<Pick<EmailSubscriber, "lang" | "confirmed">>): void {
    const { email } = this;
    if (email) this.#put({ ...email, ...changes });
  }

  /** The mailbox is told first: if that fails, the address is still here to be removed again. */
  async removeAddress(): Promise<void> {
    const { email } = this;
    if (!email) return;
    await mailboxStub(this.#env, email.mailbox).remove(this.#player);
    this.unsubscribe(endpointOf(email));
  }

  /** For Erase, which tells the mailbox by itself. */
  forgetAddress(): void {
    if (this.email) this.unsubscribe(endpointOf(this.email));
  }

  retry(): Promise<void> {
    return this.#outbox.retry();
  }

  /** Starts a delivery to each endpoint that has not had the alert. */
  notify({ alert, told: earlier, mayMail }: Notification): Notified {
    const about = { tag: alert?.summary.id ?? "test", kind: alert?.kind ?? "test" } as const;
    const told: string[] = [];
    let mailed = false;
    for (const subscriber of this.#all()) {
      const byMail = "address" in subscriber;
      if (byMail && !(mayMail && subscriber.confirmed && emailIsOn(this.#env))) continue;
      const envelope = { ...about, endpoint: endpointOf(subscriber) };
      const hash = hashToken(envelope.endpoint);
      if (earlier.includes(hash)) continue;
      this.#outbox.send(envelope, () => this.#deliver(envelope.endpoint, alert));
      told.push(hash);
      mailed ||= byMail;
    }
    return { told, mailed };
  }

  /** A retry asks the match again: a name may have been erased since, or this player's seat voided. */
  async #redeliver({ endpoint, tag, kind }: Envelope<Kind>): Promise<Delivery> {
    if (kind === "test") return this.#deliver(endpoint, null);
    const credential = byPlayers([this.#player]);
    const reply = await matchStub(this.#env, tag).read({
      credential,
      format: { type: "alert", kind },
    });
    return reply.ok && reply.value ? this.#deliver(endpoint, reply.value) : "sent";
  }

  async #deliver(endpoint: string, alert: Alert | null): Promise<Delivery> {
    const subscriber = this.#all().find((each) => endpointOf(each) === endpoint);
    if (!subscriber) return "gone";
    const delivery =
      "address" in subscriber
        ? await mailboxStub(this.#env, subscriber.mailbox).deliver(this.#player, subscriber.lang, alert)
        : await sendPush(this.#env, subscriber, alert);
    if (delivery === "gone") this.unsubscribe(endpoint);
    return delivery;
  }

  #put(subscriber: Subscriber): void {
    this.#sql.exec(
      "INSERT OR REPLACE INTO subscribers VALUES (?, ?)",
      endpointOf(subscriber),
      JSON.stringify(subscriber),
    );
  }

  #all(): Subscriber[] {
    const rows = this.#sql.exec<{ subscriber: string }>("SELECT subscriber FROM subscribers").toArray();
    return rows.map((row) => JSON.parse(row.subscriber) as Subscriber);
  }
}
