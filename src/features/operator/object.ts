import { retryable } from "cloudflare:durable-objects";
import { DurableObject } from "cloudflare:workers";
import { setAlarm } from "../../platform/alarm.ts";
import type { Env } from "../../platform/env.ts";
import { orLogged, unlessDamaged } from "../../platform/log.ts";
import type { Copied, Kind, Named, OperatorCalls } from "../../platform/operator.ts";
import { BATCH, isSingleton } from "../../platform/operator.ts";
import type { StoredObject } from "../../platform/stored.ts";
import { RESTART_REASON } from "../../platform/stored.ts";
import { inBatches, stubOf } from "../../platform/stub.ts";
import { hashToken, isToken } from "../../platform/tokens.ts";
import { dropFromLists } from "../person/client.ts";
import { freeRoomOf } from "../study/client.ts";
import { DirectoryStore, type Overview } from "./store.ts";

type Calls = {
  [Name in keyof OperatorCalls]: (
    request: Parameters<OperatorCalls[Name]>[0],
  ) => Promise<ReturnType<OperatorCalls[Name]>>;
};

/** An answer ends with the object that takes it past this. */
const ANSWER_BYTES = 2_000_000;
/** What an address can name. */
const REMOVABLE = ["Tournament", "Match", "Study", "Player"] as const;

/** The site's one list of its objects. It does the operator's work, since a free-plan Worker has too little CPU. */
export class Directory extends DurableObject<Env> {
  static {
    retryable(Directory.prototype.add, Directory.prototype.drop);
  }

  readonly #store = new DirectoryStore(this.ctx.storage);

  add(object: Named, created: boolean): void {
    this.#store.add(object, created ? Date.now() : null);
  }

  drop(object: Named): void {
    this.#store.drop(object);
  }

  overview(): Overview {
    return this.#store.overview(Date.now());
  }

  noteError(place: string, text: string): void {
    this.#store.noteError(Date.now(), place, text);
  }

  mayGuess(address: string, right: boolean): boolean {
    return this.#store.mayGuess(hashToken(address), right, Date.now());
  }

  /** One of `OperatorCalls`, with JSON in and out. Null if there is no such call. */
  async serve(name: string, body: ReadableStream | null): Promise<ReadableStream | null> {
    const call = Object.entries(this.#calls).find(([each]) => each === name)?.[1];
    return call
      ? new Response(JSON.stringify(await call(await new Response(body).json<never>()))).body
      : null;
  }

  /** What has this id, if anything has. */
  async kindOf(id: string): Promise<(typeof REMOVABLE)[number] | null> {
    for (const kind of REMOVABLE) if ((await this.#copy([kind, id], null)).state !== "empty") return kind;
    return null;
  }

  /** Takes down whatever has this id, a tournament with its games, and gives the kinds that it found. */
  async remove(id: string): Promise<Kind[]> {
    const found: Kind[] = [];
    for (const kind of isToken(id) ? REMOVABLE : []) if (await this.#remove([kind, id])) found.push(kind);
    await this.alarm();
    return found;
  }

  override async alarm(): Promise<void> {
    await inBatches(this.#store.doomed(BATCH), async (name) => {
      await unlessDamaged("remove", this.#remove(["Match", name]));
      this.#store.spare(name);
    });
    if (this.#store.doomed(1).length > 0) setAlarm(this.ctx.storage, Date.now());
  }

  readonly #calls: Calls = {
    list: async ({ after }) => this.#store.after(after),
    copy: async ({ objects }) => {
      const copies: Copied[] = [];
      let bytes = 0;
      for (const [kind, name, hash] of objects.slice(0, BATCH)) {
        const copy = await this.#copy([kind, name], hash);
        copies.push(copy);
        bytes += JSON.stringify(copy).length;
        if (bytes > ANSWER_BYTES) break;
      }
      return copies;
    },
    enrol: async ({ objects }) => {
      for (const object of objects) this.add(object, false);
      return null;
    },
    begin: async ({ archive }) => this.#store.beginRestore(archive),
    load: async ({ parts, step }) => {
      for (const part of parts.slice(0, BATCH)) {
        if (!isSingleton(part.object[0])) this.add(part.object, false);
        await this.#stub(part.object).load(part);
      }
      this.#store.noteRestored(step);
      return null;
    },
    wake: async ({ objects, step }) => {
      await inBatches(objects.slice(0, BATCH), ([kind, name, alarm]) => this.#restart([kind, name], alarm));
      this.#store.noteRestored(step);
      return null;
    },
    remove: ({ id }) => this.remove(id),
  };

  #stub([kind, name]: Named): Pick<StoredObject, "copy" | "load" | "restart"> {
    const { TOURNAMENT, MATCH, STUDY, MAILBOX, PLAYER, PUSH_KEYS, STUDY_QUOTA } = this.env;
    const namespaces = {
      Tournament: TOURNAMENT,
      Match: MATCH,
      Study: STUDY,
      Mailbox: MAILBOX,
      Player: PLAYER,
      PushKeys: PUSH_KEYS,
      StudyQuota: STUDY_QUOTA,
    };
    return stubOf(kind, namespaces[kind], name);
  }

  async #copy(object: Named, hash: string | null): Promise<Copied> {
    return (await unlessDamaged("copy", this.#stub(object).copy(hash))) ?? { state: "damaged" };
  }

  async #restart(object: Named, alarm: number | null): Promise<void> {
    await this.#stub(object)
      .restart(alarm)
      .catch((error: Error) => {
        if (!error.message.includes(RESTART_REASON)) throw error;
      });
  }

  /** It reads the stored text and not the record, so that it works on one that is garbled. */
  async #remove(object: Named): Promise<boolean> {
    const [kind, id] = object;
    const copy = await this.#copy(object, null);
    const text = "statements" in copy ? copy.statements.flat().join() : "";
    const tokensIn = (pattern: RegExp): string[] => [
      ...new Set((text.match(pattern) ?? []).join().split('"').filter(isToken)),
    ];
    if (kind === "Tournament") this.#store.doom(tokensIn(/"matchId":"\w{1,64}"/g));
    if (copy.state !== "empty") {
      await this.#stub(object).load({ object, first: true, statements: [] });
      await this.#restart(object, null);
    }
    this.#store.drop(object);
    if (kind === "Study") await unlessDamaged("remove", freeRoomOf(this.env, id));
    // Their lists keep its names.
    if (kind !== "Player")
      await orLogged(
        "remove",
        dropFromLists(this.env, tokensIn(/"players":\[[\w",]{0,2000}\]/g).slice(0, BATCH), id),
      );
    return copy.state !== "empty";
  }
}
