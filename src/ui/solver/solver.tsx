import type { Child, FC } from "hono/jsx";
import { mainPath, treeOf } from "../../checkers/pdn/tree.ts";
import { makeFen } from "../../checkers/rules/fen.ts";
import { pieceOn } from "../../checkers/rules/position.ts";
import type { Answer, Attempt, Puzzle } from "../../checkers/solver/attempt.ts";
import { movesOf, solutionOf } from "../../checkers/solver/attempt.ts";
import { boardQuery } from "../analysis/address.ts";
import { BoardLayout, Status } from "../board/layout.tsx";
import { PieceList, TypedMove } from "../board/typed.tsx";
import { Live, LiveLink, Notice, type Target } from "../controls.tsx";
import { describeGame, type Standing, sentence } from "../game/describe.ts";
import type { Texts } from "../texts.ts";
import { type Query, useViewer } from "../viewer.ts";
import { PuzzleBoard } from "./board.tsx";

export const HELPS = ["hint", "solution"] as const;
export type Help = (typeof HELPS)[number];

/** All that a puzzle's address holds. */
export interface Solving {
  readonly answer: Answer;
  readonly help: Help | undefined;
}

/** What differs between one kind of puzzle and another, in words. */
export interface Wording {
  readonly title: string;
  /** What to read first. */
  readonly intro?: string;
  readonly task: Standing;
  /** Goes with the hint for the first move. */
  readonly clue?: string;
  /** In place of "Right", for a move that lets the solver go on. */
  readonly right?: string | undefined;
  readonly wrong: string;
  /** Why the move that was tried is wrong, where that is known. */
  readonly why?: string | undefined;
  readonly solved: string;
}

interface SolverProps {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly help: Help | undefined;
  /** The puzzle's own path, with no query. */
  readonly action: string;
  /** What all its addresses carry. */
  readonly query?: Query;
  /** Where to analyse it once it is solved, if not on `/board`. */
  readonly analyse?: string;
  readonly wording: Wording;
  readonly next: { readonly href: string; readonly label: string };
  readonly numbered?: boolean;
  /** Any move solves it, so there is nothing to hint at. */
  readonly unaided?: boolean;
  readonly children?: Child;
}

export function solvingQuery(attempt: Attempt, help: Help | undefined): Query {
  return { moves: movesOf(attempt).join(","), help };
}

/** A puzzle on a large board. Its three controls keep their places, whatever happens on it. */
export const Solver: FC<SolverProps> = (props) => {
  const { t, href } = useViewer();
  const { puzzle, attempt, help, action, query, wording, next, children } = props;
  const { verdict, game } = attempt;
  const words = t.solver;
  // The solution stays on show to its end. A hint is for one move.
  const fields = { ...query, moves: attempt.right.join(","), help: help === "solution" && help };
  const target: Target = { action, method: "get", fields, inPlace: true };
  const again = href(action, fields);
  const control = (id: "hint" | "solution" | "again" | "restart", to: string): Child => (
    <LiveLink id={id} class="button guarded" href={to} rel="nofollow">
      {words.controls[id]}
    </LiveLink>
  );
  const asking = (wanted: Help): Child => control(wanted, href(action, { ...fields, help: wanted }));
  const solved = boardQuery({
    tree: treeOf(puzzle.start, solutionOf(puzzle)),
    path: mainPath(game.ply),
    flip: puzzle.start.turn === "black",
  });
  const route = help && attempt.next?.path;
  return (
    <Live
      id="puzzle"
      class={props.numbered || help === "solution" ? "stage puzzle numbered" : "stage puzzle"}
      data={{
        url: href(action, { ...query, ...solvingQuery(attempt, help) }),
        version: makeFen(game.position),
      }}
    >
      <BoardLayout
        lead={
          <>
            <h1 class="eyebrow">{wording.title}</h1>
            {wording.intro && <p class="intro">{wording.intro}</p>}
            <Status {...standingOf(t, props)} tone={verdict === "solved" ? "won" : undefined} />
          </>
        }
        board={
          <PuzzleBoard
            id="board"
            {...{ puzzle, attempt, target, again }}
            hint={route ? { path: help === "hint" ? route.slice(0, 1) : route } : null}
          />
        }
      >
        <div id="controls" class="controls">
          {verdict === "open" && !props.unaided && asking("hint")}
          {verdict === "wrong" && control("again", again)}
          {verdict === "solved" && control("restart", href(action, query))}{" "}
          {verdict === "solved" ? (
            <a id="analyse" class="button guarded" href={props.analyse ?? href("/board", solved)}>
              {words.controls.analyse}
            </a>
          ) : (
            !props.unaided && asking("solution")
          )}{" "}
          <a id="next" class={verdict === "solved" ? "button primary" : "button"} href={next.href}>
            {next.label}
          </a>
        </div>
        {children}
        <TypedMove target={target} />
        <Notice fault={attempt.fault} />
        <div id="more" class="folds">
          <PieceList position={game.position} playing={verdict === "open"} />
        </div>
      </BoardLayout>
    </Live>
  );
};

function standingOf(t: Texts, { puzzle, attempt, help, wording }: SolverProps): Standing {
  const { verdict, game, next } = attempt;
  const words = t.solver;
  if (verdict === "solved")
    return {
      headline: help === "solution" ? words.shown : words.solved,
      sentences: [sentence(wording.solved)],
    };
  const { sentences } = describeGame(t, game, null);
  if (verdict === "wrong") {
    const answered = game.position.turn === puzzle.start.turn;
    const reply = sentence(sentences[0]?.full ?? "", words.answered);
    if (wording.why)
      return {
        headline: wording.wrong,
        sentences: [sentence(wording.why), ...(answered ? [{ ...reply, plain: "" }] : [])],
      };
    return { headline: wording.wrong, sentences: answered ? [reply] : [sentence(words.tryAnother)] };
  }
  const standing = game.ply === 0 ? wording.task : { headline: wording.right ?? words.right, sentences };
  const piece = next && pieceOn(game.position, next.from);
  if (!help || !piece) return standing;
  const clue = game.ply === 0 && wording.clue ? [sentence(wording.clue)] : [];
  const helping =
    help === "hint"
      ? [sentence(words.hintIs(piece), words.hintIs(null)), ...clue]
      : [sentence(words.solutionIs(solutionOf(puzzle).slice(game.ply)))];
  // The board shows the reply. Someone who can't see it must still hear it.
  const heard = game.ply > 0 ? [sentence(sentences[0]?.full ?? "", "")] : [];
  return { headline: standing.headline, sentences: [...heard, ...helping] };
}
