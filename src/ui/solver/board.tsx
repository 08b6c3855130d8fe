import type { Child, FC } from "hono/jsx";
import type { Move } from "../../checkers/rules/moves.ts";
import type { Attempt, Puzzle } from "../../checkers/solver/attempt.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import type { Target } from "../controls.tsx";
import { useViewer } from "../viewer.ts";

interface PuzzleBoardProps {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly target: Target;
  /** The address of the last position that was right. */
  readonly again: string;
  readonly hint?: Pick<Move, "path"> | null;
  /** Goes under the board once the try is over. */
  readonly children?: Child;
}

/** The board of a lesson, a puzzle or a mistake. It takes moves until the try is over. */
export const PuzzleBoard: FC<PuzzleBoardProps> = (props) => {
  const { id, puzzle, attempt, target, again, hint = null, children } = props;
  const { idle } = useViewer().t.solver;
  const { game, path, verdict } = attempt;
  const board = { id, game, bottom: puzzle.start.turn };
  return verdict === "open" ? (
    <PlayBoard {...board} target={target} path={path} cancel={again} hint={hint} />
  ) : (
    <div id={id} class="board">
      <StillBoard {...board} why={idle[verdict]} />
      {children}
    </div>
  );
};
