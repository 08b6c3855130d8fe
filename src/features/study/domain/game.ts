import { packTree, unpackTree } from "../../../checkers/pdn/packed.ts";
import {
  type GameError,
  type ImportedGame,
  type PdnResult,
  playerNames,
  type Warning,
} from "../../../checkers/pdn/record.ts";
import type { GameTree } from "../../../checkers/pdn/tree.ts";
import type { PdnGame } from "../../../checkers/pdn/write.ts";
import { makeFen, parseFen } from "../../../checkers/rules/fen.ts";
import { type Opening, openingOf } from "../../../checkers/rules/openings.ts";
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
  /** Rises with each edit that gives a path another meaning. */
  readonly revision?: number;
  /** The last edit, if it was one of those. It can be sent again, or undone. */
  readonly last?: {
    readonly request: string;
    readonly from: string;
    readonly to: string;
    readonly moves: string;
  };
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

export function numbered(id: number, game: StudyGame): Numbered {
  const { tags, result, error, warnings } = game;
  const tree = treeIn(game);
  const moves = tree?.line.map(({ text }) => text) ?? [];
  const names = playerNames(tags);
  const [red = null, black = null] = [names.red, names.black].map((name) =>
    factIn(name?.replace(COLOUR, "")),
  );
  const opening = tree && !game.fen ? openingOf(START, moves) : { name: null, number: null };
  // A position with no moves needs a result for its goal. One between two players is a game that they played.
  const isProblem = game.fen && (moves.length === 0 ? result !== "*" : !(red && black) && !game.ownTag);
  const entry: Entry = {
    id,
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
  return { entry, game };
}

function factIn(tag: string | undefined): string | null {
  return tag?.trim().replace(/^\?$/, "").slice(0, LONGEST_FACT).toWellFormed() || null;
}

const UTF8 = new TextEncoder();

export function bytesOf(game: Numbered | null): number {
  return game ? UTF8.encode(JSON.stringify(game)).length : 0;
}

export interface Collection {
  entries(): readonly Entry[];
  find(id: number): Numbered | null;
}
