import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { MINUTE } from "../../base/duration.ts";
import { fail, ok, type Result } from "../../base/result.ts";
import { openPdns } from "../../checkers/pdn/read.ts";
import { writePdn } from "../../checkers/pdn/write.ts";
import { wakeBy } from "../../platform/alarm.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { logError } from "../../platform/log.ts";
import { streamOf } from "../../platform/stream.ts";
import { anyAnalyst } from "../analysis/object.ts";
import { unlessDamaged } from "../person/client.ts";
import { type Source, type StudyFormat, type StudyReply, type StudyRequest, studyStub } from "./client.ts";
import { decideStudy, type Place } from "./domain/decide.ts";
import { gameToStore, type Numbered, type StudyGame, treeIn } from "./domain/game.ts";
import {
  beginStudy,
  expiryOfStudy,
  isOwner,
  type StudyRecord,
  spaceOf,
  studyViewFor,
} from "./domain/state.ts";
import { studyQuota } from "./object/quota.ts";
import { StudyStore } from "./store.ts";
import { renderStudy } from "./views/render.tsx";

const NO_STUDY = fail({ reason: "no_such_study" });
/** How soon the alarm takes up what a request may leave half done. */
const RETRY = MINUTE;

/** One collection of games. It is read through `read` and changed through `submit`. */
export class Study extends DurableObject<Env> {
  static {
    retryable(Study.prototype.read, Study.prototype.submit);
  }

  readonly #store = new StudyStore(this.ctx.storage);

  async read(players: readonly string[], format: StudyFormat): Promise<StudyReply> {
    const study = this.#current();
    if (!study) return NO_STUDY;
    const view = studyViewFor(study, players, Date.now());
    switch (format.type) {
      case "view":
        return ok(view);
      case "games":
        return ok([...this.#store.all().map(({ game }) => copyOf(game, view.key !== null))]);
      case "pdn": {
        if (format.game === undefined) return ok(streamOf(this.#store.all().map(pdnOf)));
        const found = this.#store.find(format.game);
        return found ? ok(streamOf([pdnOf(found)].values())) : fail({ reason: "no_such_study_game" });
      }
      default:
        return renderStudy(view, this.#store, format, (position) => anyAnalyst(this.env).analyse(position));
    }
  }

  /** A command's whole life: decide, find room, store, tell, answer. */
  async submit({ players, command, address, seed }: StudyRequest): Promise<Result<Place, Fault>> {
    // A stranger's file is not worth reading.
    const found = this.#current();
    if (!found && !seed) return NO_STUDY;
    if (found && command.type === "add" && !isOwner(found, players))
      return fail({ reason: "not_your_study" });
    const games = command.type === "add" ? await this.#gamesFrom(command.games, players) : ok([]);
    if (!games.ok) return games;
    // Other requests wait, so that the study can't change while its quota is asked.
    const reply = await this.ctx.blockConcurrencyWhile(async (): Promise<Result<Place, Fault>> => {
      const stored = this.#store.record;
      const before = stored ? this.#current() : seed && beginStudy(seed, Date.now());
      if (!before) return NO_STUDY;
      const asked = command.type === "add" ? { ...command, games: games.value } : command;
      const decision = decideStudy(before, this.#store, players, asked);
      if (!decision.ok) return decision;
      const { study, place = {} } = decision.value;
      if (study === stored) return ok(place);

      await wakeBy(this.ctx.storage, Date.now() + RETRY);
      const room =
        stored && spaceOf(stored) === spaceOf(study) ? ok(null) : await this.#resize(spaceOf(study), address);
      if (!room.ok) return room;
      this.#store.save({ ...decision.value, study: { ...study, changedAt: Date.now() } });
      if (command.type === "erase") this.#store.scrub();
      return ok(place);
    });
    // The command is stored, whatever happens now, and the alarm will finish the rest.
    if (reply.ok) await this.#runPending().catch((error: unknown) => logError("study", error));
    return reply;
  }

  /** The alarm may come late, early or twice, so it only asks the record what is due. */
  override async alarm(): Promise<void> {
    await this.#runPending();
  }

  /** Null once it has been deleted or has expired, though its storage may be yet to go. */
  #current(): StudyRecord | null {
    const study = this.#store.record;
    return study && !study.deleted && Date.now() < (expiryOfStudy(study) ?? Infinity) ? study : null;
  }

  async #gamesFrom(source: Source, players: readonly string[]): Promise<Result<Iterable<StudyGame>, Fault>> {
    if ("games" in source) return ok(source.games);
    if ("study" in source) return studyStub(this.env, source.study).read(players, { type: "games" });
    const games = openPdns(source.files);
    return games.ok ? ok(games.value.map(gameToStore)) : games;
  }

  /** Tells its players' lists of a change, and gives its space back when it is gone. */
  async #runPending(): Promise<void> {
    for (let study = this.#store.record; study?.untold[0]; study = this.#store.record) {
      const { id, name, untold } = study;
      const listed = (player: string): boolean => !study.deleted && isOwner(study, [player]);
      await Promise.all(
        untold.map((player) =>
          unlessDamaged(this.env, player, async (list) => list.listStudy(id, listed(player) ? name : null)),
        ),
      );
      // If it has changed meanwhile, they are told again.
      if (this.#store.record === study) this.#store.save({ study: { ...study, untold: [] } });
    }
    await this.ctx.blockConcurrencyWhile(async () => {
      const study = this.#current();
      const expiry = study && expiryOfStudy(study);
      if (!study) await this.#resize(0, null).then(() => this.#store.delete());
      else if (study.untold.length > 0) return;
      await (expiry ? this.ctx.storage.setAlarm(expiry) : this.ctx.storage.deleteAlarm());
    });
  }

  #resize(bytes: number, address: string | null): Promise<Result<null, Fault>> {
    return studyQuota(this.env).resize(String(this.ctx.id), bytes, address);
  }
}

/** A copy has no history, and a name in it is its owner's only if the original was theirs. */
function copyOf({ last: _, ownTag, ...game }: StudyGame, isOwn: boolean): StudyGame {
  return { ...game, ...(isOwn && ownTag && { ownTag }) };
}

function pdnOf({ game }: Numbered): string {
  return writePdn({ ...game, tree: treeIn(game) });
}
