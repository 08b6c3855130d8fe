import { ASSETS } from "../ui/assets.ts";
import { TEXTS } from "../ui/texts.ts";
import type { AppContext } from "../web/context.ts";

/** What lets a phone install the site as an app. */
export function sendManifest(c: AppContext): Response {
  const { lang } = c.var.viewer;
  const manifest = {
    id: "/",
    name: "Damas",
    short_name: "Damas",
    description: TEXTS[lang].site.description,
    lang,
    start_url: "/",
    display: "standalone",
    background_color: "#191513",
    theme_color: "#faf5ee",
    icons: ([192, 512] as const).map((size) => ({
      src: ASSETS[`icon-${size}.png`],
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return c.body(JSON.stringify(manifest), 200, {
    "Content-Type": "application/manifest+json",
    "Cache-Control": "private, max-age=86400",
  });
}
