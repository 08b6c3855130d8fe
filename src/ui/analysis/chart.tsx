import type { FC } from "hono/jsx";
import type { Review } from "../../checkers/engine/review.ts";
import { DECISIVE } from "../../checkers/engine/score.ts";
import type { Side } from "../../checkers/rules/position.ts";
import { useViewer } from "../viewer.ts";
import { leaderOf } from "./verdict.ts";

const WIDTH = 600;
const HALF_HEIGHT = 80;
/** The lead, in hundredths of a man, at which the curve is three quarters of the way to its edge. */
const SCALE = 300;

interface ChartProps {
  readonly review: Review;
  /** Gives a ply's number in the list of moves. */
  readonly numberAt: (ply: number) => number;
  readonly you: Side | null;
}

/** Who was ahead, as a picture and in words. */
export const Chart: FC<ChartProps> = ({ review: { scores, mistakes }, numberAt, you }) => {
  const { t } = useViewer();
  const x = (ply: number): number => Math.round((ply / Math.max(1, scores.length - 1)) * WIDTH);
  const y = (score: number): number => Math.round(-Math.tanh(score / SCALE) * (HALF_HEIGHT - 6));
  const curve = scores.map((score, ply) => `${x(ply)},${y(score)}`).join(" ");
  // Two windows on one shape: Red's lead above the line, Black's below it.
  const area = (side: Side, top: number): ReturnType<FC> => (
    <svg
      y={top}
      width={WIDTH}
      height={HALF_HEIGHT}
      viewBox={`0 ${top} ${WIDTH} ${HALF_HEIGHT}`}
      aria-hidden="true"
    >
      <polygon class={side} points={`0,0 ${curve} ${WIDTH},0`} />
    </svg>
  );
  return (
    <>
      <figure class="chart">
        <svg
          viewBox={`-8 ${-HALF_HEIGHT} ${WIDTH + 16} ${2 * HALF_HEIGHT}`}
          role="img"
          aria-label={t.analysis.reviewed.chart}
          aria-describedby="stretches"
        >
          {area("red", -HALF_HEIGHT)}
          {area("black", 0)}
          <path class="axis" d={`M0 0H${WIDTH}`} />
          <polyline points={curve} />
          {mistakes.map(({ ply }) => (
            <circle cx={x(ply + 1)} cy={y(scores[ply + 1] ?? 0)} r="6" />
          ))}
        </svg>
        <p class="spread aside" aria-hidden="true">
          {[0, 0.5, 1].map((part) => (
            <span>{t.analysis.reviewed.move(numberAt(Math.round(part * (scores.length - 1))))} </span>
          ))}
        </p>
        <figcaption class="aside">{t.analysis.reviewed.key(you)}</figcaption>
      </figure>
      <ul id="stretches">
        {stretchesOf(scores, numberAt).map(({ first, last, leader, winning }) => (
          <li>{t.analysis.reviewed.stretch(first, last, leader, winning, leader === you)}</li>
        ))}
      </ul>
    </>
  );
};

/** A run of numbered moves over which the same side led. */
interface Stretch {
  readonly first: number;
  last: number;
  readonly leader: Side | null;
  readonly winning: boolean;
}

/** The review's chart in words. `numberAt` gives a ply's number in the list of moves. */
export function stretchesOf(scores: readonly number[], numberAt: (ply: number) => number): Stretch[] {
  // A number covers a ply of each side. It keeps the later score, so that it falls in one stretch.
  const byNumber = new Map(scores.map((score, ply) => [numberAt(ply), score]));
  const stretches: Stretch[] = [];
  for (const [number, score] of byNumber) {
    const leader = leaderOf("red", score);
    const winning = Math.abs(score) >= DECISIVE;
    const current = stretches.at(-1);
    if (current?.leader === leader && current.winning === winning) current.last = number;
    else stretches.push({ first: number, last: number, leader, winning });
  }
  return stretches;
}
