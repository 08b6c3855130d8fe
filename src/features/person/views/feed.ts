import { html } from "hono/html";
import { matchPath } from "../../../ui/addresses.ts";
import type { Viewer } from "../../../ui/viewer.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { againstOf, briefOf, describeWaiting } from "../../match/widgets/describe.ts";
import { TEXTS } from "../texts.ts";

/** An Atom feed of the matches that wait on someone. Each turn, offer and message is a new entry. */
export function atomFeed(
  { lang, origin }: Viewer,
  path: string,
  turns: readonly Summary[],
  now: number,
): string {
  const t = TEXTS[lang];
  const stamp = (time: number): string => new Date(time).toISOString();
  const entries = turns.flatMap((summary) =>
    summary.waiting.map((waiting) => {
      const { kind, number, at } = waiting;
      const url = origin + matchPath(summary.id);

      return html`<entry>
<id>${url}#${kind === "move" ? number : `${kind}-${number}`}</id>
<title type="text">${againstOf(lang, summary)}: ${briefOf(lang, summary, waiting)}</title>
<link href="${url}"/>
<updated>${stamp(at)}</updated>
<summary type="text">${describeWaiting(lang, summary, waiting)}</summary>
</entry>
`;
    }),
  );
  const updated =
    turns.length > 0 ? Math.max(...turns.flatMap(({ waiting }) => waiting.map(({ at }) => at))) : now;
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
