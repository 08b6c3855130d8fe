import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { ASSETS, BUILD } from "./assets.ts";
import { Trouble } from "./controls.tsx";
import { escaped, type Markup } from "./jsx.ts";
import { Masthead } from "./masthead.tsx";
import { useViewer } from "./viewer.ts";

export interface LayoutProps {
  readonly title: string;
  /** This page's address with no language in it, for the language switch. */
  readonly url: string;
  /** Only the pages that are the same for everyone are for search engines. */
  readonly indexed?: boolean;
  /** It shows things that change, so the script reloads it when Back brings it out of a cache. */
  readonly volatile?: boolean;
  /** A match's page needs only the first of the two stylesheets. */
  readonly lean?: boolean;
  readonly icon?: string;
  /** For search engines. */
  readonly description?: string;
  /** What a chat app shows of a link to the page. The image is 1200 by 630. */
  readonly preview?: Readonly<Record<"url" | "title" | "description" | "image", string>>;
  readonly children?: Child;
}

export function fullTitle(title: string): string {
  return `${title} · Damas`;
}

export const Layout: FC<LayoutProps> = ({
  title,
  url,
  indexed,
  volatile,
  lean,
  icon,
  description,
  preview,
  children,
}) => {
  const { viewer } = useViewer();
  return (
    <>
      {raw("<!doctype html>")}
      <html lang={viewer.lang} data-build={BUILD}>
        <Head title={title} indexed={indexed} icon={icon} lean={lean}>
          {description && <meta name="description" content={description} />}
          {preview && previewTags(preview)}
          <link rel="apple-touch-icon" href={ASSETS["icon-180.png"]} />
          <link rel="manifest" href={`/manifest.webmanifest?lang=${viewer.lang}`} />
        </Head>
        <body data-volatile={volatile}>
          <Masthead url={url} />
          <main>
            {children}
            <Trouble />
          </main>
        </body>
      </html>
    </>
  );
};

interface HeadProps {
  readonly title: string;
  readonly indexed?: boolean | undefined;
  readonly icon?: string | undefined;
  readonly lean?: boolean | undefined;
  readonly children?: Child;
}

export const Head: FC<HeadProps> = ({ title, indexed, icon, lean, children }) => (
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>{fullTitle(title)}</title>
    {!indexed && <meta name="robots" content="noindex" />}
    {children}
    <link rel="stylesheet" href={ASSETS["damas.css"]} />
    {!lean && <link rel="stylesheet" href={ASSETS["pages.css"]} />}
    <link rel="icon" href={icon ?? ASSETS["icon.svg"]} type="image/svg+xml" />
    <script type="module" src={ASSETS["damas.js"]} />
  </head>
);

function previewTags(preview: Readonly<Record<string, string>>): Markup {
  const tags = {
    type: "website",
    site_name: "Damas",
    ...preview,
    "image:width": "1200",
    "image:height": "630",
  };
  const metas = Object.entries(tags).map(
    ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}"/>`,
  );
  return raw(`${metas.join("")}<meta name="twitter:card" content="summary_large_image"/>`);
}
