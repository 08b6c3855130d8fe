/**
 * A game with its comments and variations, as plain data that JSON and RPC carry unchanged.
 *
 *     const tree = treeOf(START, ["11-15", "23-19"]);
 *     const tried = addMove({ tree, path: mainPath(1) }, "22-18"); // 1. 11-15 23-19 (1... 22-18)
 *     const game = tried.ok && gameAt(tried.value.tree, tried.value.path);
 *
 * A line is an array, so code that walks a tree recurses once for each nested variation, and never
 * once for each move. An edit copies the lines on its path and shares the rest.
 */
import { fail, ok, type Result } from "../../base/result.ts";
import { type Game, gameFrom, playLine } from "../rules/game.ts";
import { PLY_LIMIT } from "../rules/outcome.ts";
import type { Position } from "../rules/position.ts";

export const MAX_NESTING = 100;

export interface GameTree {
  readonly start: Position;
  /** About the starting position, or the game as a whole. */
  readonly comment?: string;
  readonly line: Line;
}

export type Line = readonly TreeMove[];

/** A field with nothing to say is left out. */
export interface TreeMove {
  /** Legal where it stands, and as `makeMove` writes it. */
  readonly text: string;
  readonly before?: string;
  readonly after?: string;
  /** PDN's numeric annotation glyphs: 1 is `!`, 2 is `?`. */
  readonly glyphs?: readonly number[];
  /** Lines played instead of this move. None is empty, and the first move of each has no variations. */
  readonly variations?: readonly Line[];
}

/** A position in a tree: the one after `ply` moves, having turned into a variation at each fork. */
export interface Path {
  readonly forks: readonly Fork[];
  readonly ply: number;
}

export interface Fork {
  /** The moves made before the variation's first. Less than the path's own `ply`. */
  readonly ply: number;
  readonly variation: number;
}

/** A tree and a position in it. Each edit takes one, and gives the next. */
export interface Cursor {
  readonly tree: GameTree;
  readonly path: Path;
}

/** A line would pass `PLY_LIMIT`, or variations `MAX_NESTING`. */
export type TreeFault = { readonly reason: "tree_full" };

export function treeOf(start: Position, moves: readonly string[] = []): GameTree {
  return { start, line: moves.map((text) => ({ text })) };
}

export function mainPath(ply: number): Path {
  return { forks: [], ply };
}

/** The line that a path ends in, from that line's own first move. */
function lineAt(tree: GameTree, forks: readonly Fork[]): Line {
  let { line } = tree;
  let first = 0;
  for (const fork of forks) {
    line = line[fork.ply - first]?.variations?.[fork.variation] ?? [];
    first = fork.ply;
  }
  return line;
}

function firstPlyOf(forks: readonly Fork[]): number {
  return forks.at(-1)?.ply ?? 0;
}

/** Every move from the start, through the path's position, to the end of its line. */
export function movesThrough(tree: GameTree, { forks }: Path): TreeMove[] {
  const moves: TreeMove[] = [];
  let { line } = tree;
  for (const fork of forks) {
    const shared = fork.ply - moves.length;
    moves.push(...line.slice(0, shared));
    line = line[shared]?.variations?.[fork.variation] ?? [];
  }
  return [...moves, ...line];
}

/** The move that led to a position. The start has none. */
export function moveAt(tree: GameTree, { forks, ply }: Path): TreeMove | undefined {
  return lineAt(tree, forks)[ply - firstPlyOf(forks) - 1];
}

export function gameAt(tree: GameTree, path: Path): Game {
  const moves = movesThrough(tree, path).map(({ text }) => text);
  const played = playLine(gameFrom(tree.start), moves.slice(0, path.ply));
  return played.ok ? played.value : played.fault.game;
}

/** The position after `ply` moves, earlier or later along the same line. */
export function pathTo({ forks }: Path, ply: number): Path {
  return { forks: forks.filter((fork) => fork.ply < ply), ply };
}

/** As much of a path as the tree has, since an address may be mistyped or older than an edit. */
export function nearestPath(tree: GameTree, wanted: Path): Path {
  const forks: Fork[] = [];
  let { line } = tree;
  for (const fork of pathTo(wanted, wanted.ply).forks) {
    const variation = line[fork.ply - firstPlyOf(forks)]?.variations?.[fork.variation];
    if (!variation) return pathTo({ forks, ply: 0 }, Math.min(fork.ply, firstPlyOf(forks) + line.length));
    forks.push(fork);
    line = variation;
  }
  return { forks, ply: Math.min(wanted.ply, firstPlyOf(forks) + line.length) };
}

