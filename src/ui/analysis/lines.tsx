import type { FC } from "hono/jsx";
import type { Ranking } from "../../checkers/engine/analysis.ts";
import { EFFORTS } from "../../checkers/engine/analysis.ts";
import { DECISIVE } from "../../checkers/engine/score.ts";
import type { Side } from "../../checkers/rules/position.ts";
import type { Target } from "../controls.tsx";
import { ButtonForm, Form } from "../controls.tsx";
import type { Query } from "../viewer.ts";
import { useViewer } from "../viewer.ts";
import { LineOfPlay } from "./line.tsx";

export interface Ranked extends Ranking {
  readonly effort: number;
}

export interface AdviceProps {
  /** Where a move or a line goes. */
  edit(fields?: Query): Target;
  /** This position again, with other aids. */
  steered(fields: Query): Target;
}

interface LinesProps extends AdviceProps {
  readonly ranking: Ranked;
  readonly turn: Side;
  readonly readOnly: boolean | undefined;
}

/** The computer's best few moves, each with its score for the side to move, and its line. */
export const Lines: FC<LinesProps> = ({
  ranking: { lines, effort, exact },
  turn,
  edit,
  steered,
  readOnly,
}) => {
  const { analysis: words } = useViewer().t;
  const scoreOf = (score: number): string => {
    if (Math.abs(score) >= DECISIVE) return words.outcomes[score > 0 ? "win" : "loss"];
    return exact
      ? words.outcomes.draw
      : words.score(`${score < 0 ? "−" : "+"}${(Math.abs(score) / 100).toFixed(2)}`);
  };
  return (
    <div id="verdict" class="card stack">
      <p class="aside">{words.scoresFor(turn)}</p>
      <Form {...edit({ edit: "line" })} class="guarded">
        <ol class="lines">
          {lines.map(({ score, line }) => (
            <li>
              <b>{scoreOf(score)}</b>{" "}
              <span>
                <LineOfPlay sentence={line.join(" ")} />
              </span>{" "}
              <button type="submit" name="line" value={line.join()}>
                {readOnly ? words.tryLine : words.addLine}
              </button>
            </li>
          ))}
        </ol>
      </Form>
      {!exact && effort < EFFORTS.length && (
        <ButtonForm id={`longer-${effort}`} {...steered({ effort: effort + 1 })}>
          {words.longer}
        </ButtonForm>
      )}
    </div>
  );
};
