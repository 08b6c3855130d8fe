import { retryable } from "cloudflare:durable-objects";
import { fail, ok, type Result } from "../../base/result.ts";
import { writePdn } from "../../checkers/pdn/write.ts";
import { openPdnFiles } from "../../checkers/pdn-file.ts";
import { byKey, holds } from "../../platform/access.ts";
import { countFailure, setAlarm, wakeBy } from "../../platform/alarm.ts";
import { PATIENCE, retryAt } from "../../platform/backoff.ts";
import type { CommandRequest, ReadRequest, Reply } from "../../platform/door.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { orLogged, unlessDamaged } from "../../platform/log.ts";
import { mayDo } from "../../platform/rate.ts";
import { StoredObject } from "../../platform/stored.ts";
import { streamOf } from "../../platform/stream.ts";
import { inTurns } from "../../platform/turns.ts";
import { anyAnalyst, rank } from "../analysis/client.ts";
import { addToLists, dropFromLists } from "../person/client.ts";
import { findingsFor, PLACE, studyStub } from "./client.ts";
import type { Source } from "./domain/commands.ts";
import { decide, refuseStranger, relisted } from "./domain/decide.ts";
import type { Place } from "./domain/edit.ts";
import { digestOf, gameToStore, type Numbered, type StudyGame, treeIn } from "./domain/game.ts";
import { STUDY_LIMITS } from "./domain/limits.ts";
import { begin, expiryOf, type StudyRecord, type StudySeed, spaceOf } from "./domain/state.ts";
import { viewFor } from "./domain/view.ts";
import type { StudyProtocol } from "./formats.ts";
import { STUDY_MIGRATIONS } from "./migrations.ts";
import { chargedAddress, studyQuota } from "./object/quota.ts";
import { StudyStore } from "./store.ts";
import { findsIn } from "./views/finds.ts";
import { renderStudy } from "./views/render.tsx";

const NO_STUDY = fail({ reason: "no_such_study" });

/** One collection of games. It is read through `read` and changed through `submit`. */
export class Study extends StoredObject {
  static {
    retryable(Study.prototype.create, Study.prototype.read, Study.prototype.submit);
  }

  readonly #store = new StudyStore(this.ctx.storage);

  constructor(state: DurableObjectState, env: Env) {
    super(state, env, "Study", STUDY_MIGRATIONS);
  }