/** The moves that the tree has from a position, each with where it leads. The line's own is first. */
export function nextMoves(tree: GameTree, { forks, ply }: Path): { move: TreeMove; path: Path }[] {
  const next = lineAt(tree, forks)[ply - firstPlyOf(forks)];
  if (!next) return [];
  const others = (next.variations ?? []).flatMap(([move], variation) =>
    move ? [{ move, path: { forks: [...forks, { ply, variation }], ply: ply + 1 } }] : [],
  );
  return [{ move: next, path: { forks, ply: ply + 1 } }, ...others];
}

/** `12` on the main line. `4.0.12` turns, after 4 moves, into the first variation there. */
export function makePath({ forks, ply }: Path): string {
  return [...forks.flatMap((fork) => [fork.ply, fork.variation]), ply].join(".");
}

export function parsePath(text: string): Path | null {
  if (!/^(\d{1,4}\.\d{1,4}\.)*\d{1,9}$/.test(text)) return null;
  const numbers = text.split(".").map(Number);
  const forks = Array.from({ length: numbers.length >> 1 }, (_, index) => ({
    ply: numbers[2 * index] ?? 0,
    variation: numbers[2 * index + 1] ?? 0,
  }));
  return { forks, ply: numbers.at(-1) ?? 0 };
}

// Edits. Each expects a path that the tree has.

/** Follows a legal move if the tree has it. If not, it ends the line or starts a variation. */
export function addMove({ tree, path }: Cursor, text: string): Result<Cursor, TreeFault> {
  const { forks, ply } = path;
  const known = nextMoves(tree, path);
  const same = known.find(({ move }) => move.text === text);
  if (same) return ok({ tree, path: same.path });

  const turned = known.length === 0 ? forks : [...forks, { ply, variation: known.length - 1 }];
  if (ply >= PLY_LIMIT || turned.length > MAX_NESTING) return fail({ reason: "tree_full" });
  const grown = withLine(tree, forks, (line) => {
    const index = ply - firstPlyOf(forks);
    const next = line[index];
    if (!next) return [...line, { text }];
    return line.with(index, withVariations(next, [...(next.variations ?? []), [{ text }]]));
  });
  return ok({ tree: grown, path: { forks: turned, ply: ply + 1 } });
}

/** Swaps the path's variation with the line that it left. */
export function promote({ tree, path }: Cursor): Result<Cursor, TreeFault> {
  const fork = path.forks.at(-1);
  if (!fork) return ok({ tree, path });
  const forks = path.forks.slice(0, -1);
  const promoted = withChoices(tree, { forks, ply: fork.ply }, ([main = [], ...others]) => [
    others[fork.variation] ?? [],
    ...others.with(fork.variation, main),
  ]);
  if (nestingOf(promoted.line) > MAX_NESTING) return fail({ reason: "tree_full" });
  return ok({ tree: promoted, path: { forks, ply: path.ply } });
}

/** Deletes the move that led here, and all that follows it. A variation to it takes its place. */
export function deleteMove({ tree, path }: Cursor): Cursor {
  if (path.ply === 0) return { tree, path };
  const before = pathTo(path, path.ply - 1);
  const fork = path.forks[before.forks.length];
  const choice = fork ? fork.variation + 1 : 0;
  return { tree: withChoices(tree, before, (lines) => lines.toSpliced(choice, 1)), path: before };
}

/** What `deleteMove` takes away, and where it was. It is by moves, since other edits renumber paths. */
export interface Cut {
  readonly after: readonly string[];
  /** The plies at which that way turned into a variation. */
  readonly turns: readonly number[];
  /** Its place among the lines from that position. */
  readonly choice: number;
  readonly line: Line;
}

export function cutAt({ tree, path }: Cursor): Cut {
  const fork = path.forks[pathTo(path, path.ply - 1).forks.length];
  const moves = movesThrough(tree, path);
  const line = moves.slice(path.ply - 1).map((move, at) => (at === 0 ? withVariations(move, []) : move));
  return {
    after: moves.slice(0, path.ply - 1).map(({ text }) => text),
    turns: path.forks.map(({ ply }) => ply),
    choice: fork ? fork.variation + 1 : 0,
    line,
  };
}

