import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { MINUTE } from "../../base/duration.ts";
import type { Env } from "../../platform/env.ts";
import { type Delivery, type Envelope, Outbox } from "../../platform/outbox.ts";
import { scaleOf } from "../../platform/rate.ts";
import { randomToken } from "../../platform/tokens.ts";
import { mailedPath } from "../../ui/addresses.ts";
import type { Lang } from "../../ui/texts.ts";
import type { Alert } from "../match/domain/alerts.ts";
import { playerStub } from "../person/client.ts";
import { sendMail } from "./channels/email.ts";
import type { Asker, MailboxState, MailedLink, Recovery } from "./domain/state.ts";
import { counted, emptyState } from "./domain/state.ts";
import { recoverLatest, recoverNext } from "./object/recover.ts";
import { MailboxStore } from "./store.ts";
import { alertMail, linkMail, type Mail, type MailContext, testMail } from "./views/mail.tsx";

/** Past this many, the address is dropped for the player that has had it longest. */
const PLAYERS_AN_ADDRESS = 40;
const MOST_RECOVERIES = 5;
/** The same request within this time is a double tap. */
const REPEAT = MINUTE;
/** If the object dies in the first step of a recovery, the alarm takes over this much later. */
const RECOVER_ANYWAY = MINUTE;
/** A mailbox has one endpoint, and keeps its address in one place only. */
const ENDPOINT = "mailto:";

/** One email address. Every mail to it passes through here, so its consent and its limits are in one place. */
export class Mailbox extends DurableObject<Env> {
  // Not `deliver`, which would mail twice, nor `countRequest`.
  static {
    const { askToConfirm, askForGames, peek, follow, remove, voidLinks } = Mailbox.prototype;
    retryable(askToConfirm, askForGames, peek, follow, remove, voidLinks);
  }

  readonly #store = new MailboxStore(this.ctx.storage);
  readonly #outbox = new Outbox<MailedLink["kind"]>(this.ctx, (envelope) => this.#deliverLink(envelope));

