import { SIDES, type Side } from "../../../checkers/rules/position.ts";
import { byPlayers } from "../../../platform/access.ts";
import { FIRST_WAIT, PATIENCE, retryAt } from "../../../platform/backoff.ts";
import type { Env } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { playerStub } from "../../person/client.ts";
import { alertOf, isHeldBack } from "../domain/alerts.ts";
import { listingOf, outdatesLists } from "../domain/listing.ts";
import type { AlertKind, Seat, UnsentAlert } from "../domain/seat.ts";
import { playersAt } from "../domain/seat.ts";
import type { MatchRecord } from "../domain/state.ts";
import { turnOf } from "../domain/state.ts";
import { viewFor } from "../domain/view.ts";
import type { MatchStore } from "../store.ts";

/** The alerts whose mail says whose turn it is. */
const TURN_KINDS: readonly AlertKind[] = ["news", "message", "reminder"];

type SeatNotes = Pick<Seat, "mailedTurn" | "unsubscribed" | "unsent" | "listed" | "stale">;

/** What the calls to a seat's players came to. */
interface Round {
  readonly told: string[];
  alerted: boolean;
  subscribed: boolean;
  mailed: boolean;
  kept: boolean;
  failed: boolean;
}

/**
 * Tells a match's players of it: an alert, how it stands for their lists, or both in one call. Each is owed, in
 * its seat, until their objects have it.
 */
export class Notifier {
  readonly #state: DurableObjectState;
  readonly #env: Env;
  readonly #store: MatchStore;
  /** One at a time for each side, so that the second of two quick alerts knows of the first one's mail. */
  readonly #queues = { red: Promise.resolve(), black: Promise.resolve() };
  /** How often a list has asked. An answer that one of these overtook no longer says what the lists keep. */
  #listings = 0;

  constructor(state: DurableObjectState, env: Env, store: MatchStore) {
    this.#state = state;
    this.#env = env;
    this.#store = store;
  }