/** Puts a cut back, with any moves that lead to it and have gone since, and stands after its first move. */
export function restore(tree: GameTree, { after, turns, choice, line }: Cut): Result<Cursor, TreeFault> {
  let cursor: Cursor = { tree, path: mainPath(0) };
  for (const [ply, text] of after.entries()) {
    // A variation may begin with the same move as its line.
    const same = nextMoves(cursor.tree, cursor.path).filter(({ move }) => move.text === text);
    const turned = turns.includes(ply) && same[1];
    const added = turned ? ok({ tree: cursor.tree, path: turned.path }) : addMove(cursor, text);
    if (!added.ok) return added;
    cursor = added.value;
  }
  const { forks, ply } = cursor.path;
  const others = nextMoves(cursor.tree, cursor.path).length;
  const place = Math.min(choice, others);
  const restored =
    others === 0
      ? withLine(cursor.tree, forks, (moves) => [...moves, ...line])
      : withChoices(cursor.tree, cursor.path, (lines) => lines.toSpliced(place, 0, line));
  return ok({
    tree: restored,
    path: { forks: place > 0 ? [...forks, { ply, variation: place - 1 }] : forks, ply: ply + 1 },
  });
}

/** At the end of the main line, the same position in a variation that repeats the last move. Anywhere else, the cursor itself. */
export function pastTheEnd(cursor: Cursor): Cursor {
  const { tree, path } = cursor;
  const last = tree.line.at(-1);
  if (!last || path.forks.length > 0 || path.ply < tree.line.length) return cursor;
  const { text, variations = [] } = last;
  const known = variations.findIndex(([move]) => move?.text === text);
  const forks = [{ ply: path.ply - 1, variation: known < 0 ? variations.length : known }];
  const line = tree.line.with(-1, withVariations(last, [...variations, [{ text }]]));
  return { tree: known < 0 ? { ...tree, line } : tree, path: { forks, ply: path.ply } };
}

/** The comment on a position: after the move that led to it, or the tree's own at the start. */
export function commentAt(tree: GameTree, path: Path): string {
  return (path.ply === 0 ? tree.comment : moveAt(tree, path)?.after) ?? "";
}

/** An empty comment deletes the one that was there. */
export function setComment({ tree, path }: Cursor, comment: string): Cursor {
  if (path.ply === 0)
    return { tree: { start: tree.start, ...(comment && { comment }), line: tree.line }, path };
  return withMove({ tree, path }, ({ after: _, ...move }) => (comment ? { ...move, after: comment } : move));
}

export function setGlyphs(cursor: Cursor, glyphs: readonly number[]): Cursor {
  return withMove(cursor, ({ glyphs: _, ...move }) => (glyphs.length > 0 ? { ...move, glyphs } : move));
}

function withMove({ tree, path }: Cursor, change: (move: TreeMove) => TreeMove): Cursor {
  const at = path.ply - firstPlyOf(path.forks) - 1;
  const changed = withLine(tree, path.forks, (line) =>
    line.map((move, index) => (index === at ? change(move) : move)),
  );
  return { tree: changed, path };
}

/** Changes the lines that go on from a position, taken as equals. The first is the line's own. */
function withChoices(tree: GameTree, { forks, ply }: Path, change: (lines: Line[]) => Line[]): GameTree {
  return withLine(tree, forks, (line) => {
    const index = ply - firstPlyOf(forks);
    const [next, ...rest] = line.slice(index);
    if (!next) return line;
    const [[first, ...later] = [], ...others] = change([
      [withVariations(next, []), ...rest],
      ...(next.variations ?? []),
    ]);
    return [...line.slice(0, index), ...(first ? [withVariations(first, others), ...later] : [])];
  });
}

function withLine(tree: GameTree, forks: readonly Fork[], change: (line: Line) => Line): GameTree {
  const within = (line: Line, depth: number, first: number): Line => {
    const fork = forks[depth];
    if (!fork) return change(line);
    const move = line[fork.ply - first];
    const variation = move?.variations?.[fork.variation];
    if (!move?.variations || !variation) return line;
    const variations = move.variations.with(fork.variation, within(variation, depth + 1, fork.ply));
    return line.with(fork.ply - first, { ...move, variations });
  };
  return { ...tree, line: within(tree.line, 0, 0) };
}

function withVariations({ variations: _, ...move }: TreeMove, variations: readonly Line[]): TreeMove {
  return variations.length > 0 ? { ...move, variations } : move;
}

function nestingOf(line: Line): number {
  const variations = line.flatMap((move) => move.variations ?? []);
  return variations.reduce((deepest, variation) => Math.max(deepest, 1 + nestingOf(variation)), 0);
}
