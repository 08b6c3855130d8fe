import type { Analysis as Verdict } from "../../engine/analysis.ts";
import type { Fault } from "../../faults.ts";
import { TEXTS } from "../../i18n/languages.ts";
import { gameAt } from "../../pdn/tree.ts";
import { fail, ok, type Result } from "../../result.ts";
import type { Position } from "../../rules/position.ts";
import type { Entry, Numbered } from "../../study/game.ts";
import type { Reading } from "../../study/reading.ts";
import { readGame } from "../../study/reading.ts";
import { type Search, search } from "../../study/search.ts";
import type { StudyView } from "../../study/state.ts";
import { boardQuery } from "../analysis/address.ts";
import type { Query, Viewer } from "../viewer.ts";
import { render } from "../viewer.ts";
import { titleOf } from "./entry.tsx";
import { StudyEmbed, StudyGamePage, UnreadableGamePage } from "./game.tsx";
import { StudyListPage } from "./page.tsx";

// A study in each form that a route can ask for.

interface Asked {
  readonly viewer: Viewer;
  readonly search: Search;
  /** Why the reader's last request was refused, and what it held. */
  readonly fault?: Fault | undefined;
  readonly draft?: Readonly<Record<string, string>> | undefined;
}

export interface ListFormat extends Asked {
  readonly type: "list";
  readonly page: number;
}

export interface GameFormat extends Asked, Reading {
  readonly type: "game" | "embed";
  /** The first game, unless it is given. */
  readonly game: number | undefined;
  readonly flip: boolean;
  /** The computer is asked about the position. */
  readonly ask: boolean;
  /** The last edit deleted moves, and the page offers to undo it. */
  readonly undoable: boolean;
}

export type StudyPageFormat = ListFormat | GameFormat;

/** A page, or the address that shows what was asked for. */
export type StudyPage =
  { readonly html: string; readonly fault: Fault | null } | { readonly path: string; readonly query: Query };

export interface Collection {
  entries(): readonly Entry[];
  find(id: number): Numbered | null;
}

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
