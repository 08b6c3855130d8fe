import { app } from "./http/app.tsx";
import { warmUp } from "./http/warm-up.ts";

export { Analyst } from "./objects/analyst.ts";
export { DeviceLink } from "./objects/device-link.ts";
export { Importer } from "./objects/importer.tsx";
export { Mailbox } from "./objects/mailbox/object.ts";
export { Match } from "./objects/match/object.ts";
export { Player } from "./objects/player/object.ts";
export { PushKeys } from "./objects/push-keys.ts";
export { Study } from "./objects/study/object.ts";
export { StudyQuota } from "./objects/study-quota.ts";
export { Tournament } from "./objects/tournament/object.ts";

await warmUp(app);

export default app;
