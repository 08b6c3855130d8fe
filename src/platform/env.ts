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
  readonly DIRECTORY: DurableObjectNamespace;
  readonly RATE: RateLimit;
  readonly PUBLIC_URL: string;
  readonly RATE_LIMIT: string;
  readonly RATE_SCALE: string;
  readonly ENGINE_NODES: string;
  /** Email is on when both are set. The first is a secret, which a deploy may lack. */
  readonly SMTP_URL?: string;
  readonly MAIL_FROM: string;
  /** A secret. It turns the operator's page and routes on. */
  readonly OPERATOR_KEY?: string;
  readonly OPERATOR_CONTACT: string;
  /** These are set by the `damas` command alone. */
  readonly SELF_HOSTED?: string;
  /** The addresses that it listens on, the likeliest first, with spaces between them. */
  readonly OWN_ORIGINS?: string;
  /** When its workerd started, in ms. */
  readonly STARTED_AT?: string;
}

export function emailIsOn(env: Env): boolean {
  return Boolean(env.SMTP_URL && env.MAIL_FROM);
}

/**
 * Where a mail's links lead, given where their address was confirmed. Cloudflare routes only the site's own hosts
 * to the Worker. A server of one's own takes any `Host`, so there it must be one that the server listens on.
 */
export function mailOrigin(env: Env, confirmedAt: string): string {
  if (env.PUBLIC_URL) return new URL(env.PUBLIC_URL).origin;
  const own = env.OWN_ORIGINS?.split(" ") ?? [];
  return own.includes(confirmedAt) ? confirmedAt : (own[0] ?? confirmedAt);
}
