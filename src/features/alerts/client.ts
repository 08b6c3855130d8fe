import type { Env } from "../../platform/env.ts";
import type { Delivery } from "../../platform/outbox.ts";
import { stubOf } from "../../platform/stub.ts";
import { hashToken } from "../../platform/tokens.ts";
import { matchPath } from "../../ui/addresses.ts";
import type { Lang } from "../../ui/texts.ts";
import type { Alert } from "../match/domain/alerts.ts";
import { againstOf, describeAlert } from "../match/widgets/describe.ts";
import { deliver, type PushNote, type VapidKeys } from "./channels/push.ts";
import type { Asker, MailedLink } from "./domain/state.ts";
import type { PushSubscriber } from "./domain/subscription.ts";
import type { PushKeys } from "./object/push-keys.ts";
import { TEXTS } from "./texts.ts";

/** A mailbox's name is in mailed links and in a list of stored objects, so it is not the address itself. */
export function mailboxName(address: string): string {
  return hashToken(`mailto:${address}`);
}

type LinkKind = MailedLink["kind"] | "stop";

export interface MailboxStub {
  askToConfirm(address: string, asker: Asker): Promise<boolean>;
  askForGames(lang: Lang): Promise<void>;
  peek(token: string): Promise<LinkKind | null>;
  follow(token: string, players: readonly string[], lang: Lang): Promise<LinkKind | null>;
  deliver(player: string, lang: Lang, alert: Alert | null): Promise<Delivery>;
  remove(player: string): Promise<void>;
  voidLinks(): Promise<void>;
  countRequest(): Promise<boolean>;
}

export function mailboxStub(env: Env, name: string): MailboxStub {
  return stubOf("Mailbox", env.MAILBOX, name);
}

let keys: VapidKeys | undefined;

/** The keys never change, so an isolate asks for them once. */
export async function pushKeys(env: Env): Promise<VapidKeys> {
  keys ??= { ...(await stubOf<DurableObjectStub<PushKeys>>("PushKeys", env.PUSH_KEYS, "keys").keys()) };
  return keys;
}

/** One attempt at an alert, or with none at a test. */
export async function sendPush(env: Env, subscriber: PushSubscriber, alert: Alert | null): Promise<Delivery> {
  const { subscription, origin } = subscriber;
  return deliver(subscription, noteOf(subscriber, alert), { keys: await pushKeys(env), origin });
}

function noteOf({ lang, origin }: PushSubscriber, alert: Alert | null): PushNote {
  if (!alert)
    return { title: "Damas", body: TEXTS[lang].alerts.test.text, url: `${origin}/`, tag: "test", lang };
  const { id, rematchId } = alert.summary;
  const body = describeAlert(lang, alert, Date.now());
  return {
    title: againstOf(lang, alert.summary),
    body,
    url: origin + matchPath(rematchId ?? id),
    tag: id,
    lang,
  };
}
