import type { Child, FC } from "hono/jsx";
import { SECTIONS } from "./addresses.ts";
import { Panel } from "./controls.tsx";
import { ICONS } from "./icons.ts";
import { LANGS, TEXTS } from "./texts.ts";
import { drawnOnce, useViewer, withQuery } from "./viewer.ts";

/** The header of every page. `url` is the page's own address, for the language switch. */
export const Masthead: FC<{ readonly url: string }> = ({ url }) => {
  const { viewer, t, href } = useViewer();
  const other = LANGS.find((lang) => lang !== viewer.lang) ?? viewer.lang;

  return (
    <header class="masthead">
      <a class="brand" href={href("/")}>
        Damas
      </a>{" "}
      <nav aria-label={t.site.menu}>
        {sections()}
        {viewer.shared ? (
          <a id="who" href={href("/people")} title={t.site.switchPerson}>
            <bdi>{viewer.settings.name ?? t.site.nameless}</bdi>
          </a>
        ) : (
          <a class="unless-wide" href={href("/")}>
            {t.site.myGames}
          </a>
        )}{" "}
        <a id="language" href={withQuery(url, { lang: other })} lang={other} hreflang={other}>
          {TEXTS[other].site.language}
        </a>
        {menu()}
      </nav>
    </header>
  );
};

const Link: FC<{ readonly to: string; readonly label: string; readonly class?: string | undefined }> = (
  link,
) => (
  <>
    <a class={link.class} href={useViewer().href(link.to)}>
      {link.label}
    </a>{" "}
  </>
);

function sectionLinks(kind?: string): Child {
  const words = useViewer().t.site.sections;
  return (["play", "learn", "tournaments", "study"] as const).map((name) => (
    <Link to={SECTIONS[name]} label={words[name]} class={kind} />
  ));
}

const sections = drawnOnce(() => <span class="sections">{sectionLinks()}</span>);

/** A wide screen has the sections in the header, and a narrow one here. */
const menu = drawnOnce(() => {
  const { site } = useViewer().t;
  return (
    <Panel
      id="menu"
      label={
        <>
          {ICONS.menu}
          <span class="unseen">{site.menu}</span>
        </>
      }
    >
      {sectionLinks("unless-wide")}
      <Link to="/puzzles" label={site.puzzles} />
      <Link to="/games" label={site.finished} />
      <Link to="/settings" label={site.settings} />
      <Link to="/privacy" label={site.privacy} />
    </Panel>
  );
});
