export { app as default } from "./http/app.tsx";
export { DeviceLink } from "./objects/device-link.ts";
export { Importer } from "./objects/importer.tsx";
export { Match } from "./objects/match/object.ts";
export { Player } from "./objects/player/object.ts";
export { PushKeys } from "./objects/push-keys.ts";
