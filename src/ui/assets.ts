import manifest from "../../.build/assets.json" with { type: "json" };

/** The fingerprinted address of each static file, from scripts/build-static.ts. */
export const ASSETS: Readonly<Record<keyof typeof manifest.addresses, string>> = manifest.addresses;

/** A hash of the static files and the source. HTML from one build may not suit the CSS and script of another. */
export const BUILD: string = manifest.build;