  create(seed: StudySeed, request: CommandRequest<StudyProtocol>): Promise<Reply<StudyProtocol>> {
    return this.storing(() => this.#carryOut(request, seed));
  }

  async read({ credential, format, client }: ReadRequest<StudyProtocol>): Promise<Reply<StudyProtocol>> {
    const study = this.#current();
    if (!study) return NO_STUDY;
    if (credential.key !== null && !holds(study, credential)) return refuseStranger(credential);
    if (format.type === "embed" && !study.kept) {
      // A page elsewhere depends on it now.
      await this.#carryOut({ credential: byKey(study.key), command: { type: "keep" }, format: PLACE });
    }
    if (this.#store.lacksIndex) await inTurns(this.#store.indexingSteps());
    if (!this.#current()) return NO_STUDY;
    const view = viewFor(study, credential, Date.now());
    switch (format.type) {
      case "place":
        return ok({});
      case "view":
        return ok(view);
      case "explore":
        return ok(findsIn(view.id, this.#store, format.position));
      case "games":
        return ok([...this.#store.all().map(({ game }) => copyOf(game, view.key !== null))]);
      case "pdn": {
        if (format.game === undefined) return ok(streamOf(this.#store.all().map(pdnOf)));
        const found = this.#store.find(format.game);
        return found ? ok(streamOf([pdnOf(found)].values())) : fail({ reason: "no_such_study_game" });
      }
      default:
        return renderStudy(view, this.#store, format, {
          analyse: (position) => anyAnalyst(this.env).analyse(position),
          rank: (position, steering) => rank(this.env, position, steering),
          explore: async (exploring, position) =>
            exploring.source === view.id
              ? { ...findsIn(view.id, this.#store, position), studies: exploring.studies }
              : findingsFor(this.env, exploring, position),
          mayThink: () => mayDo(this.env, client ?? "", "engine"),
        });
    }
  }

  submit(request: CommandRequest<StudyProtocol>): Promise<Reply<StudyProtocol>> {
    return this.#carryOut(request);
  }

  override async alarm(): Promise<void> {
    if ((await orLogged("study", this.#runPending())) !== null) return;
    const failures = countFailure(this.ctx.storage, String(this.#store.record?.changedAt));
    setAlarm(this.ctx.storage, retryAt(failures, Date.now(), PATIENCE.debt));
  }

  /** A command's whole life: decide, find room, store, tell, answer. */
  async #carryOut(request: CommandRequest<StudyProtocol>, seed?: StudySeed): Promise<Reply<StudyProtocol>> {
    const { credential, command, format, client } = request;
    const found = this.#current();
    if (!found && !seed) return NO_STUDY;
    if (found && this.#store.lacksIndex) await inTurns(this.#store.indexingSteps());
    // A stranger's file is not worth reading.
    if (found && command.type === "add" && !holds(found, credential)) return refuseStranger(credential);
    const games = command.type === "add" ? await this.#gamesFrom(command.games) : ok([]);
    if (!games.ok) return games;
    // Other requests wait, so that the study can't change while its quota is asked.
    const reply = await this.ctx.blockConcurrencyWhile(async (): Promise<Result<Place, Fault>> => {
      const stored = this.#store.record;
      const before = stored ? this.#current() : seed && begin(seed, Date.now());
      if (!before) return NO_STUDY;
      const asked = command.type === "add" ? { ...command, games: games.value } : command;
      const decision = decide(before, this.#store, credential, asked);
      if (!decision.ok) return decision;
      const { study, place = {} } = decision.value;
      if (study === stored) return ok(place);

      await wakeBy(this.ctx.storage, retryAt(1, Date.now(), PATIENCE.debt));
      const room =
        stored && spaceOf(stored) === spaceOf(study) ? ok(null) : await this.#resize(spaceOf(study), client);
      if (!room.ok) return room;
      this.#store.save({
        ...decision.value,
        study: { ...study, changedAt: command.type === "hand_over" ? study.changedAt : Date.now() },
      });
      if (command.type === "erase") this.#store.scrub();
      return ok(place);
    });
    // The command is stored, whatever happens now, and the alarm will finish the rest.
    if (reply.ok) await orLogged("study", this.#runPending());
    return reply.ok && format.type !== "place" ? this.read(request) : reply;
  }

  /** Null once it has been deleted or has expired, though its storage may be yet to go. */
  #current(): StudyRecord | null {
    const study = this.#store.record;
    return study && !study.deleted && Date.now() < (expiryOf(study) ?? Infinity) ? study : null;
  }

  async #gamesFrom(source: Source): Promise<Result<Iterable<StudyGame>, Fault>> {
    if ("games" in source) return ok(source.games);
    if ("study" in source) {
      const copies = await studyStub(this.env, source.study).read({
        credential: source.reader,
        format: { type: "games" },
      });
      return copies.ok ? inTurns(digestingSteps(copies.value)) : copies;
    }
    const games = await openPdnFiles(source.files, inTurns);
    return games.ok ? inTurns(digestingSteps(games.value.map(gameToStore))) : games;
  }

  /** Tells its players' lists of a change, and gives its space back when it is gone. */
  async #runPending(): Promise<void> {
    const stored = this.#store.record;
    if (stored && !stored.deleted && !this.#current())
      this.#store.save({ study: relisted({ ...stored, deleted: true }) });
    for (let study = this.#store.record; study?.untold[0]; study = this.#store.record) {
      await tellLists(this.env, study);
      // If it has changed meanwhile, they are told again.
      if (this.#store.record === study) this.#store.save({ study: { ...study, untold: [] } });
    }
    await this.ctx.blockConcurrencyWhile(async () => {
      const study = this.#current();
      if (!study) await this.#resize(0).then(() => this.#store.delete());
      else if (study.untold.length === 0) setAlarm(this.ctx.storage, expiryOf(study));
    });
  }

  async #resize(bytes: number, client?: string): Promise<Result<null, Fault>> {
    const { id } = this.ctx;
    const asking = studyQuota(this.env).resize(
      id.name ?? this.#store.record?.id ?? "",
      bytes,
      chargedAddress(this.env, client),
    );
    return (await unlessDamaged<Result<null, Fault>>("quota", asking)) ?? ok(null);
  }

  /** Its space was counted under the runtime's id, which is another on each host. */
  protected override async joined(): Promise<void> {
    const { id } = this.ctx;
    await studyQuota(this.env).rename(String(id), id.name ?? "");
  }
}

/** A copy has no history, and a name in it is its owner's only if the original was theirs. */
function copyOf({ last: _, cuts: __, ownTag, savedBy, ...game }: StudyGame, isOwn: boolean): StudyGame {
  return { ...game, ...(ownTag && { made: true }), ...(isOwn && ownTag && { ownTag, savedBy }) };
}

/** About 30 ms of reading and replaying. */
const STEP_BYTES = 64 * 1024;

/** Does all that is slow about new games, and stops as soon as they are too many for any study. */
function* digestingSteps(games: Iterable<StudyGame>): Generator<void, Result<StudyGame[], Fault>> {
  const all: StudyGame[] = [];
  let bytes = 0;
  for (const game of games) {
    const steps = Math.floor(bytes / STEP_BYTES);
    bytes += digestOf(game).bytes;
    if (all.push(game) > STUDY_LIMITS.games || bytes > STUDY_LIMITS.bytes)
      return fail({ reason: "study_full" });
    if (Math.floor(bytes / STEP_BYTES) > steps) yield;
  }
  return ok(all);
}

function pdnOf({ game }: Numbered): string {
  return writePdn({ ...game, tree: treeIn(game) });
}

/** An import that no one has kept is held but not shown. So is a study that someone has lost, for their Erase. */
async function tellLists(env: Env, { id, name, kept, deleted, players, untold }: StudyRecord): Promise<void> {
  if (deleted) return dropFromLists(env, untold, id);
  const shown = untold.filter((player) => kept && players.includes(player));
  const hidden = untold.filter((player) => !shown.includes(player));
  await addToLists(env, shown, { kind: "study", id, label: name });
  await addToLists(env, hidden, { kind: "study", id, endedAt: Date.now() }, [[id, Date.now()]]);
}
