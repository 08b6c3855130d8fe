/** The bindings that wrangler.toml declares. */
export interface Env {
  readonly MATCH: DurableObjectNamespace;
  readonly TOURNAMENT: DurableObjectNamespace;
  readonly PLAYER: DurableObjectNamespace;

  readonly PUSH_KEYS: DurableObjectNamespace;
  readonly IMPORTER: DurableObjectNamespace;
  readonly ANALYST: DurableObjectNamespace;
  readonly MAILBOX: DurableObjectNamespace;
  readonly STUDY: DurableObjectNamespace;
  readonly STUDY_QUOTA: DurableObjectNamespace;
  readonly RATE: RateLimit;
  readonly PUBLIC_URL: string;
  readonly RATE_LIMIT: string;
  readonly RATE_SCALE: string;
  readonly ENGINE_NODES: string;
  /** Email is on when both are set. The first is a secret, which a deploy may lack. */
  readonly SMTP_URL?: string;
  readonly MAIL_FROM: string;
  /** Set by the `damas` command alone. */
  readonly SELF_HOSTED?: string;
}

export function emailIsOn(env: Env): boolean {
  return Boolean(env.SMTP_URL && env.MAIL_FROM);
}
