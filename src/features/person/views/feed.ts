import { html } from "hono/html";
import { opposite } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { TEXTS } from "../../../ui/texts.ts";
import type { Viewer } from "../../../ui/viewer.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { againstOf, briefOf, inWords, whoIs } from "../../match/widgets/describe.ts";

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
      const brief = briefOf(t, summary, waiting);
      const offer =
        kind !== "move" &&
        kind !== "message" &&
        summary.you &&
        t.match.offered(whoIs(summary, opposite(summary.you)), kind);
      return html`<entry>
<id>${url}#${kind === "move" ? number : `${kind}-${number}`}</id>
<title type="text">${againstOf(t, summary)}: ${brief}</title>
<link href="${url}"/>
<updated>${stamp(at)}</updated>
<summary type="text">${kind === "move" ? inWords(t, summary) : offer || brief}</summary>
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
