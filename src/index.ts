import { env } from "cloudflare:workers";
import { startOperator } from "./features/operator/client.ts";
import type { Env } from "./platform/env.ts";
import "./app/faults.ts";
import { app } from "./app/routes.tsx";
import { warmUp } from "./app/warm-up.ts";

export { PushKeys } from "./features/alerts/object/push-keys.ts";
export { Mailbox } from "./features/alerts/object.ts";
export { Analyst } from "./features/analysis/object.ts";
export { Match } from "./features/match/object.ts";

export { Directory } from "./features/operator/object.ts";
export { Player } from "./features/person/object.ts";
export { Importer } from "./features/study/object/importer.tsx";
export { StudyQuota } from "./features/study/object/quota.ts";
export { Study } from "./features/study/object.ts";
export { Tournament } from "./features/tournament/object.ts";

await warmUp(app);
startOperator(env as Env);

export default app;
