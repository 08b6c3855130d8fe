import { html } from "hono/html";
import { TEXTS } from "../../i18n/languages.ts";
import type { Summary } from "../../match/summary.ts";
import { matchPath } from "../addresses.ts";
import { againstOf, briefOf, inWords } from "../describe.ts";
import type { Viewer } from "../viewer.ts";

/** An Atom feed of the matches that wait on someone. Each turn is a new entry. */
export function atomFeed(
  { lang, origin }: Viewer,
  path: string,
  turns: readonly Summary[],
  now: number,
): string {
  const t = TEXTS[lang];
  const stamp = (time: number): string => new Date(time).toISOString();
  const entries = turns.map((summary) => {
    const url = origin + matchPath(summary.id);
    const offer = summary.position.turn === summary.you ? "" : "-offer";
    return html`<entry>
<id>${url}#${summary.version}${offer}</id>
<title type="text">${againstOf(t, summary)}: ${briefOf(t, summary)}</title>
<link href="${url}"/>
<updated>${stamp(summary.changedAt)}</updated>
<summary type="text">${inWords(t, summary)}</summary>
</entry>
`;
  });
  const updated = turns.length > 0 ? Math.max(...turns.map((summary) => summary.changedAt)) : now;
  return String(html`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${lang}">
<id>${origin}${path}</id>
<title type="text">${t.settings.turns.feedTitle}</title>
<link rel="self" href="${origin}${path}?lang=${lang}"/>
<link href="${origin}/"/>
<author><name>Damas</name></author>
<updated>${stamp(updated)}</updated>
${entries}</feed>
`);
}
