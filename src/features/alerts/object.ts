import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { MINUTE } from "../../base/duration.ts";
import type { HandOver } from "../../platform/access.ts";
import type { Env } from "../../platform/env.ts";
import { type Delivery, type Envelope, Outbox } from "../../platform/outbox.ts";
import { scaleOf } from "../../platform/rate.ts";
import { inBatches } from "../../platform/stub.ts";
import { hashToken, randomToken } from "../../platform/tokens.ts";
import { mailedPath } from "../../ui/addresses.ts";
import type { Lang } from "../../ui/texts.ts";
import type { Alert } from "../match/domain/alerts.ts";
import { playerStub } from "../person/client.ts";
import { sendMail } from "./channels/email.ts";
import type { Asker, Followed, MailboxState, MailedLink } from "./domain/state.ts";
import { counted, emptyState } from "./domain/state.ts";
import { mergeLostBrowsers, nameOfPlayer, presentPlayers } from "./object/people.ts";
import { MailboxStore } from "./store.ts";
import { alertMail, linkMail, type Mail, type MailContext, testMail } from "./views/mail.tsx";

/** Past this many, the address is dropped for the player that has had it longest. */
const PLAYERS_AN_ADDRESS = 40;
/** The same request within this time is a double tap. */
const REPEAT = MINUTE;
/** A mailbox has one endpoint, and keeps its address in one place only. */
const ENDPOINT = "mailto:";

/** One email address. Every mail to it passes through here, so its consent and its limits are in one place. */
export class Mailbox extends DurableObject<Env> {
  // Not `deliver`, which would mail twice, nor `countRequest`.
  static {
    const { askToConfirm, askForGames, peek, follow, remove, handOver, reunite } = Mailbox.prototype;
    retryable(askToConfirm, askForGames, peek, follow, remove, handOver, reunite);
  }

  readonly #store = new MailboxStore(this.ctx.storage);
  readonly #outbox = new Outbox<MailedLink["kind"]>(this.ctx, (envelope) => this.#deliverLink(envelope));

