import type { Exploration } from "../../../checkers/pdn/explorer.ts";
import { positionsOf } from "../../../checkers/pdn/explorer.ts";
import { packTree, unpackTree } from "../../../checkers/pdn/packed.ts";
import {
  type GameError,
  type ImportedGame,
  type PdnResult,
  playerNames,
  type Warning,
} from "../../../checkers/pdn/record.ts";
import type { Cut, GameTree } from "../../../checkers/pdn/tree.ts";
import type { PdnGame } from "../../../checkers/pdn/write.ts";
import { makeFen, parseFen } from "../../../checkers/rules/fen.ts";
import { type Opening, openingOf } from "../../../checkers/rules/openings.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { type Side, START, samePosition } from "../../../checkers/rules/position.ts";

/** A game of a study, as it is stored. */
export interface StudyGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly result: PdnResult;
  /** Empty for the usual start, and null if the file gave no position of ours. */
  readonly fen: string | null;
  /** As `packTree` writes it. */
  readonly moves: string;
  readonly error?: GameError;
  readonly warnings?: readonly Warning[];
  /** In a saved match, the tag with the name of whoever saved it. Their Erase takes it out. */
  readonly ownTag?: string;
  /** Their player. A game that format 1 stored has none. */
  readonly savedBy?: string;
  /** It was made here, and not read from a file. */
  readonly made?: true;
  /** As its owner has it. Without this, the file says. */
  readonly problem?: boolean;
  /** Rises with each edit that gives a path another meaning. */
  readonly revision?: number;
  /** The last edit, if it was one of those, and where it led. It can be sent again. */
  readonly last?: { readonly request: string; readonly to: string };
  /** What Delete move has taken, the latest last. */
  readonly cuts?: readonly Cut[];
}

/** What a list shows of a game, and searches in. It is stored too. */
export interface Entry {
  /** From 1. A game keeps it when others are removed, so links stay right. */
  readonly id: number;
  readonly red: string | null;
  readonly black: string | null;
  readonly event: string | null;
  readonly date: string | null;
  readonly result: PdnResult;
  readonly plies: number;
  readonly opening: Opening;
  readonly firstMoves: string;
  /** Who is to move, if the game is a problem. */
  readonly solver: Side | null;
  readonly trouble: "error" | "warning" | null;
}

export interface Numbered {
  readonly entry: Entry;
  readonly game: StudyGame;
}

export function gameToStore(game: PdnGame & Partial<Pick<ImportedGame, "error" | "warnings">>): StudyGame {
  const { tags, result, tree, error, warnings } = game;
  return {
    tags,
    result,
    fen: tree && (samePosition(tree.start, START) ? "" : makeFen(tree.start)),
    moves: tree ? packTree(tree) : "",
    ...(error && { error }),
    ...(warnings?.length && { warnings }),
  };
}

export function treeIn({ fen, moves }: StudyGame): GameTree | null {
  if (fen === "") return unpackTree(START, moves).tree;
  const start = parseFen(fen ?? "");
  return start.ok ? unpackTree(start.value, moves).tree : null;
}

const LONGEST_FACT = 100;
const FIRST_MOVES = 6;
/** Books of problems name their players only by colour. */
const COLOUR = /^(red|black|white|rojas|negras|blancas)$/i;

export function isImported({ made, ownTag }: StudyGame): boolean {
  return !made && !ownTag;
}

/** All that follows from a game. It takes a replay, so an import works it out in slices before it is needed. */
interface Digest {
  readonly entry: Entry;
  readonly positions: readonly number[];
  readonly bytes: number;
}

const DIGESTS = new WeakMap<StudyGame, Digest>();

export function digestOf(game: StudyGame): Digest {
  const known = DIGESTS.get(game);
  if (known) return known;
  const tree = treeIn(game);
  const entry = entryOf(game, tree);
  const digest = {
    entry,
    positions: tree ? positionsOf(tree) : [],
    bytes: UTF8.encode(JSON.stringify({ entry, game })).length,
  };
  DIGESTS.set(game, digest);
  return digest;
}

export function numbered(id: number, game: StudyGame): Numbered {
  return { entry: { ...digestOf(game).entry, id }, game };
}

function entryOf(game: StudyGame, tree: GameTree | null): Entry {
  const { tags, result, error, warnings } = game;
  const moves = tree?.line.map(({ text }) => text) ?? [];
  const names = playerNames(tags);
  const [red = null, black = null] = [names.red, names.black].map((name) =>
    factIn(name?.replace(COLOUR, "")),
  );
  const opening = tree && !game.fen ? openingOf(START, moves) : { name: null, number: null };
  // A file sets a problem by giving a position a result. With moves and two players, it is a game that they played.
  const isProblem =
    game.problem ??
    (Boolean(game.fen) && isImported(game) && result !== "*" && (moves.length === 0 || !(red && black)));
  return {
    id: 0,
    red,
    black,
    event: factIn(tags.Event),
    date: factIn(tags.Date?.replace(/[.-]?\?+/g, "")),
    result,
    plies: moves.length,
    opening: { ...opening, name: opening.name ?? factIn(tags.Opening) },
    firstMoves: moves.slice(0, FIRST_MOVES).join(" "),
    solver: tree && isProblem ? tree.start.turn : null,
    trouble: error ? "error" : warnings ? "warning" : null,
  };
}

function factIn(tag: string | undefined): string | null {
  return tag?.trim().replace(/^\?$/, "").slice(0, LONGEST_FACT).toWellFormed() || null;
}

const UTF8 = new TextEncoder();

export function bytesOf(game: Numbered | null): number {
  return game ? digestOf(game.game).bytes : 0;
}

export interface Collection {
  entries(): readonly Entry[];
  find(id: number): Numbered | null;
  explore(position: Position): Exploration;
}
