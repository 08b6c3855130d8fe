import type { Child } from "hono/jsx";
import { fail, ok, type Result } from "../../../base/result.ts";
import type { Analysis, Steering } from "../../../checkers/engine/analysis.ts";
import { gameAt } from "../../../checkers/pdn/tree.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { playProblem } from "../../../checkers/solver/problem.ts";
import type { Fault } from "../../../platform/faults.ts";
import type { Findings } from "../../../ui/analysis/explorer.tsx";
import type { Ranked } from "../../../ui/analysis/lines.tsx";
import { inTheme, render } from "../../../ui/viewer.ts";
import type { Collection } from "../domain/game.ts";
import { isImported, treeIn } from "../domain/game.ts";
import { problemOf, readGame } from "../domain/reading.ts";
import { search } from "../domain/search.ts";
import type { Exploring } from "../domain/state.ts";
import type { StudyView } from "../domain/view.ts";
import type { StudyPage, StudyPageFormat } from "../formats.ts";
import { TEXTS } from "../texts.ts";
import { StudyEmbed } from "./embed.tsx";
import { copyQuery, StudyGamePage, UnreadableGamePage } from "./game.tsx";
import { StudyListPage } from "./page.tsx";
import { isEditing } from "./place.tsx";
import { PrintPage } from "./print.tsx";
import { ProblemPage } from "./problem.tsx";

/** What a study's pages ask of other objects. */
export interface Helpers {
  analyse(position: Position): Promise<Analysis>;
  rank(position: Position, steering: Steering): Promise<Ranked>;
  explore(exploring: Exploring, position: Position): Promise<Findings>;
  /** Counts a search against the reader's rate. */
  mayThink(): Promise<boolean>;
}

export async function renderStudy(
  study: StudyView,
  games: Collection,
  format: StudyPageFormat,
  helpers: Helpers,
): Promise<Result<StudyPage, Fault>> {
  const entries = games.entries();
  const found = search(games, entries, format.search);
  const game = games.find(("game" in format ? format.game : undefined) ?? found[0]?.id ?? 0);
  const viewer = game && isImported(game.game) ? inTheme(format.viewer, "green") : format.viewer;
  const drawn = (view: Child, fault: Fault | null = format.fault ?? null): Result<StudyPage, never> =>
    ok({ html: render(viewer, view), fault });
  if (!("game" in format)) {
    const Page = format.type === "print" ? PrintPage : StudyListPage;
    return drawn(<Page {...{ study, games, entries, found, format }} />);
  }
  if (!game) return fail({ reason: "no_such_study_game" });

  const [props, tree] = [{ study, ...game, found, format }, treeIn(game.game)];
  if (format.type === "embed") return drawn(<StudyEmbed {...props} tree={tree} />);
  if (!tree) return drawn(<UnreadableGamePage {...props} />);
  if (game.entry.solver && format.mode !== "read" && !isEditing(props)) {
    const { answer, help } = format.solving;
    if ((answer.gesture || answer.moves[0] || help) && !(await helpers.mayThink()))
      return fail({ reason: "rate_limited" });
    const played = await playProblem(
      problemOf(tree, game.game.result),
      answer,
      help !== undefined,
      helpers.analyse,
    );
    const { verdict, fault } = played.attempt;
    // A shared address may hold moves, so only one that was made just now counts.
    const solved = verdict === "solved" && answer.gesture !== null && help !== "solution";
    return ok({ html: render(viewer, <ProblemPage {...props} played={played} />), fault, solved });
  }

  const shown = readGame(tree, format);
  if (shown.strayed)
    return ok({
      path: "/board",
      query: copyQuery(TEXTS[viewer.lang], props, { ...shown.cursor, flip: format.flip }, format.path),
    });
  const { position } = gameAt(tree, shown.cursor.path);
  const advice = {
    source: study.id,
    ranking: format.aids.ask ? await helpers.rank(position, format.steering) : undefined,
    explorer: format.exploring && (await helpers.explore(format.exploring, position)),
  };
  const fault = format.fault ?? shown.fault ?? null;
  return drawn(<StudyGamePage {...props} {...{ shown, advice, fault }} />, fault);
}