  /** Mails the link that confirms the address. False if it has had too many. */
  askToConfirm(address: string, { player, lang, origin }: Asker): boolean {
    const state = this.#store.load() ?? emptyState(randomToken());
    return this.#mailLink({ ...state, address }, [player], {
      kind: "confirm",
      lang,
      origin: state.players[0] ? state.origin : origin,
    });
  }

  /** Mails the way back to the address's games, if it is confirmed. The caller can't tell. */
  async askForGames(lang: Lang): Promise<void> {
    await this.reunite();
    const people = await presentPlayers(this.env, this.#store.load()?.players ?? []);
    const state = this.#store.load();
    if (state && people[0]) this.#mailLink(state, people, { kind: "games", lang, origin: state.origin });
  }

  /** What a link would do, without doing it. */
  peek(token: string): Followed | null {
    const state = this.#store.load();
    if (state?.stopToken === token) return { kind: "stop" };
    const link = linkIn(state, token);
    if (link?.kind !== "games") return link ? { kind: "confirm" } : null;
    const [player] = link.players;
    return player ? { kind: "games", player } : null;
  }

  /** Does the mailbox's part of what a link is for, and says what that was. */
  async follow(token: string): Promise<Followed | null> {
    const [state, followed] = [this.#store.load(), this.peek(token)];
    const link = linkIn(state, token);
    if (state && followed?.kind === "stop") await this.#stop(state);
    if (!state?.address || !link) return followed;
    this.#store.save({
      ...state,
      origin: state.players[0] ? state.origin : link.origin,
      links: state.links.map((each) => (each === link ? { ...link, used: true } : each)),
    });
    return link.kind === "games" || (await this.#confirm(state.address, link.players)) ? followed : null;
  }

  /** One attempt at a player's alert, or with none at a test. The player's outbox does the retrying. */
  async deliver(players: readonly string[], lang: Lang, alert: Alert | null): Promise<Delivery> {
    const known = this.#store.load();
    if (!known?.players.some((player) => players.includes(player))) return "gone";
    const state = counted(known, alert ? "alert" : "test", Date.now());
    if (!state) return "refused";
    this.#store.save(state);
    return this.#send(state, lang, (context) =>
      alert ? alertMail(context, alert, Date.now()) : testMail(context),
    );
  }

  /** Takes the address from a person, who has been all of these players. */
  remove(gone: readonly string[]): void {
    const others = (players: readonly string[]): string[] => players.filter((each) => !gone.includes(each));
    this.#store.change((state) => {
      const links = state.links
        .map((link) => ({ ...link, players: others(link.players) }))
        .filter((link) => link.players.length > 0);
      return { ...state, players: others(state.players), links };
    });
  }

  /** The links that have been mailed stay as they are. After a merge their players lead on, and after a signing out they don't. */
  handOver({ from, to }: HandOver): void {
    this.#store.change((state) => ({
      ...state,
      players: [...new Set(state.players.map((player) => (from.includes(player) ? to : player)))],
    }));
  }

  /** Merges the players that are one person, once. */
  async reunite(): Promise<void> {
    const { earlier = [], players = [] } = this.#store.load() ?? {};
    if (earlier.length === 0) return;
    await mergeLostBrowsers(
      this.env,
      players.filter((player) => earlier.includes(player)),
    );
    this.#store.change((state) => ({ ...state, earlier: [] }));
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
    await this.#outbox.retry();
    await this.#store.setAlarm();
  }

  /** One mail, with a link for each of the players. */
  #mailLink(
    known: MailboxState,
    players: readonly string[],
    asked: Pick<MailedLink, "kind" | "lang" | "origin">,
  ): boolean {
    const now = Date.now();
    const recent = known.links.filter(
      ({ kind, madeAt, used }) => kind === asked.kind && !used && now - madeAt < REPEAT,
    );
    if (players.every((player) => recent.some((link) => link.players.includes(player)))) return true;
    const state = counted(known, asked.kind, now);
    if (!state) return false;
    const mail = randomToken();
    const links = players.map((player) => ({
      ...asked,
      players: [player],
      token: randomToken(),
      mail,
      madeAt: now,
    }));
    this.#store.save({ ...state, links: [...state.links, ...links] });
    this.#outbox.send({ endpoint: ENDPOINT, tag: mail, kind: asked.kind });
    return true;
  }

  async #deliverLink({ tag, kind }: Envelope<MailedLink["kind"]>): Promise<Delivery> {
    const state = this.#store.load();
    const links = state?.links.filter(({ mail, token }) => (mail ?? token) === tag) ?? [];
    const [first] = links;
    if (!state || !first) return "gone";
    const named = await inBatches(links, async ({ token, players: [player = ""] }) => ({
      path: this.#pathOf(token),
      name: links.length > 1 ? await nameOfPlayer(this.env, player) : null,
    }));
    return this.#send({ ...state, origin: first.origin }, first.lang, (context) =>
      linkMail(context, kind, named),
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
    for (const player of asking) {
      const reply = await playerStub(this.env, player).submit({ type: "confirm_address", address });
      if (reply.ok && reply.value.addresses.some((each) => each.address === address))
        players.push(reply.value.player);
    }
    this.#store.change((state) => ({
      ...state,
      players: [...new Set([...state.players, ...players])].slice(-PLAYERS_AN_ADDRESS),
    }));
    return players.length > 0;
  }

  async #stop(state: MailboxState): Promise<void> {
    const { address, players, links } = state;
    this.#store.save({ ...state, players: [], links: [] });
    // A player that misses this finds out with its next alert.
    await Promise.allSettled(
      [...new Set([...players, ...links.flatMap((link) => link.players)])].map((player) =>
        playerStub(this.env, player).submit({
          type: "unsubscribe",
          endpointHash: hashToken(ENDPOINT + address),
        }),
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
