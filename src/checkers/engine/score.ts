/** Scores are hundredths of a man, for the side to move. A win in `n` plies scores `WIN - n`. */
export const WIN = 8000;
export const INFINITE = WIN + 1;
/** No win of a known length falls below this. */
export const COUNTED = WIN - 500;
/** About what a win scores when the endgame database has no length for it. */
export const UNCOUNTED = WIN - 1000;
/** No evaluation reaches this, and no forced win falls below it. */
export const FORCED = WIN - 1500;

export function isForced(score: number): boolean {
  return score >= FORCED || score <= -FORCED;
}

/** How a forced win is shown outside the engine. Every other score is nearer to zero. */
export const DECISIVE = 1000;

export function shownScore(score: number): number {
  const most = isForced(score) ? DECISIVE : DECISIVE - 1;
  return Math.max(-most, Math.min(most, score));
}
