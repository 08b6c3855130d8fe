import type { PushKeys } from "../features/alerts/object/push-keys.ts";
import type { Mailbox } from "../features/alerts/object.ts";
import type { Analyst } from "../features/analysis/object.ts";
import type { Match } from "../features/match/object.ts";
import type { DeviceLink } from "../features/person/object/device-link.ts";
import type { Player } from "../features/person/object.ts";
import type { Importer } from "../features/study/object/importer.tsx";
import type { StudyQuota } from "../features/study/object/quota.ts";
import type { Study } from "../features/study/object.ts";
import type { Tournament } from "../features/tournament/object.ts";

/** The bindings that wrangler.toml declares. */
export interface Env {
  readonly MATCH: DurableObjectNamespace<Match>;
  readonly TOURNAMENT: DurableObjectNamespace<Tournament>;
  readonly PLAYER: DurableObjectNamespace<Player>;
  readonly DEVICE_LINK: DurableObjectNamespace<DeviceLink>;
  readonly PUSH_KEYS: DurableObjectNamespace<PushKeys>;
  readonly IMPORTER: DurableObjectNamespace<Importer>;
  readonly ANALYST: DurableObjectNamespace<Analyst>;
  readonly MAILBOX: DurableObjectNamespace<Mailbox>;
  readonly STUDY: DurableObjectNamespace<Study>;
  readonly STUDY_QUOTA: DurableObjectNamespace<StudyQuota>;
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
