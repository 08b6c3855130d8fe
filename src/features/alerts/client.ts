import type { Result } from "../../base/result.ts";
import { ok } from "../../base/result.ts";
import type { Credential, HandOver, PersonCommand } from "../../platform/access.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import type { Delivery } from "../../platform/outbox.ts";
import { stubOf } from "../../platform/stub.ts";
import { hashToken } from "../../platform/tokens.ts";
import { tournamentPath } from "../../ui/addresses.ts";
import type { Lang } from "../../ui/texts.ts";
import { againstOf, describeAlert, publicPathOf } from "../match/widgets/describe.ts";
import { deliver, type PushNote, type VapidKeys } from "./channels/push.ts";
import type { AnyAlert } from "./domain/alert.ts";
import type { Asker, Counted, Followed } from "./domain/state.ts";
import type { PushSubscriber } from "./domain/subscription.ts";
import type { PushKeys } from "./object/push-keys.ts";
import { TEXTS } from "./texts.ts";

/** A mailbox's name is in mailed links and in a list of stored objects, so it is not the address itself. */
export function mailboxName(address: string): string {
  return hashToken(`mailto:${address}`);
}

export interface MailboxStub {
  askToConfirm(address: string, asker: Asker): Promise<Delivery>;
  askForGames(lang: Lang): Promise<void>;
  peek(token: string): Promise<Followed | null>;
  follow(token: string): Promise<Followed | null>;
  deliver(players: readonly string[], lang: Lang, alert: AnyAlert | null, id: string): Promise<Delivery>;
  remove(players: readonly string[]): Promise<void>;
  handOver(command: HandOver): Promise<void>;
  reunite(): Promise<void>;
  countRequest(): Promise<{ readonly retryAfter: number } | null>;
  uncount(kind: Counted): Promise<void>;
}

export function mailboxStub(env: Env, name: string): MailboxStub {
  return stubOf("Mailbox", env.MAILBOX, name);
}

export async function tellMailbox(
  env: Env,
  name: string,
  { players }: Credential,
  command: PersonCommand,
): Promise<Result<null, Fault>> {
  const mailbox = mailboxStub(env, name);
  await (command.type === "erase" ? mailbox.remove(players) : mailbox.handOver(command));
  return ok(null);
}

let keys: VapidKeys | undefined;

/** The keys never change, so an isolate asks for them once. */
export async function pushKeys(env: Env): Promise<VapidKeys> {
  keys ??= { ...(await stubOf<DurableObjectStub<PushKeys>>("PushKeys", env.PUSH_KEYS, "keys").keys()) };
  return keys;
}

/** One attempt at an alert, or with none at a test. */
export async function sendPush(
  env: Env,
  subscriber: PushSubscriber,
  alert: AnyAlert | null,
): Promise<Delivery> {
  const { subscription, origin } = subscriber;
  return deliver(subscription, noteOf(subscriber, alert), { keys: await pushKeys(env), origin });
}

function noteOf({ lang, origin }: PushSubscriber, alert: AnyAlert | null): PushNote {
  if (!alert)
    return { title: "Damas", body: TEXTS[lang].alerts.test.text, url: `${origin}/`, tag: "test", lang };
  if (!("summary" in alert)) {
    const { id, name } = alert.tournament;
    return {
      title: name,
      body: TEXTS[lang].alerts.ofTournament[alert.kind],
      url: origin + tournamentPath(id),
      tag: id,
      lang,
    };
  }
  const { id } = alert.summary;
  const body = describeAlert(lang, alert, Date.now());
  return {
    title: againstOf(lang, alert.summary),
    body,
    url: origin + publicPathOf(alert),
    tag: id,
    lang,
  };
}

export { sendMail } from "./channels/email.ts";
