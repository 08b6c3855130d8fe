import { retryable } from "cloudflare:durable-objects";
import type { Result } from "../../base/result.ts";
import { fail, ok } from "../../base/result.ts";
import type { Credential } from "../../platform/access.ts";
import { countFailure, wakeBy } from "../../platform/alarm.ts";
import { PATIENCE, retryAt } from "../../platform/backoff.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { orLogged, unlessDamaged } from "../../platform/log.ts";
import type { Delivery } from "../../platform/outbox.ts";
import { StoredObject } from "../../platform/stored.ts";
import { hashToken, randomToken } from "../../platform/tokens.ts";
import { mailboxStub } from "../alerts/client.ts";
import { playerStub } from "./client.ts";
import { OPEN_MATCHES } from "./domain/holdings.ts";
import type { Profile, Successor } from "./domain/state.ts";
import { credentialOfPerson, namesOf, profileOf } from "./domain/state.ts";
import type { Notification, Notified } from "./domain/subscribers.ts";
import { SUBSCRIPTIONS } from "./domain/subscribers.ts";
import type { Answered, Answers, Parcel, PersonQuery, PlayerCommand } from "./formats.ts";
import { PLAYER_MIGRATIONS } from "./migrations.ts";
import { Chores } from "./object/chores.ts";
import { exploreRecord } from "./object/explorer.ts";
import { featsIn } from "./object/feats.ts";
import { MatchList } from "./object/match-list.ts";
import { Subscribers } from "./object/subscribers.ts";
import { PersonStore } from "./store.ts";

const SIGNED_OUT = fail({ reason: "signed_out" });

/** One person: their settings, where their alerts go, and one list of all that they hold. */
export class Player extends StoredObject {
  // Not `notify`, which would tell someone twice.
  static {
    retryable(Player.prototype.read, Player.prototype.submit, Player.prototype.absorb);
  }

