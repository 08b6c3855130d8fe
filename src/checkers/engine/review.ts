import { advance, type Game, gameFrom, type Ply, pliesOf } from "../rules/game.ts";
import { legalMoves, type Move, play } from "../rules/moves.ts";
import { makeMove } from "../rules/notation.ts";
import { opposite, type Position, SIDES, type Side, samePosition } from "../rules/position.ts";
import { type Exact, exactOf } from "./exact.ts";
import { DECISIVE, shownScore } from "./score.ts";
import { search } from "./search.ts";

export interface Review {
  /** The position after each ply, the start first, from Red's side. A man is 100. */
  scores: number[];
  /** In the order of the game. */
  mistakes: Mistake[];
  /** In the order of the game. A review that was stored by the first release has none. */
  endings?: Ending[];
}

/** A position at which the endgame database has something new to say. */
export interface Ending {
  /** The plies played before it. */
  ply: number;
  turn: Side;
  exact: Exact;
}

export interface Mistake {
  /** The plies played before the move. */
  ply: number;
  side: Side;
  played: string;
  better: string;
  /** How far the move took the score down, for its side. */
  loss: number;
  /** Best play after the move, the opponent's reply first. */
  punishment: string[];
  /** Best play after the better move. A stored review may have none. */
  sequel?: string[];
  /** The other legal moves. Only `alternativeSteps` adds them, and a stored review may have none. */
  alternatives?: Alternative[];
}

export interface Alternative {
  move: string;
  /** The opponent's best answer. */
  reply: string | null;
  /** It is about as good as the better move. */
  good: boolean;
}

const MISTAKES_A_SIDE = 3;
/** The moves of each side that get a second, deeper look. */
const SUSPECTS_A_SIDE = 6;
const SMALLEST_LOSS = 40;
/** The least that a mistake takes off its side's prospects, which run from 0 to 1. */
const SMALLEST_HARM = 0.08;
/** The lead at which the prospects are about three in four. */
const GOOD_LEAD = 100;

/** Shared among all the positions of the game. */
const SURVEY_NODES = 4_000_000;
const DEEP_NODES = 240_000;
const PUNISHMENT_NODES = 30_000;
const PUNISHMENT_PLIES = 5;

/** One position of the game, and what is known of it so far. Scores are for its side to move. */
interface Moment {
  readonly position: Position;
  /** What was played from it. The last position has nothing. */
  readonly ply: Ply | undefined;
  readonly hasChoice: boolean;
  /** What the search made of it. */
  searched: number;
  /** The deeper search's move, once there has been one. */
  advice: Move | null | undefined;
  /** Its worth in the light of the rest of the game, and the worth of the move played. */
  best: number;
  played: number;
}

/**
 * Scores every position briefly, then searches the worst drops again, one at a time. A deeper
 * search often shows that the harm was done earlier, and then that move is the next suspect.
 * The first `drawnPlies` were drawn by lot, and are nobody's mistake. It yields after each search's
 * worth of work, so that a server can do other things.
 */
export function* reviewSteps(game: Game, maxNodes = Infinity, drawnPlies = 0): Generator<void, Review> {
  const moments = yield* survey(game, maxNodes);
  const chosen = moments.slice(drawnPlies);
  const examined = new Set<Moment>();
  for (let round = 0; round < SUSPECTS_A_SIDE; round++) {
    for (const side of SIDES) {
      const suspect = slipsOf(chosen, side).find((slip) => !examined.has(slip));
      if (!suspect) continue;
      examined.add(suspect);
      const index = moments.indexOf(suspect);
      for (const moment of moments.slice(index, index + 2)) {
        deepen(moment, maxNodes);
        yield;
      }
      applyHindsight(moments);
    }
  }

  const mistakes = SIDES.flatMap((side) =>
    slipsOf(chosen, side)
      .filter((slip) => examined.has(slip) && !followedAdvice(slip))
      .slice(0, MISTAKES_A_SIDE)
      .flatMap((slip) => mistakeOf(moments, slip, maxNodes) ?? []),
  );
  return {
    scores: moments.map(({ position, best }) => (position.turn === "red" ? best : 0 - best)),
    mistakes: mistakes.sort((a, b) => a.ply - b.ply),
    endings: endingsOf(moments),
  };
}

/** Where the game enters the database, where its result changes hands, and where a win is first counted. */
function endingsOf(moments: readonly Moment[]): Ending[] {
  const endings: Ending[] = [];
  let known = "";
  for (const [ply, { position, ply: played }] of moments.entries()) {
    const exact = exactOf(position);
    // The last position may be past the end, where there is nothing left to foretell.
    if (!exact || (!played && exact.plies === 0)) continue;
    const winner =
      exact.result === "draw" ? null : exact.result === "win" ? position.turn : opposite(position.turn);
    const news = `${winner} ${exact.plies !== null}`;
    if (news !== known) endings.push({ ply, turn: position.turn, exact });
    known = news;
  }
  return endings;
}

