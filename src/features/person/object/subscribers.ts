import type { Credential } from "../../../platform/access.ts";
import { type Env, emailIsOn } from "../../../platform/env.ts";
import { type Delivery, type Envelope, Outbox } from "../../../platform/outbox.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import type { Lang } from "../../../ui/texts.ts";
import { mailboxName, mailboxStub, sendPush } from "../../alerts/client.ts";
import type { AnyAlert } from "../../alerts/domain/alert.ts";
import { subjectOf } from "../../alerts/domain/alert.ts";
import type { PushSubscriber } from "../../alerts/domain/subscription.ts";
import { matchStub } from "../../match/client.ts";
import { tournamentStub } from "../../tournament/client.ts";
import type { Alerted, Alerting } from "../domain/subscribers.ts";
import { type EmailSubscriber, SUBSCRIPTIONS } from "../domain/subscribers.ts";
import type { Parcel } from "../formats.ts";

type Subscriber = PushSubscriber | EmailSubscriber;

function endpointOf(subscriber: Subscriber): string {
  return "address" in subscriber ? `mailto:${subscriber.address}` : subscriber.subscription.endpoint;
}

/** Where a person's alerts go: their browsers' push subscriptions, and an address. Only merging brings a second for long. */
export class Subscribers {
  readonly #sql: SqlStorage;
  readonly #env: Env;
  readonly #credential: () => Credential;
  readonly #outbox: Outbox<AnyAlert["kind"]>;

  constructor(state: DurableObjectState, env: Env, credential: () => Credential) {
    this.#sql = state.storage.sql;
    this.#env = env;
    this.#credential = credential;
    this.#outbox = new Outbox(state, (envelope) => this.#redeliver(envelope));
  }

  get addresses(): EmailSubscriber[] {
    return this.#all().filter((each) => "address" in each);
  }

