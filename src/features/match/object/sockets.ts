import { fail, ok, type Result } from "../../../base/result.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import type { Listener } from "../../../platform/sockets.ts";
import { OpenSockets, REPLACED, RESTARTED } from "../../../platform/sockets.ts";
import { BUILD } from "../../../ui/assets.ts";
import type { RecordEvent } from "../domain/events.ts";
import { seatHeld } from "../domain/seating.ts";
import type { MatchRecord } from "../domain/state.ts";
import { type MatchView, viewFor } from "../domain/view.ts";
import type { PushFormat } from "../formats.ts";
import { matchJson } from "../views/json.ts";
import type { PageCache } from "./page-cache.ts";

const WATCHERS_A_MATCH = 500;
const SOCKETS_A_SEAT = 10;
/** A page in view pings every 30 seconds. One that has missed two pings has lost its network. */
const SILENCE = 70_000;

/** The pages and programs that have a match open. */
export class Sockets {
  readonly open: OpenSockets<PushFormat>;
  readonly #pages: PageCache;

  constructor(state: DurableObjectState, pages: PageCache) {
    this.open = new OpenSockets(state, BUILD);
    this.#pages = pages;
  }

  /** Opens a socket and sends it the present state. Returns the client's end. */
  accept(record: MatchRecord, listener: Listener<PushFormat>): Result<WebSocket, Fault> {
    const seat = seatHeld(record, listener.credential);
    if (listener.credential.key !== null && !seat) return fail({ reason: "not_your_seat" });
    // Programs are counted apart, so that they never take a page's place.
    const tag = listener.format.type === "json" ? "program" : (seat ?? "watcher");
    const others = this.open.all(tag);
    if (tag !== seat && others.length >= WATCHERS_A_MATCH)
      return fail({ reason: "too_many_sockets", limit: WATCHERS_A_MATCH });
    // A player is never turned away: their oldest tab makes room.
    if (tag === seat && others.length >= SOCKETS_A_SEAT)
      others.reduce((a, b) => (a[1].since <= b[1].since ? a : b))[0].close(REPLACED);
    const view = viewFor(record, listener.credential, Date.now());
    return ok(this.open.accept(listener, tag, this.#message(record, view, listener)));
  }

  /** Sends the present state to the pages that these events change. */
  broadcast(record: MatchRecord, [event]: readonly RecordEvent[]): void {
    if (event?.type === "relayed") return;
    // Even a push with nothing new in it would tell the opponent that a plan or a note was saved.
    const owner = event?.type === "planned" || (event?.type === "seated" && event.unseen) ? event.side : null;
    const now = Date.now();

    for (const [socket, listener] of this.open.all()) {
      const seat = seatHeld(record, listener.credential);
      const program = listener.format.type === "json";
      const shutOut = !seat && this.open.tagOf(socket) === owner;
      const voided = !seat && program && listener.credential.key !== null;
      if (!shutOut && !voided && (owner ? !program || seat !== owner : !seat && event?.type === "said"))
        continue;
      // Its key was voided, and asking again will tell it so.
      if (voided) {
        socket.close(RESTARTED);
        continue;
      }
      const view = viewFor(record, listener.credential, now);
      socket.send(this.#message(record, view, listener));
    }
  }

  isWatchedBy(record: MatchRecord, side: Side): boolean {
    return this.open
      .all()
      .some(
        ([socket, { credential, away }]) =>
          !away && seatHeld(record, credential) === side && this.open.silenceOf(socket) < SILENCE,
      );
  }

  #message(record: MatchRecord, view: MatchView, { format }: Listener<PushFormat>): string {
    return format.type === "json"
      ? JSON.stringify(matchJson(view, format.origin))
      : this.#pages.render(record, view, format);
  }
}
