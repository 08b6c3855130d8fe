import { MAILBOX_MIGRATIONS, PUSH_KEYS_MIGRATIONS } from "../features/alerts/migrations.ts";
import { MATCH_MIGRATIONS } from "../features/match/migrations.ts";
import { PLAYER_MIGRATIONS } from "../features/person/migrations.ts";
import { QUOTA_MIGRATIONS, STUDY_MIGRATIONS } from "../features/study/migrations.ts";
import { TOURNAMENT_MIGRATIONS } from "../features/tournament/migrations.ts";
import { DIRECTORY_MIGRATIONS } from "../platform/operator.ts";

/** Each class of object in wrangler.toml. The build imports this, to tell the `damas` command the formats. */
export const MIGRATIONS: Readonly<Record<string, readonly string[]>> = {
  Match: MATCH_MIGRATIONS,
  Tournament: TOURNAMENT_MIGRATIONS,
  Study: STUDY_MIGRATIONS,
  StudyQuota: QUOTA_MIGRATIONS,
  Player: PLAYER_MIGRATIONS,

  Mailbox: MAILBOX_MIGRATIONS,
  PushKeys: PUSH_KEYS_MIGRATIONS,
  Directory: DIRECTORY_MIGRATIONS,
  Importer: [],
  Analyst: [],
};
