import type { Result } from "../../../base/result.ts";
import { fail, ok } from "../../../base/result.ts";
import type { Edited, TreeEdit } from "../../../checkers/pdn/edit.ts";
import { applyEdit } from "../../../checkers/pdn/edit.ts";
import { packTree } from "../../../checkers/pdn/packed.ts";
import type { Cursor } from "../../../checkers/pdn/tree.ts";
import { cutAt, makePath, nearestPath, parsePath, pastTheEnd, restore } from "../../../checkers/pdn/tree.ts";
import type { SharedFault } from "../../../platform/faults.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { EditCommand, StudyCommand, StudyRefusal } from "./commands.ts";
import type { Numbered, StudyGame } from "./game.ts";
import { treeIn } from "./game.ts";

/** Where a command leaves its sender. */
export interface Place extends Partial<Omit<Edited, "tree">> {
  readonly game?: number;
}

// How one game of a study changes. No change destroys text that its sender hasn't seen.

/** A change that changes nothing gives back the very same game. */
export interface Changed {
  readonly game: StudyGame;
  readonly place: Place;
}

type Change = Result<Changed, StudyRefusal | SharedFault>;

const STALE = fail({ reason: "stale_version" });
const CUTS_KEPT = 10;

export function seenOf({ moves }: StudyGame): string {
  return hashToken(moves);
}

/** Its main line is a record of play, which a move after its last doesn't join. */
export function isHistoric({ entry, game }: Numbered): boolean {
  return entry.solver === null && (game.result !== "*" || Boolean(entry.red && entry.black));
}

/** As `applyEdit`, but a move after the last goes in a variation. */
export function applyAside(cursor: Cursor, edit: TreeEdit): ReturnType<typeof applyEdit> {
  if (edit.type !== "gesture" && edit.type !== "line") return applyEdit(cursor, edit);
  const applied = applyEdit(pastTheEnd(cursor), edit);
  return applied.ok && applied.value.inHand ? ok({ ...cursor, inHand: applied.value.inHand }) : applied;
}

export function edited(before: Numbered, command: EditCommand): Change {
  const tree = treeIn(before.game);
  if (!tree) return fail({ reason: "no_such_study_game" });
  const { last, cuts = [], revision = 0, ...rest } = before.game;
  const { edit } = command;
  const request = hashToken(JSON.stringify(command));
  if (last?.request === request)
    return ok({ game: before.game, place: { game: command.game, path: parsePath(last.to) ?? command.path } });
  if (command.revision !== revision || (edit.type === "delete" && command.seen !== seenOf(before.game)))
    return STALE;

  const cursor = { tree, path: nearestPath(tree, command.path) };
  const cut = cuts.at(-1);
  const apply = isHistoric(before) && !command.entering ? applyAside : applyEdit;
  const applied: Result<Edited, SharedFault> =
    edit.type !== "undo" ? apply(cursor, edit) : cut ? restore(tree, cut) : STALE;
  if (!applied.ok) return applied;
  const { tree: after, ...at } = applied.value;
  const place = { game: command.game, ...at };
  if (after === tree) return ok({ game: before.game, place });

  const kept =
    edit.type === "delete"
      ? [...cuts, cutAt(cursor)].slice(-CUTS_KEPT)
      : edit.type === "undo"
        ? cuts.slice(0, -1)
        : cuts;
  const renumbers = edit.type === "promote" || edit.type === "delete" || edit.type === "undo";
  const game: StudyGame = {
    ...rest,
    moves: packTree(after),
    // No edit of its moves makes it a problem, or stops it being one.
    problem: before.entry.solver !== null,
    revision: revision + Number(renumbers),
    ...(renumbers && { last: { request, to: makePath(at.path) } }),
    ...(kept.length > 0 && { cuts: kept }),
  };
  return ok({ game, place });
}

export function described(
  { game }: Numbered,
  { tags, seen, result, problem }: Extract<StudyCommand, { type: "describe" }>,
): Change {
  const changes = Object.entries(tags).filter(([name, text]) => text !== seen[name]);
  if (changes.some(([name, text]) => ![text, seen[name] ?? ""].includes(game.tags[name] ?? ""))) return STALE;
  const all = Object.entries({ ...game.tags, ...Object.fromEntries(changes) }).filter(
    ([, text]) => text !== "",
  );
  return ok({ game: { ...game, tags: Object.fromEntries(all), result, problem }, place: {} });
}

/** Format 1 kept, in `last`, the whole game as it was before a deletion. */
export function fromFormat1({
  last,
  ...game
}: StudyGame & { last?: { from?: string; moves?: string } }): StudyGame {
  const tree =
    last?.moves && last.request.includes('"type":"delete"') ? treeIn({ ...game, moves: last.moves }) : null;
  const path = parsePath(last?.from ?? "");
  return tree && path ? { ...game, cuts: [cutAt({ tree, path })] } : game;
}
