import type { Result } from "../../../base/result.ts";
import { fail, ok } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import type { Listener } from "../../../platform/sockets.ts";
import { OpenSockets } from "../../../platform/sockets.ts";
import { BUILD } from "../../../ui/assets.ts";
import { roleOf } from "../domain/roles.ts";
import type { Pairing, TournamentRecord } from "../domain/state.ts";
import { sideIn } from "../domain/state.ts";
import { viewFor } from "../domain/view.ts";
import type { BoardsPage } from "../formats.ts";
import type { TournamentStore } from "../store.ts";
import { renderBoards } from "../views/render.tsx";
import { boardsFor } from "./boards.ts";

const READERS = 500;

/** The pages that have a tournament open. */
export class Sockets {
  readonly open: OpenSockets<BoardsPage>;
  readonly #store: TournamentStore;
  /** The record's revision when its readers were last sent it. */
  #sent = -1;

  constructor(state: DurableObjectState, store: TournamentStore) {
    this.open = new OpenSockets(state, BUILD);
    this.#store = store;
  }

  accept(record: TournamentRecord, listener: Listener<BoardsPage>): Result<WebSocket, Fault> {
    if (this.open.all().length >= READERS) return fail({ reason: "too_many_sockets", limit: READERS });
    return ok(this.open.accept(listener, "page", this.#draw(record, listener, "fragment")));
  }

  /** Sends everyone the tournament, if it has changed. */
  broadcast(): void {
    const { record } = this.#store;
    if (!record || record.revision === this.#sent) return;
    this.#sent = record.revision;
    for (const [socket, listener] of this.open.all()) socket.send(this.#draw(record, listener, "fragment"));
  }

  /** After a move: its two players get their page, and the rest the leading boards if it is one of those. */
  sendBoard(record: TournamentRecord, game: Pairing, leading: boolean): void {
    for (const [socket, listener] of this.open.all()) {
      const own = sideIn(game, roleOf(record, listener.credential).entrant) !== null;
      if (own || leading) socket.send(this.#draw(record, listener, own ? "fragment" : "boards"));
    }
  }

  #draw(
    record: TournamentRecord,
    { credential, format }: Listener<BoardsPage>,
    part: BoardsPage["part"],
  ): string {
    const view = viewFor(record, roleOf(record, credential), Date.now());
    return renderBoards(view, boardsFor(record, view, this.#store.boards), { ...format, part });
  }
}
