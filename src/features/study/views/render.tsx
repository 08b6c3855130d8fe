import { fail, ok, type Result } from "../../../base/result.ts";
import type { Analysis as Verdict } from "../../../checkers/engine/analysis.ts";
import { gameAt } from "../../../checkers/pdn/tree.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import { boardQuery } from "../../../ui/analysis/address.ts";
import { render } from "../../../ui/viewer.ts";
import type { Collection } from "../domain/game.ts";
import { readGame } from "../domain/reading.ts";
import { search } from "../domain/search.ts";
import type { StudyView } from "../domain/view.ts";
import type { StudyPage, StudyPageFormat } from "../formats.ts";
import { TEXTS } from "../texts.ts";
import { titleOf } from "./entry.tsx";
import { StudyEmbed, StudyGamePage, UnreadableGamePage } from "./game.tsx";
import { StudyListPage } from "./page.tsx";

export async function renderStudy(
  study: StudyView,
  games: Collection,
  format: StudyPageFormat,
  analyse: (position: Position) => Promise<Verdict>,
): Promise<Result<StudyPage, Fault>> {
  const { viewer } = format;
  const entries = games.entries();
  const found = search(entries, format.search);
  if (format.type === "list") {
    const html = render(viewer, <StudyListPage {...{ study, games, entries, found, format }} />);
    return ok({ html, fault: format.fault ?? null });
  }

  const game = games.find(format.game ?? found[0]?.id ?? 0);
  if (!game) return fail({ reason: "no_such_study_game" });
  const props = { study, ...game, found, format };
  const shown = readGame(game, format);
  if (shown?.strayed) {
    const title = titleOf(TEXTS[viewer.lang], game.entry);
    const edited = format.tried?.type === "promote" || format.tried?.type === "delete";
    return ok({
      path: "/board",
      query: { ...boardQuery({ ...shown.cursor, flip: format.flip }), title, edited },
    });
  }
  const fault = format.fault ?? shown?.fault ?? null;
  if (format.type === "embed")
    return ok({ html: render(viewer, <StudyEmbed {...props} shown={shown} />), fault });
  const verdict =
    shown && format.ask ? await analyse(gameAt(shown.cursor.tree, shown.cursor.path).position) : undefined;
  const page = shown ? (
    <StudyGamePage {...props} {...{ shown, verdict, fault }} />
  ) : (
    <UnreadableGamePage {...props} />
  );
  return ok({ html: render(viewer, page), fault });
}
