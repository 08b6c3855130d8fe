import { retryable } from "cloudflare:durable-objects";
import { MINUTE } from "../../base/duration.ts";
import type { HandOver } from "../../platform/access.ts";
import type { Env } from "../../platform/env.ts";
import { mailOrigin } from "../../platform/env.ts";
import { type Delivery, type Envelope, Outbox } from "../../platform/outbox.ts";
import { scaleOf } from "../../platform/rate.ts";
import { StoredObject } from "../../platform/stored.ts";
import { inBatches } from "../../platform/stub.ts";
import { hashToken, randomToken } from "../../platform/tokens.ts";
import { mailedPath } from "../../ui/addresses.ts";
import type { Lang } from "../../ui/texts.ts";
import { playerStub } from "../person/client.ts";
import { sendMail } from "./channels/email.ts";
import type { AnyAlert } from "./domain/alert.ts";
import type { Asker, Counted, Followed, MailboxState, MailedLink } from "./domain/state.ts";
import { counted, emptyState, uncounted, waitFor } from "./domain/state.ts";
import { MAILBOX_MIGRATIONS } from "./migrations.ts";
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
export class Mailbox extends StoredObject {
  // Not `deliver`, which would mail twice, nor `countRequest`.
  static {
    const { askToConfirm, askForGames, peek, follow, remove, handOver, reunite } = Mailbox.prototype;
    retryable(askToConfirm, askForGames, peek, follow, remove, handOver, reunite);
  }

  readonly #store = new MailboxStore(this.ctx.storage);
  readonly #outbox = new Outbox<MailedLink["kind"]>(this.ctx, (envelope) => this.#deliverLink(envelope));
  /** By player, so that the second tap of two gets the first one's answer. */
  readonly #confirming = new Map<string, Promise<Delivery>>();

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "Mailbox", MAILBOX_MIGRATIONS);
  }

  /** Mails the link that confirms the address, and says how that went. It is not tried again. */
  askToConfirm(address: string, asker: Asker): Promise<Delivery> {
    return this.storing(async () => {
      const attempt =
        this.#confirming.get(asker.player) ??
        this.#mailConfirmation(address, asker).finally(() => this.#confirming.delete(asker.player));
      this.#confirming.set(asker.player, attempt);
      return attempt;
    });
  }

  /** Mails the way back to the address's games, if it is confirmed. The caller can't tell. */
  async askForGames(lang: Lang): Promise<void> {
    await this.reunite();
    const people = await presentPlayers(this.env, this.#store.load()?.players ?? []);
    const state = this.#store.load();
    if (!state || wereJustMailed(state, "games", people)) return;
    const mail = this.#makeLinks(state, people, { kind: "games", lang, origin: state.origin });
    if (mail) this.#outbox.send(mail);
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
  async deliver(
    players: readonly string[],
    lang: Lang,
    alert: AnyAlert | null,
    id: string,
  ): Promise<Delivery> {
    const known = this.#store.load();
    if (!known?.players.some((player) => players.includes(player))) return "gone";
    const kind = alert ? "alert" : "test";
    const state = counted(known, kind, Date.now());
    if (!state) return waitFor(known, kind, Date.now());
    this.#store.save(state);
    const delivery = await this.#send(state, { lang, id }, (context) =>
      alert ? alertMail(context, alert, Date.now()) : testMail(context),
    );
    if (delivery !== "sent") this.uncount(kind);
    return delivery;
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

  /** For a mailbox that is named after a client, and only counts. Gives the wait, if it has asked for too many mails. */
  countRequest(): { readonly retryAfter: number } | null {
    const known = this.#store.load() ?? emptyState(randomToken());
    const state = counted(known, "client", Date.now(), scaleOf(this.env));
    if (state) this.#store.save(state);
    return state ? null : waitFor(known, "client", Date.now());
  }

  /** A mail is counted before it is sent, so that many at once can't pass a limit. This one didn't go. */
  uncount(kind: Counted): void {
    this.#store.change((state) => uncounted(state, kind));
  }

  override async alarm(): Promise<void> {
    const state = this.#store.load();
    if (!state) return this.#store.delete();
    await this.#outbox.retry();
    await this.#store.setAlarm();
  }

  async #mailConfirmation(address: string, { player, lang, origin }: Asker): Promise<Delivery> {
    const known = { ...(this.#store.load() ?? emptyState(randomToken())), address };
    if (wereJustMailed(known, "confirm", [player])) return "sent";
    const asked = {
      kind: "confirm",
      lang,
      origin: known.players[0] ? known.origin : origin,
      unsent: true,
    } as const;
    const mail = this.#makeLinks(known, [player], asked);
    if (!mail) return waitFor(known, "confirm", Date.now());
    const delivery = await this.#deliverLink(mail);
    if (delivery !== "sent") this.uncount("confirm");
    const settled = (link: MailedLink): MailedLink[] =>
      delivery === "sent" ? [{ ...link, unsent: false }] : [];
    this.#store.change((state) => ({
      ...state,
      links: state.links.flatMap((link) => (link.mail === mail.tag ? settled(link) : link)),
    }));
    return delivery;
  }

  /** For one mail, with a link for each of the players. Null if the address has had too many. */
  #makeLinks(
    known: MailboxState,
    players: readonly string[],
    asked: Pick<MailedLink, "kind" | "lang" | "origin" | "unsent">,
  ): Envelope<MailedLink["kind"]> | null {
    const now = Date.now();
    const state = counted(known, asked.kind, now);
    if (!state) return null;
    const mail = randomToken();
    const links = players.map((player) => ({
      ...asked,
      players: [player],
      token: randomToken(),
      mail,
      madeAt: now,
    }));
    this.#store.save({ ...state, links: [...state.links, ...links] });
    return { endpoint: ENDPOINT, tag: mail, kind: asked.kind, id: mail };
  }

  async #deliverLink({ tag, kind, id }: Envelope<MailedLink["kind"]>): Promise<Delivery> {
    const state = this.#store.load();
    const links = state?.links.filter(({ mail, token }) => (mail ?? token) === tag) ?? [];
    const [first] = links;
    if (!state || !first) return "gone";
    const named = await inBatches(links, async ({ token, players: [player = ""] }) => ({
      path: this.#pathOf(token),
      name: links.length > 1 ? await nameOfPlayer(this.env, player) : null,
    }));
    return this.#send({ ...state, origin: first.origin }, { lang: first.lang, id }, (context) =>
      linkMail(context, kind, named),
    );
  }

  async #send(
    state: MailboxState,
    { lang, id }: Pick<MailContext, "lang" | "id">,
    write: (context: MailContext) => Mail,
  ): Promise<Delivery> {
    const origin = mailOrigin(this.env, state.origin);
    const mail = write({
      lang,
      origin,
      id: hashToken(id + state.stopToken),
      stopPath: this.#pathOf(state.stopToken),
    });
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

function wereJustMailed(state: MailboxState, kind: MailedLink["kind"], players: readonly string[]): boolean {
  const recent = state.links.filter(
    (link) => link.kind === kind && !link.used && !link.unsent && Date.now() - link.madeAt < REPEAT,
  );
  return players.every((player) => recent.some((link) => link.players.includes(player)));
}

function linkIn(state: MailboxState | null, token: string): MailedLink | undefined {
  return state?.links.find((link) => link.token === token);
}
