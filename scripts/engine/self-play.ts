import { type Chance, pick } from "../../src/checkers/engine/chance.ts";
import { DATABASE_PIECES, DRAWN, EXACT_PIECES } from "../../src/checkers/engine/database.ts";
import { meritOf, valueAt } from "../../src/checkers/engine/endings.ts";
import { canJump, ENEMY, line, OWN, piecesAt, ROOT, startLine } from "../../src/checkers/engine/line.ts";
import { FORCED } from "../../src/checkers/engine/score.ts";
import { search } from "../../src/checkers/engine/search.ts";
import { countOf } from "../../src/checkers/rules/bitboard.ts";
import { advance, type Game, gameFrom } from "../../src/checkers/rules/game.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { opposite, START } from "../../src/checkers/rules/position.ts";
import { EXAMPLE, type Examples, exampleOfRoot } from "./examples.ts";
import { prospectsOf } from "./fit.ts";
import { levelEnding, randomEnding } from "./random-ending.ts";

export interface Play {
  /** The fewest examples to make. */
  readonly count: number;
  /** The most for one move. Many shallow games teach more than a few deep ones in the same time. */
  readonly nodes: number;
  /** A man's worth in log-odds. */
  readonly man: number;
}

const FEWEST_RANDOM_PLIES = 3;
const MOST_RANDOM_PLIES = 12;
/** The share of later moves that are played at random, to show positions that good play avoids. */
const STRAYING = 0.015;
/** TD(λ): how much of a position's worth comes from later in the game, and not from its own search. */
const HINDSIGHT = 0.85;
/** What is left of a lead one ply earlier. It makes a quick win better than a slow one. */
const HASTE = 0.999;
/** A game is stopped after this many quiet plies, and teaches nothing after half of them. */
const LONGEST_SHUFFLE = 30;
/** What each extra piece is worth then. */
const UNFINISHED_LEAD = 150;
/** Most games stop at this lead, since a decided game has little to teach. The rest show how to finish. */
const DECIDED = 220;
const PLAYED_OUT = 0.2;
/** The share of games that start from scattered pieces, as set problems do, and their pieces a side. */
const SCATTERED = 0.3;
const SCATTERED_PIECES = [3, 3, 4, 4, 5, 6];
/** The length taken for a win that the database doesn't count. */
const UNCOUNTED_PLIES = 40;

interface Turn {
  readonly game: Game;
  /** From 0 to 1, for the side to move. */
  readonly prospects: number;
  /** The move was random, so what followed says nothing of this position. */
  readonly strayed?: boolean;
}

/** Plays until a forced win is seen, the endgame database is reached, or neither side gets anywhere. */
function selfPlay({ nodes, man }: Play, chance: Chance): Turn[] {
  const scattered = chance() < SCATTERED;
  const randomPlies = scattered
    ? 0
    : FEWEST_RANDOM_PLIES + chance() * (MOST_RANDOM_PLIES - FEWEST_RANDOM_PLIES);
  const decided = chance() < PLAYED_OUT ? FORCED : DECIDED;
  const turns: Turn[] = [];
  let game = gameFrom(scattered ? levelEnding(pick(SCATTERED_PIECES, chance), chance) : START);
  while (game.quiet < LONGEST_SHUFFLE) {
    if (countOf(game.position.red | game.position.black) <= DATABASE_PIECES) return [...turns, solved(game)];
    const legal = legalMoves(game.position);
    if (legal.length === 1 || (legal.length > 1 && game.ply < randomPlies)) {
      game = advance(game, pick(legal, chance));
      continue;
    }
    const { move, score } = search(game, { nodes, favour: () => Math.floor(chance() * 3) });
    const strayed = chance() < STRAYING;
    turns.push({ game, prospects: prospectsOf((score / 100) * man), strayed });
    if (!move || Math.abs(score) >= decided) return turns;
    game = advance(game, strayed ? pick(legal, chance) : move);
  }
  // So shallow a search can't finish every won ending, and mustn't learn that they are draws.
  const { position } = game;
  const lead = countOf(position[position.turn]) - countOf(position[opposite(position.turn)]);
  return [...turns, { game, prospects: prospectsOf(((lead * UNFINISHED_LEAD) / 100) * man) }];
}

function solved(game: Game): Turn {
  startLine(game);
  const value = valueAt(ROOT, 0);
  if (value === DRAWN) return { game, prospects: 0.5 };
  const plies = piecesAt(ROOT) <= EXACT_PIECES ? value : UNCOUNTED_PLIES;
  return { game, prospects: 0.5 + 0.5 * Math.sign(meritOf(value)) * HASTE ** plies };
}

/** Adds the position if it is calm: the evaluation is never trusted while a jump is on offer. */
function addExample(examples: number[], game: Game, prospects: number): void {
  startLine(game);
  if (line[ROOT + OWN] === 0 || canJump(ROOT, OWN) || canJump(ROOT, ENEMY)) return;
  examples.push(...exampleOfRoot(prospects));
}

/** Plays a game, and adds its positions. */
function addGame(examples: number[], play: Play, chance: Chance): void {
  let redLead: number | undefined;
  for (const { game, prospects, strayed } of selfPlay(play, chance).toReversed()) {
    const sign = game.position.turn === "red" ? 1 : -1;
    const seen = sign * (prospects - 0.5);
    redLead = redLead === undefined || strayed ? seen : HINDSIGHT * HASTE * redLead + (1 - HINDSIGHT) * seen;
    if (game.quiet <= LONGEST_SHUFFLE / 2) addExample(examples, game, 0.5 + sign * redLead);
  }
}

/** Adds a random position of the database. The lower levels play those by the evaluation. */
function addEnding(examples: number[], chance: Chance): void {
  const game = gameFrom(randomEnding(pick([3, 4, 5, 5], chance), chance));
  addExample(examples, game, solved(game).prospects);
}

/** Examples from games that the installed engine plays. */
export function playExamples(play: Play, chance: Chance): Examples {
  const examples: number[] = [];
  while (examples.length < play.count * EXAMPLE) {
    addGame(examples, play, chance);
    addEnding(examples, chance);
  }
  return Int32Array.from(examples);
}