  /**
   * After a change from `before`. It doesn't wait: delivery never delays or fails a move. While the match is `live`,
   * lists would only be told again in a moment, so they are told to ask.
   */
  send(before: MatchRecord, side: Side, kind: AlertKind | null, live: () => boolean): void {
    const { record } = this.#store;
    const [was, seat] = [before.seats[side], record?.seats[side]];
    if (!record || !seat) return;

    const now = Date.now();
    const players = playersAt(seat);
    const lost = [...(was?.stale?.lost ?? []), ...playersAt(was)].filter(
      (player) => !players.includes(player),
    );
    const outdated = lost.length > (was?.stale?.lost.length ?? 0) || outdatesLists(before, record, side, now);
    if (!outdated && !(kind && players.length > 0)) return;

    const debt = { id: randomToken(), failures: 0, due: now + FIRST_WAIT };
    const alert = kind && { ...debt, kind, told: [] };
    // Stored with the events that it tells of, as nothing is awaited between them.
    this.#note(side, {
      ...(alert && !seat.unsubscribed && { unsent: alert }),
      ...(outdated && { stale: { ...debt, lost }, listed: live() ? undefined : seat.listed }),
    });
    this.#state.waitUntil(this.#enqueue(side, alert));
  }

  async retry(): Promise<void> {
    for (const side of SIDES) {
      const { unsent, stale } = this.#store.record?.seats[side] ?? {};
      if (unsent && unsent.due <= Date.now()) await this.#enqueue(side, unsent);
      else if (stale && stale.due <= Date.now()) await this.#enqueue(side, null);
    }
  }

  /** The player has seen the match, so no alert is owed, and the next may be a mail. */
  opened(side: Side | null): void {
    if (side) this.#note(side, { mailedTurn: undefined, unsent: undefined });
  }

  /** A list of this side's now keeps how the match stands. A finished match tells every list anyway. */
  listed(side: Side | null): void {
    this.#listings++;
    if (side && !this.#store.record?.match.result) this.#note(side, { listed: true });
  }

  /** Until the calls that are under way have ended. */
  async idle(): Promise<void> {
    await Promise.all(Object.values(this.#queues));
  }

  #enqueue(side: Side, alert: UnsentAlert | null): Promise<void> {
    this.#queues[side] = this.#queues[side]
      .then(() => this.#tell(side, alert))
      .catch((error: unknown) => logError("alert", error));
    return this.#queues[side];
  }

  async #tell(side: Side, owed: UnsentAlert | null): Promise<void> {
    const { record } = this.#store;
    const seat = record?.seats[side];
    if (!seat) return;

    const listings = this.#listings;
    const alert = owed && { ...owed, id: owed.id ?? randomToken() };
    const round = await this.#call(record, side, seat, alert);

    // A later alert or change may be owed by now.
    const { unsent = owed, stale } = this.#store.record?.seats[side] ?? {};
    const { match } = record;
    const saidTurn =
      alert && round.mailed && TURN_KINDS.includes(alert.kind) && !match.result && turnOf(match) === side;
    this.#note(side, {
      ...(saidTurn && { mailedTurn: match.version }),
      ...(round.alerted && { unsubscribed: round.subscribed || round.failed ? undefined : true }),
      ...(alert &&
        unsent?.id === owed?.id && {
          unsent: owedAfter(round, { ...alert, told: round.told }, PATIENCE.alert),
        }),
      ...(stale && stale.id === seat.stale?.id && { stale: owedAfter(round, stale, PATIENCE.chore) }),
      ...(seat.stale && !round.kept && !round.failed && listings === this.#listings && { listed: undefined }),
    });
  }

  /** Goes to the players in turn, since one device or address may be subscribed with several and must hear once. */
  async #call(
    record: MatchRecord,
    side: Side,
    seat: Seat,
    owed: Required<UnsentAlert> | null,
  ): Promise<Round> {
    const round: Round = {
      told: [...(owed?.told ?? [])],
      alerted: false,
      subscribed: false,
      mailed: false,
      kept: false,
      failed: false,
    };
    for (const player of [...playersAt(seat), ...(seat.stale?.lost ?? [])]) {
      const [credential, now] = [byPlayers([player]), Date.now()];
      const alert =
        owed &&
        !seat.stale?.lost.includes(player) &&
        alertOf(viewFor(record, credential, now, side), owed.kind);
      if (!alert && !seat.stale) continue;

      const listing = seat.stale ? listingOf(record, credential, now) : null;
      const promised = seat.listed || record.match.result;
      try {
        const sent = await playerStub(this.#env, player).notify({
          ...(alert && {
            alerting: {
              id: owed.id,
              alert,
              told: round.told,
              mayMail: !isHeldBack(record.match, seat, owed.kind),
            },
          }),
          ...(seat.stale && {
            match: {
              id: record.match.id,
              listing: listing && !promised ? { ...listing, until: 0 } : listing,
            },
          }),
        });
        round.alerted ||= Boolean(alert);
        round.subscribed ||= sent.subscribed;
        round.mailed ||= sent.mailed;
        round.kept ||= sent.kept;
        round.told.push(...sent.told);
      } catch (error) {
        logError("notify", error);
        round.failed = true;
      }
    }
    return round;
  }

  #note(side: Side, changes: SeatNotes): void {
    const { record } = this.#store;
    const before = record?.seats[side];
    if (!before) return;
    const seat = { ...before, ...changes };
    if (Object.entries(changes).some(([name, value]) => value !== Reflect.get(before, name)))
      this.#store.append(record, [{ type: "seated", side, seat, unseen: true }], Date.now());
  }
}

/** A debt with its next try, if the round failed and there is patience left. */
function owedAfter<Debt extends { readonly failures: number }>(
  { failed }: Round,
  debt: Debt,
  patience: number,
): (Debt & { due: number }) | undefined {
  const failures = debt.failures + 1;
  const due = failed ? retryAt(failures, Date.now(), patience) : null;
  return due === null ? undefined : { ...debt, failures, due };
}