function* survey(game: Game, maxNodes: number): Generator<void, Moment[]> {
  const moments = [...pliesOf(game), undefined].map((ply): Moment => {
    const { position } = ply?.before ?? game;
    const hasChoice = legalMoves(position).length > 1;
    return { position, ply, hasChoice, searched: -DECISIVE, advice: undefined, best: 0, played: 0 };
  });
  const open = moments.filter(({ ply, hasChoice }) => hasChoice || !ply);
  const nodes = Math.min(SURVEY_NODES / open.length, DEEP_NODES, maxNodes);
  const aStep = Math.floor(DEEP_NODES / nodes);
  for (const [index, moment] of open.entries()) {
    moment.searched = judge(moment.position, nodes).score;
    if ((index + 1) % aStep === 0) yield;
  }
  applyHindsight(moments);
  return moments;
}

function deepen(moment: Moment, maxNodes: number): void {
  if (moment.advice !== undefined) return;
  const { move, score } = judge(moment.position, Math.min(DEEP_NODES, maxNodes));
  moment.searched = score;
  moment.advice = move;
}

/** A position is judged without its past, since a repetition needn't end a game. */
function judge(position: Position, nodes: number): { move: Move | null; score: number } {
  const { move, score } = search(gameFrom(position), { nodes });
  return { move, score: shownScore(score) };
}

function applyHindsight(moments: readonly Moment[]): void {
  let later: number | undefined;
  for (const moment of moments.toReversed()) {
    moment.played = later === undefined ? moment.searched : 0 - later;
    moment.best = worthOf(moment);
    later = moment.best;
  }
}

/** At least what the move played made of it, and no more if that move was the only one or the best. */
function worthOf(moment: Moment): number {
  const { hasChoice, searched, played } = moment;
  if (!hasChoice) return played;
  if (!followedAdvice(moment) || Math.abs(searched) === DECISIVE) return Math.max(played, searched);
  // One losing move doesn't prove that the others lose too.
  return Math.max(played, 1 - DECISIVE);
}

/** Two routes round one ring of pieces come to the same thing. */
function followedAdvice({ position, ply, advice }: Moment): boolean {
  return !!ply && !!advice && samePosition(play(position, advice), play(position, ply.move));
}

/** The side's moves that look like mistakes, the worst first. */
function slipsOf(moments: readonly Moment[], side: Side): Moment[] {
  return moments
    .filter(({ position, best, played }) => position.turn === side && best - played >= SMALLEST_LOSS)
    .filter((moment) => harmOf(moment) >= SMALLEST_HARM)
    .sort((a, b) => harmOf(b) - harmOf(a));
}

/** A man lost from a level position does more harm than a man lost from a hopeless one. */
function harmOf({ best, played }: Moment): number {
  const prospects = (score: number): number => 1 / (1 + Math.exp(-score / GOOD_LEAD));
  return prospects(best) - prospects(played);
}

function mistakeOf(moments: readonly Moment[], slip: Moment, maxNodes: number): Mistake | null {
  const { position, ply, advice, best, played } = slip;
  if (!ply || !advice) return null;
  const sequel = moments.slice(moments.indexOf(slip) + 1);
  return {
    ply: ply.before.ply,
    side: position.turn,
    played: ply.text,
    better: makeMove(advice),
    loss: best - played,
    punishment: punishmentOf(play(position, ply.move), sequel, maxNodes),
    sequel: punishmentOf(play(position, advice), [], maxNodes),
  };
}

/** Follows the game for as long as it was played well, and the search from there. */
function punishmentOf(position: Position, sequel: readonly Moment[], maxNodes: number): string[] {
  const line: string[] = [];
  let game = gameFrom(position);
  for (;;) {
    const move =
      knownMove(sequel[line.length], game.position) ??
      search(game, { nodes: Math.min(PUNISHMENT_NODES, maxNodes) }).move;
    // Jumps run on past the usual length, so that the line doesn't stop halfway through an exchange.
    if (!move || (line.length >= PUNISHMENT_PLIES && move.captures.length === 0)) break;
    line.push(makeMove(move));
    game = advance(game, move);
  }
  return line;
}

function knownMove(moment: Moment | undefined, position: Position): Move | null | undefined {
  if (!moment || !samePosition(moment.position, position)) return undefined;
  return moment.ply && moment.played === moment.best ? moment.ply.move : moment.advice;
}
