import type { Analysis } from "../engine/analysis.ts";
import { DECISIVE } from "../engine/score.ts";
import type { GameTree } from "../pdn/tree.ts";
import { treeOf } from "../pdn/tree.ts";
import { squaresOf } from "../rules/bitboard.ts";
import type { Game } from "../rules/game.ts";
import { advance, gameFrom, lineOf, playLine, pliesOf, startOf } from "../rules/game.ts";
import { explore } from "../rules/gesture.ts";
import type { Move } from "../rules/moves.ts";
import { play } from "../rules/moves.ts";
import { parseMove } from "../rules/notation.ts";
import type { Position, Side } from "../rules/position.ts";
import { opposite, samePosition } from "../rules/position.ts";
import type { Answer, Attempt, Puzzle } from "./attempt.ts";
import { judge, solutionOf } from "./attempt.ts";

// A book's problem: a goal, and perhaps its author's moves. Off those moves, the computer defends and judges.

export interface Problem {
  readonly tree: GameTree;
  readonly side: Side;
  /** Null leaves it to the computer. */
  readonly goal: "win" | "draw" | null;
}

export interface Judged {
  /** What has been played, and how it could go on. */
  readonly puzzle: Puzzle;
  /** Its `right` has both sides' moves, since the replies can't be looked up. */
  readonly attempt: Attempt;
  /**
   * Who judged the last move: the author, a proof, or the computer's opinion. With `none`, even that can't tell.
   * With `refutation`, the computer has proved that the goal was out of reach before the move.
   */
  readonly by: "author" | "proof" | "opinion" | "none" | "refutation";
}

type Analyser = (position: Position) => Promise<Analysis>;

/** For the solver, in hundredths of a man: the least that looks enough for a goal, and the most that looks too little. */
const BOUNDS = { win: { enough: 100, short: 50 }, draw: { enough: -60, short: -200 } };
const MOVES_TO_DRAW = 10;

/** `answer.moves` are both sides'. `helped` asks for the way on. */
export async function playProblem(
  problem: Problem,
  answer: Answer,
  helped: boolean,
  analyse: Analyser,
): Promise<Judged> {
  const authors = await fromSolversTurn(problem, analyse);
  const replayed = playLine(gameFrom(authors.start), answer.moves);
  const whole = replayed.ok ? replayed.value : replayed.fault.game;
  // An address that ends with the solver's move is judged again.
  const [before, gesture] =
    whole.ply % 2 === 1 && whole.last
      ? [whole.last.before, { text: whole.last.text }]
      : [whole, answer.gesture];
  const explored = explore(before, gesture);
  const open: Attempt = { ...explored, verdict: "open", right: lineOf(before), wrong: null, next: null };
  const { attempt, by } =
    explored.game === before
      ? { attempt: open, by: "author" as const }
      : await judged(problem, authors, open, before, analyse);

  const line = lineOf(attempt.game);
  const onward = isOn(authors, attempt.game)
    ? solutionOf(authors).slice(line.length)
    : helped && attempt.verdict === "open"
      ? (await analyse(attempt.game.position)).line
      : [];
  const next = parseMove(attempt.game.position, onward[0] ?? "");
  return {
    puzzle: treeOf(authors.start, [...line, ...onward]),
    attempt: { ...attempt, next: attempt.verdict === "open" && next.ok ? next.value : null },
    by,
  };
}

/** Where the other side is to move, it has. The line ends with the solver's move. */
async function fromSolversTurn({ tree, side }: Problem, analyse: Analyser): Promise<Puzzle> {
  const theirs =
    tree.start.turn === side ? null : (tree.line[0]?.text ?? (await analyse(tree.start)).bestMove);
  const move = parseMove(tree.start, theirs ?? "");
  const line = tree.line.slice(Number(move.ok));
  return {
    start: move.ok ? play(tree.start, move.value) : tree.start,
    line: line.length % 2 === 1 ? line : line.slice(0, -1),
  };
}

function isOn({ line }: Puzzle, game: Game): boolean {
  return game.ply < line.length && lineOf(game).every((text, ply) => text === line[ply]?.text);
}

async function judged(
  problem: Problem,
  authors: Puzzle,
  tried: Attempt,
  before: Game,
  analyse: Analyser,
): Promise<Omit<Judged, "puzzle">> {
  const { game } = tried;
  const text = game.last?.text ?? "";
  const authored = isOn(authors, before);
  if (authored) {
    const attempt = judge(authors, { moves: lineOf(game).filter((_, ply) => ply % 2 === 0), gesture: null });
    if (attempt.verdict !== "wrong")
      return { attempt: { ...attempt, right: lineOf(attempt.game) }, by: "author" };
  }
  const solved: Attempt = { ...tried, verdict: "solved", right: lineOf(game) };
  const after = await analyse(game.position);
  const reply = parseMove(game.position, after.bestMove ?? "");
  if (!reply.ok) return { attempt: solved, by: "proof" };
  const answered = advance(game, reply.value);
  const wrong: Attempt = { ...tried, verdict: "wrong", game: answered, wrong: text };
  const open: Attempt = { ...tried, game: answered, right: lineOf(answered) };

  const goal = problem.goal ?? ((await analyse(authors.start)).score >= BOUNDS.win.enough ? "win" : "draw");
  const [score, { enough, short }] = [-after.score, BOUNDS[goal]];
  const proof = proofOf(goal, score, after.exact !== null);
  if (proof === "kept" || (!authored && !proof && score >= enough))
    return { attempt: reaches(goal, game, reply.value) ? solved : open, by: proof ? "proof" : "opinion" };
  if (authored) return { attempt: wrong, by: proof ? "proof" : "author" };

  const was = await analyse(before.position);
  if (proof)
    return {
      attempt: wrong,
      by:
        before.ply === 0 && proofOf(goal, was.score, was.exact !== null) === "lost" ? "refutation" : "proof",
    };
  return score <= short && was.score >= Math.min(enough, score + 100)
    ? { attempt: wrong, by: "opinion" }
    : { attempt: open, by: "none" };
}

function proofOf(goal: "win" | "draw", score: number, exact: boolean): "kept" | "lost" | null {
  if (Math.abs(score) >= DECISIVE) return score > 0 ? "kept" : "lost";
  return exact ? (goal === "draw" ? "kept" : "lost") : null;
}

/** Of a goal that is in hand after the solver's move. A win is a piece gained. A draw is a piece regained, a repetition, or holding out. */
function reaches(goal: "win" | "draw", game: Game, reply: Move): boolean {
  const start = startOf(game);
  const leadIn = (position: Position): number =>
    squaresOf(position[start.turn]).length - squaresOf(position[opposite(start.turn)]).length;
  const [lead, quiet] = [leadIn(game.position), reply.captures.length === 0];
  if (goal === "win") return quiet && lead > Math.max(0, leadIn(start));
  const repeated = pliesOf(game).some(({ before }) => samePosition(before.position, game.position));
  return repeated || game.ply >= 2 * MOVES_TO_DRAW - 1 || (quiet && leadIn(start) < 0 && lead >= 0);
}
