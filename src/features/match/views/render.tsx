import type { Child } from "hono/jsx";
import { makePdn } from "../../../checkers/pdn/write.ts";
import { lineOf, startOf } from "../../../checkers/rules/game.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { BodyOf } from "../../../platform/door.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { render } from "../../../ui/viewer.ts";
import { alertOf } from "../domain/alerts.ts";
import { pdnResultOf } from "../domain/events.ts";
import { computerSide, statusOf } from "../domain/state.ts";
import { summarize } from "../domain/summary.ts";
import { tagsOf } from "../domain/tags.ts";
import type { MatchView } from "../domain/view.ts";
import type { DataFormat, MatchProps, MatchProtocol, PageFormat } from "../formats.ts";
import { TEXTS } from "../texts.ts";
import { matchJson } from "./json.ts";
import { MatchFragment, MatchPage } from "./page.tsx";
import { PlansPage } from "./plans.tsx";
import { HolidayPage, MatchQuestion } from "./questions.tsx";
import { ReviewPage } from "./review.tsx";

// Draws each format from a `MatchView`, and from nothing else.

export function renderData(
  match: MatchView,
  format: Exclude<DataFormat, { type: "holders" | "listing" | "rival" | "report" }>,
): BodyOf<MatchProtocol, DataFormat> {
  switch (format.type) {
    case "nothing":
      return null;
    case "summary":
      return summarize(match);
    case "alert":
      return alertOf(match, format.kind);
    case "copy":
      return { type: "created", id: match.id, terms: match.terms, moves: lineOf(match.game) };
    case "replay":
      return { summary: summarize(match), start: startOf(match.game), moves: lineOf(match.game) };
    case "json":
      return JSON.stringify(matchJson(match, format.origin));
    case "pdn":
      return format.ownOnly && !match.you ? "" : matchPdn(match, format.origin);
  }
}

export function renderPage(match: MatchView, format: PageFormat): string {
  const { viewer, key } = format.options;
  // A chat app asks for no language when it previews a link, so it gets the sender's.
  const lang = viewer.langFrom === "default" ? match.terms.lang : viewer.lang;
  const options = { ...format.options, viewer: { ...viewer, lang }, key: match.you && key };
  return render(options.viewer, pageOf({ match, options, summary: summarize(match) }, format));
}

function pageOf(props: MatchProps, format: PageFormat): Child {
  switch (format.type) {
    case "page":
      return <MatchPage {...props} />;
    case "fragment":
      return <MatchFragment {...props} />;
    case "plans":
      return <PlansPage {...props} sketch={format.sketch} />;
    case "holiday":
      return <HolidayPage {...props} />;
    case "question":
      return <MatchQuestion {...props} name={format.name} />;
    case "reviewed":
      return <ReviewPage {...props} review={format.review} />;
  }
}

/** Readers with the same key get the same page. Null for a page that is for one reader alone. */
export function cacheKeyOf(match: MatchView, { type, options }: PageFormat): string | null {
  // The join form holds a new key.
  if ((type !== "page" && type !== "fragment") || (statusOf(match) === "waiting" && !match.you)) return null;
  const { viewer, ...rest } = options;
  return JSON.stringify([
    type,
    match.you?.seat,
    match.you?.guest,
    match.asking,
    rest,
    { ...viewer, settings: { ...viewer.settings, name: viewer.shared && viewer.settings.name } },
  ]);
}

function matchPdn(match: MatchView, origin: string): string {
  const { result, terms } = match;
  const name = (side: Side): string | null =>
    side === computerSide(match)
      ? `Damas ${terms.level}`
      : (match.names[side] ??
        (match.numbers[side] ? TEXTS[terms.lang].game.entrant(match.numbers[side]) : null));
  return makePdn({
    game: match.game,
    red: name("red"),
    black: name("black"),
    date: new Date(match.createdAt),
    result: pdnResultOf(result),
    event: terms.tournament?.name ?? "Damas",
    round: terms.tournament?.round,
    site: origin + matchPath(match.id),
    tags: tagsOf(match.game, terms, result),
  });
}