  /** False if too many devices are subscribed. */
  subscribe(subscriber: PushSubscriber): boolean {
    const others = this.#all().filter(
      (each) => "subscription" in each && endpointOf(each) !== endpointOf(subscriber),
    );
    if (others.length < SUBSCRIPTIONS) this.#put(subscriber);
    return others.length < SUBSCRIPTIONS;
  }

  unsubscribe(endpointHash: string): void {
    for (const endpoint of this.#all().map(endpointOf))
      if (hashToken(endpoint) === endpointHash) this.#remove(endpoint);
  }

  /** Of another person's rows. After a signing out, no other browser's push comes along. */
  absorb({ rows, record }: Parcel): void {
    const signOut = record.successor?.signOut;
    for (const [endpoint, json] of rows.subscribers) {
      const subscriber = JSON.parse(String(json)) as Subscriber;
      const kept =
        "address" in subscriber
          ? !this.addresses.some(({ address, confirmed }) => confirmed && address === subscriber.address)
          : !signOut || hashToken(String(endpoint)) === signOut.endpoint;
      if (kept) this.#put(subscriber);
    }
  }

  #remove(endpoint: string): void {
    this.#sql.exec("DELETE FROM subscribers WHERE endpoint = ?", endpoint);
    this.#outbox.cancel(endpoint);
  }

  addAddress(address: string, lang: Lang): void {
    const known = this.addresses.find((each) => each.address === address);
    this.#put({ address, mailbox: mailboxName(address), confirmed: known?.confirmed ?? false, lang });
  }

  /** A newly confirmed address takes the place of the others. */
  async confirmAddress(address: string): Promise<void> {
    const { addresses } = this;
    if (!addresses.some((each) => each.address === address && !each.confirmed)) return;
    await this.removeAddresses(addresses.map((each) => each.address).filter((each) => each !== address));
    this.changeAddress({ confirmed: true, bounced: false }, address);
  }

  /** That one, or else each. */
  changeAddress(
    changes: Partial<Pick<EmailSubscriber, "lang" | "confirmed" | "bounced">>,
    address?: string,
  ): void {
    for (const each of this.addresses)
      if (each.address === (address ?? each.address)) this.#put({ ...each, ...changes });
  }

  /** The mailbox is told first: if that fails, the address is still here to be removed again. */
  async removeAddresses(only?: readonly string[]): Promise<void> {
    for (const each of this.addresses.filter(({ address }) => only?.includes(address) ?? true)) {
      await mailboxStub(this.#env, each.mailbox).remove(this.#credential().players);
      this.#remove(endpointOf(each));
    }
  }

  /** For Erase, which tells the mailboxes by itself. */
  forgetAddresses(): void {
    for (const each of this.addresses) this.#remove(endpointOf(each));
  }

  retry(): Promise<void> {
    return this.#outbox.retry();
  }

  /** Starts a delivery to each endpoint that has not had the alert. */
  notify({ id, alert, told: earlier, mayMail }: Alerting): Alerted {
    const all = this.#all();
    const told: string[] = [];
    let mailed = false;
    for (const subscriber of all.filter((each) => this.#isOn(each))) {
      const byMail = "address" in subscriber;
      const envelope = { id, tag: subjectOf(alert), kind: alert.kind, endpoint: endpointOf(subscriber) };
      const hash = hashToken(envelope.endpoint);
      // A mail that has not gone holds back no other.
      if (earlier.includes(hash) || (byMail && !mayMail && !this.#outbox.isWaiting(envelope))) continue;
      this.#outbox.send(envelope, () => this.#deliver(envelope, alert));
      told.push(hash);
      mailed ||= byMail;
    }
    return { told, mailed, subscribed: all.length > 0 };
  }

  /** One attempt at each endpoint, which is not repeated: whoever asked is told how it went. */
  test(): Promise<Delivery[]> {
    const endpoints = this.#all()
      .filter((each) => this.#isOn(each))
      .map(endpointOf);
    return Promise.all(endpoints.map((endpoint) => this.#deliver({ endpoint, id: randomToken() }, null)));
  }

  #isOn(subscriber: Subscriber): boolean {
    return "address" in subscriber ? subscriber.confirmed && emailIsOn(this.#env) : true;
  }

  /** A retry asks the match again: a name may have been erased since, or this player's seat voided. */
  async #redeliver({ tag, kind, ...envelope }: Envelope<AnyAlert["kind"]>): Promise<Delivery> {
    const alert = await this.#alertNow(tag, kind);
    return alert ? this.#deliver(envelope, alert) : "sent";
  }

  async #alertNow(id: string, kind: AnyAlert["kind"]): Promise<AnyAlert | null> {
    const credential = this.#credential();
    if (kind !== "tournament_over" && kind !== "entrant_asks") {
      const reply = await matchStub(this.#env, id).read({ credential, format: { type: "alert", kind } });
      return reply.ok ? reply.value : null;
    }
    const reply = await tournamentStub(this.#env, id).read({ credential, format: { type: "summary" } });
    const holds = reply.ok && (kind === "tournament_over" ? reply.value.yours : reply.value.returnAsked);
    return holds ? { kind, tournament: { id, name: reply.value.name } } : null;
  }

  async #deliver(
    { endpoint, id }: Pick<Envelope<AnyAlert["kind"]>, "endpoint" | "id">,
    alert: AnyAlert | null,
  ): Promise<Delivery> {
    const subscriber = this.#all().find((each) => endpointOf(each) === endpoint);
    if (!subscriber || !this.#isOn(subscriber)) return "gone";
    const delivery =
      "address" in subscriber
        ? await mailboxStub(this.#env, subscriber.mailbox).deliver(
            this.#credential().players,
            subscriber.lang,
            alert,
            id,
          )
        : await sendPush(this.#env, subscriber, alert);
    if (delivery === "gone") this.#remove(endpoint);
    if (delivery === "bounced" && "address" in subscriber)
      this.changeAddress({ confirmed: false, bounced: true }, subscriber.address);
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
