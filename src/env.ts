import type { Analyst } from "./objects/analyst.ts";
import type { DeviceLink } from "./objects/device-link.ts";
import type { Importer } from "./objects/importer.tsx";
import type { Mailbox } from "./objects/mailbox/object.ts";
import type { Match } from "./objects/match/object.ts";
import type { Player } from "./objects/player/object.ts";
import type { PushKeys } from "./objects/push-keys.ts";
import type { Study } from "./objects/study/object.ts";
import type { StudyQuota } from "./objects/study-quota.ts";
import type { Tournament } from "./objects/tournament/object.ts";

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