  readonly #player = this.ctx.id.name ?? "";
  readonly #store = new PersonStore(this.ctx.storage);
  readonly #chores = new Chores(this.ctx.storage.sql, this.env);
  readonly #credential = (): Credential =>
    credentialOfPerson({ player: this.#player, formerly: this.#store.record.formerly });
  readonly #subscribers = new Subscribers(this.ctx, this.env, this.#credential);
  readonly #matches = new MatchList(this.env, this.#store, this.#credential);
  #moving: Promise<void> | null = null;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "Player", PLAYER_MIGRATIONS);
  }

  async read(query: PersonQuery): Promise<Result<Answers[PersonQuery["type"]], Fault>> {
    while (this.#isMoving()) await this.#move();
    const { successor } = this.#store.record;
    if (successor) return successor.signOut ? SIGNED_OUT : playerStub(this.env, successor.player).read(query);

    // These two need no table.
    const answerable = query.type === "profile" || query.type === "open" || this.#store.database.open();
    return answerable ? ok(await this.#answer(query)) : fail({ reason: "no_games" });
  }

  submit(command: PlayerCommand, secret?: string): Promise<Result<Answered, Fault>> {
    return this.storing(async () => {
      if (REACHES_LOST_BROWSERS.includes(command.type)) await this.#reunite();
      while (this.#isMoving()) await this.#move();
      const { successor } = this.#store.record;
      if (successor) return this.#forward(successor, command);

      const own = secret !== undefined && hashToken(secret) === this.#player ? secret : null;
      if (command.type === "identify" && !own && !this.#store.record.secret) return this.#renew();
      const next = this.#successorBy(command);
      if (next) return this.#leave(next, command);
      const refusal = await this.#carryOut(command);
      if (refusal) return fail(refusal);
      if (this.#store.record.successor) return this.submit(command);
      const profile = this.#profile();
      if (own && profile.stored && !profile.secret) this.#store.change({ secret: own });
      const query = command.type === "identify" && profile.stored && command.query;
      // A list that can't be read must not hide who they are. Its reader asks again, and hears of the failure.
      const answer = query && (await orLogged("list", this.#answer(query)));
      return ok({ ...profile, secret: profile.secret ?? own, ...(answer && { answer }) });
    });
  }

  /** Hears from a match. It says where it sends an alert, without waiting for the services. */
  async notify(notification: Notification): Promise<Notified> {
    while (this.#isMoving()) await this.#move();
    const { successor } = this.#store.record;
    const { alerting, match } = notification;
    const nothing = { told: [], mailed: false, subscribed: false, kept: false };
    // A player that has signed out loses every seat, and the person keeps them all.
    if (successor?.signOut && match?.listing === null) return nothing;
    if (successor) return playerStub(this.env, successor.player).notify(notification);
    if (!this.#store.database.open()) return nothing;

    const kept = match !== undefined && this.#matches.told(match.id, match.listing);
    const unwanted = match?.listing && this.#matches.isUnwanted(match.listing);
    if (unwanted) return { ...nothing, subscribed: true, kept };
    return { ...nothing, ...(alerting && this.#subscribers.notify(alerting)), kept };
  }

  /** Waits for each service's answer. */
  async testAlerts(): Promise<Delivery[]> {
    return this.#store.database.open() ? this.#subscribers.test() : [];
  }

  /** Takes in another person. One who is leaving takes no one new, so two who merge at once can't both leave. */
  absorb(parcel: Parcel): Promise<boolean> {
    return this.storing(async () => {
      const { formerly, successor } = this.#store.record;
      if (formerly.includes(parcel.from)) return true;
      if (successor) return false;
      this.#store.absorb(parcel, () => {
        this.#subscribers.absorb(parcel);
        const ids = [
          ...parcel.holdings.map(({ id }) => id),
          ...this.#subscribers.addresses.map(({ mailbox }) => mailbox),
        ];
        this.#chores.add(parcel.record.successor?.signOut ? "sign_out" : "hand_over", ids);
      });
      await wakeBy(this.ctx.storage, this.#chores.nextWake() ?? Date.now());
      return true;
    });
  }

  override async alarm(): Promise<void> {
    if (!this.#store.database.open()) return;
    if (this.#isMoving() && (await orLogged("move", this.#move())) === null)
      return wakeBy(
        this.ctx.storage,
        retryAt(countFailure(this.ctx.storage, "move"), Date.now(), PATIENCE.debt),
      );
    await this.#doChores();
    await this.#subscribers.retry();
  }

  async #answer(query: PersonQuery): Promise<Answers[PersonQuery["type"]]> {
    switch (query.type) {
      case "profile":
        return this.#profile();
      case "open":
        return this.#store.open();
      case "in_play":
        return this.#matches.inPlay();
      case "explore":
        return exploreRecord(this.#store.listings, query.position);
      case "feats":
        return featsIn(this.#store.listings);
      case "overview":
        return this.#matches.overview();
      case "record":
        return this.#matches.record(query.against, query.page);
      case "matches":
        return this.#store.matches(query);
    }
  }

  async #carryOut(command: PlayerCommand): Promise<Fault | undefined> {
    const store = this.#store;
    if (STORES_NOTHING_NEW.includes(command.type) && !store.database.open()) return;
    switch (command.type) {
      case "list": {
        const { holding, limited, late, from } = command;
        if (from?.some((each) => store.record.blocked.includes(each))) return { reason: "not_invitable" };
        if (holding && limited && !(await this.#hasRoomFor(holding.id)))
          return { reason: "too_many_matches", limit: OPEN_MATCHES };
        store.list(command);
        if (!holding || !late) return;
        this.#chores.addLate(late, holding);
        return void (await wakeBy(this.ctx.storage, this.#chores.nextWake()));
      }
      case "save": {
        const { settings = store.record.settings, progress = store.record.progress } = command;
        return void store.change({ settings, progress });
      }
      case "block": {
        const others = store.record.blocked.filter((each) => each !== command.against);
        return void store.change({ blocked: command.blocked ? [...others, command.against] : others });
      }
      case "holiday":
        return void store.change({ away: command.away });
      case "replace_feed":
        return void store.change({ feedKey: command.key, formerFeeds: [] });
      case "subscribe":
        store.database.create();
        return this.#subscribers.subscribe(command.subscriber)
          ? undefined
          : { reason: "too_many_subscriptions", limit: SUBSCRIPTIONS };
      case "unsubscribe":
        this.#subscribers.unsubscribe(command.endpointHash);
        return void store.scrub();
      case "give_address":
        store.database.create();
        return void this.#subscribers.addAddress(command.address, command.lang);
      case "confirm_address":
        await this.#subscribers.confirmAddress(command.address);
        return void store.scrub();
      case "mail_language":
        return void this.#subscribers.changeAddress({ lang: command.lang });
      case "remove_address":
        await this.#subscribers.removeAddresses(command.only);
        return void store.scrub();
      case "erase":
        this.#erase();
        return void (await this.#doChores());
      case "do_chores":
        return void (await this.#doChores());
    }
  }

  async #hasRoomFor(match: string): Promise<boolean> {
    if (this.#store.hasRoomFor(match)) return true;
    // Some may have ended before matches told anyone, or lead to no seat.
    await this.#matches.inPlay();
    return this.#store.hasRoomFor(match);
  }

  #erase(): void {
    const { settings, erasedAt } = this.#store.record;
    const changes = {
      settings: settings && { ...settings, name: null },
      // Having erased one name, they are not taken for someone who never gave any.
      formerNames: [...namesOf(this.#store.record), ...(erasedAt > 0 ? [hashToken("")] : [])],
      erasedAt: Date.now(),
    };
    this.#store.change(changes, () => {
      this.#chores.add("erase");
      if (!this.#chores.has("erase")) this.#store.change({ formerNames: [] });
      this.#subscribers.forgetAddresses();
      this.#store.scrub();
    });
  }

  async #doChores(): Promise<void> {
    // Set first, in case the object dies during the step.
    await wakeBy(this.ctx.storage, this.#chores.nextWake());
    const erasing = this.#chores.has("erase");
    await this.#chores.step(this.#player, this.#store.record);
    await wakeBy(this.ctx.storage, this.#chores.nextWake());
    if (erasing && !this.#chores.has("erase"))
      this.#store.change({ formerNames: [] }, () => this.#store.scrub());
  }

  /** Finds a browser that the person lost, and that has their address too. */
  async #reunite(): Promise<void> {
    for (const { mailbox } of this.#profile().addresses)
      await unlessDamaged("reunite", mailboxStub(this.env, mailbox).reunite());
  }

  #profile(): Profile {
    const profile = profileOf(this.#player, this.#store.record);
    if (!this.#store.database.open()) return profile;
    const { addresses } = this.#subscribers;
    return { ...profile, addresses, stored: true, holdsAny: this.#store.holdsAny(), busy: this.#chores.busy };
  }

  /** Where a command moves the person to, if it does. */
  #successorBy(command: PlayerCommand): Successor | null {
    const { formerly } = this.#store.record;
    if (command.type === "sign_out") {
      const { to, device, endpoint } = command;
      return { player: to, signOut: { seed: randomToken(), device, endpoint }, done: false };
    }
    if (command.type === "merge" && command.to !== this.#player && !formerly.includes(command.to))
      return { player: command.to, signOut: null, done: false };
    return null;
  }

  async #leave(successor: Successor, command: PlayerCommand): Promise<Result<Profile, Fault>> {
    this.#store.change({ successor });
    await wakeBy(this.ctx.storage, retryAt(1, Date.now(), PATIENCE.debt));
    while (this.#isMoving()) await this.#move();
    const left = this.#store.record.successor;
    return left?.player === successor.player ? this.#forward(left, command) : fail({ reason: "not_merged" });
  }

  /** A player is only the hash of a secret. If that was never shown here, the person moves to a new one. */
  async #renew(): Promise<Result<Profile, Fault>> {
    const secret = randomToken();
    const merged = await this.submit({ type: "merge", to: hashToken(secret) });
    return merged.ok
      ? playerStub(this.env, merged.value.player).submit({ type: "identify" }, secret)
      : merged;
  }

  #isMoving(): boolean {
    return this.#store.record.successor?.done === false;
  }

  /** Every other call waits for this, so nothing changes between packing the parcel and emptying the object. */
  #move(): Promise<void> {
    const send = async (successor: Successor): Promise<void> => {
      const taken = await playerStub(this.env, successor.player).absorb(this.#store.parcel(this.#player));
      if (taken) this.#store.empty({ ...successor, done: true });
      else this.#store.change({ successor: null });
    };
    const { successor } = this.#store.record;
    this.#moving ??=
      successor &&
      send(successor).finally(() => {
        this.#moving = null;
      });
    return this.#moving ?? Promise.resolve();
  }

  /** After a signing out, only the same request again and what other objects send go on. */
  #forward({ player, signOut }: Successor, command: PlayerCommand): Promise<Result<Profile, Fault>> {
    const next = playerStub(this.env, player);
    if ("to" in command && command.to === player) return next.submit({ type: "do_chores" });
    if (command.type === "list")
      return next.submit({ ...command, late: signOut ? "sign_out" : (command.late ?? "hand_over") });
    return signOut && command.type !== "unsubscribe" ? Promise.resolve(SIGNED_OUT) : next.submit(command);
  }
}

const REACHES_LOST_BROWSERS: readonly PlayerCommand["type"][] = [
  "confirm_address",
  "remove_address",
  "erase",
  "sign_out",
];
const STORES_NOTHING_NEW: readonly PlayerCommand["type"][] = [
  "unsubscribe",
  "confirm_address",
  "mail_language",
  "remove_address",
  "erase",
  "do_chores",
];