  /** Mails the link that confirms the address. False if it has had too many. */
  askToConfirm(address: string, { players, lang, origin }: Asker): boolean {
    const state = this.#store.load() ?? emptyState(randomToken());
    return this.#mailLink(
      { ...state, address },
      { kind: "confirm", players, lang, origin: state.players[0] ? state.origin : origin },
    );
  }

  /** Mails the way back to the address's games, if it is confirmed. The caller can't tell. */
  askForGames(lang: Lang): void {
    const state = this.#store.load();
    if (state?.players[0]) this.#mailLink(state, { kind: "games", players: [], lang, origin: state.origin });
  }

  /** What a link would do, without doing it. */
  peek(token: string): MailedLink["kind"] | "stop" | null {
    const state = this.#store.load();
    return state?.stopToken === token ? "stop" : (linkIn(state, token)?.kind ?? null);
  }

  /** Does what a link is for, in a browser that has these players, and says what that was. */
  async follow(
    token: string,
    players: readonly string[],
    lang: Lang,
  ): Promise<MailedLink["kind"] | "stop" | null> {
    const state = this.#store.load();
    const link = linkIn(state, token);
    if (state?.stopToken === token) return this.#stop(state).then(() => "stop");
    if (!state?.address || !link) return null;
    this.#store.save({
      ...state,
      origin: state.players[0] ? state.origin : link.origin,
      links: state.links.map((each) => (each === link ? { ...link, used: true } : each)),
    });
    if (link.kind === "games") await this.#recover(state.address, state.players, players, lang);
    else if (!(await this.#confirm(state.address, link.players))) return null;
    return link.kind;
  }

  /** One attempt at a player's alert, or with none at a test. The player's outbox does the retrying. */
  async deliver(player: string, lang: Lang, alert: Alert | null): Promise<Delivery> {
    const known = this.#store.load();
    if (!known?.players.includes(player)) return "gone";
    const state = counted(known, alert ? "alert" : "test", Date.now());
    if (!state) return "refused";
    this.#store.save(state);
    return this.#send(state, lang, (context) =>
      alert ? alertMail(context, alert, Date.now()) : testMail(context),
    );
  }

  remove(player: string): void {
    const others = (players: readonly string[]): string[] => players.filter((each) => each !== player);
    this.#store.change((state) => {
      const players = others(state.players);
      const links = state.links
        .map((link) => ({ ...link, players: others(link.players) }))
        .filter((link) => (link.kind === "games" ? players : link.players).length > 0);
      return { ...state, players, links };
    });
  }

  /** A voided personal link takes with it the links to all games, which would open its seat again. */
  voidLinks(): void {
    this.#store.change((state) => ({
      ...state,
      links: state.links.filter(({ kind }) => kind !== "games"),
      recoveries: [],
    }));
  }

  /** For a mailbox that is named after a client, and only counts. False if it has asked for too many mails. */
  countRequest(): boolean {
    const state = counted(
      this.#store.load() ?? emptyState(randomToken()),
      "client",
      Date.now(),
      scaleOf(this.env),
    );
    if (state) this.#store.save(state);
    return state !== null;
  }

  override async alarm(): Promise<void> {
    const state = this.#store.load();
    if (!state) return this.#store.delete();
    const recovery = state.recoveries.find(({ due }) => due <= Date.now());
    if (recovery) {
      const rest = await recoverNext(this.env, recovery);
      this.#store.change((now) => ({
        ...now,
        recoveries: now.recoveries.flatMap((each) => (sameList(each.to, recovery.to) ? (rest ?? []) : each)),
      }));
    }
    await this.#outbox.retry();
    await this.#store.setAlarm();
  }

  #mailLink(known: MailboxState, asked: Pick<MailedLink, "kind" | "players" | "lang" | "origin">): boolean {
    const now = Date.now();
    const isRepeat = ({ kind, players, madeAt, used }: MailedLink): boolean =>
      kind === asked.kind && sameList(players, asked.players) && !used && now - madeAt < REPEAT;
    if (known.links.some(isRepeat)) return true;
    const state = counted(known, asked.kind, now);
    if (!state) return false;
    const link = { ...asked, token: randomToken(), madeAt: now };
    this.#store.save({ ...state, links: [...state.links, link] });
    this.#outbox.send({ endpoint: ENDPOINT, tag: link.token, kind: link.kind });
    return true;
  }

  async #deliverLink({ tag, kind }: Envelope<MailedLink["kind"]>): Promise<Delivery> {
    const state = this.#store.load();
    const link = linkIn(state, tag);
    if (!state || !link) return "gone";
    return this.#send({ ...state, origin: link.origin }, link.lang, (context) =>
      linkMail(context, kind, this.#pathOf(tag)),
    );
  }

  async #send(state: MailboxState, lang: Lang, write: (context: MailContext) => Mail): Promise<Delivery> {
    const origin = this.env.PUBLIC_URL ? new URL(this.env.PUBLIC_URL).origin : state.origin;
    const mail = write({ lang, origin, stopPath: this.#pathOf(state.stopToken) });
    return state.address ? sendMail(this.env, state.address, mail) : "gone";
  }

  /** Only for those who still want this address: one that was mistyped and corrected must get no one's seats. */
  async #confirm(address: string, asking: readonly string[]): Promise<boolean> {
    const players: string[] = [];
    for (const player of asking)
      if (await playerStub(this.env, player).confirmAddress(address)) players.push(player);
    this.#store.change((state) => ({
      ...state,
      players: [...new Set([...state.players, ...players])].slice(-PLAYERS_AN_ADDRESS),
    }));
    return players.length > 0;
  }

  /**
   * A browser with nothing of its own gets the address too, so that its later games are not lost in turn.
   * Any other would be handing its games to whoever sent it the link.
   */
  async #recover(address: string, from: readonly string[], to: readonly string[], lang: Lang): Promise<void> {
    const recovery = { from, to, after: "", failures: 0, due: Date.now() + RECOVER_ANYWAY };
    const replace = (next: Recovery[]): void =>
      this.#store.change((state) => {
        const others = state.recoveries.filter((each) => !sameList(each.to, to));
        return { ...state, recoveries: [...others, ...next].slice(-MOST_RECOVERIES) };
      });
    // Stored first, so that the alarm finishes it whatever happens here.
    replace([recovery]);
    for (const player of to) {
      const stub = playerStub(this.env, player);
      const isBlank = !(await stub.profile())?.email && !(await stub.matches())?.length;
      if (isBlank) await stub.giveAddress(address, lang);
    }
    await this.#confirm(address, to);
    const done = await recoverLatest(this.env, recovery);
    if (this.#store.load()?.recoveries.some((each) => sameList(each.to, to)))
      replace(done ? [] : [{ ...recovery, due: Date.now() }]);
  }

  async #stop(state: MailboxState): Promise<void> {
    const { address, players, links } = state;
    this.#store.save({ ...state, players: [], links: [], recoveries: [] });
    // A player that misses this finds out with its next alert.
    await Promise.allSettled(
      [...new Set([...players, ...links.flatMap((link) => link.players)])].map((player) =>
        playerStub(this.env, player).unsubscribe(ENDPOINT + address),
      ),
    );
  }

  #pathOf(token: string): string {
    return mailedPath(this.ctx.id.name ?? "", token);
  }
}

function linkIn(state: MailboxState | null, token: string): MailedLink | undefined {
  return state?.links.find((link) => link.token === token);
}

function sameList(a: readonly string[], b: readonly string[]): boolean {
  return a.join() === b.join();
}
