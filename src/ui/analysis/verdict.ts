import type { Analysis as Verdict } from "../../checkers/engine/analysis.ts";
import type { Exact } from "../../checkers/engine/exact.ts";
import { DECISIVE } from "../../checkers/engine/score.ts";
import { opposite, type Side } from "../../checkers/rules/position.ts";
import { type Sentence, sentence } from "../game/describe.ts";
import type { Texts } from "../texts.ts";

/** Less than this, in hundredths of a man, is an even game. */
const LEAD = 60;

/** Who is ahead, given a score from one side's point of view. */
export function leaderOf(side: Side, score: number): Side | null {
  if (Math.abs(score) < LEAD) return null;
  return score > 0 ? side : opposite(side);
}

/** Who stands better, and the best move. */
export function describeVerdict(t: Texts, turn: Side, verdict: Verdict): Sentence[] {
  const best = verdict.bestMove ? [sentence(t.analysis.best(verdict.bestMove))] : [];
  return [sentence(standingOf(t, turn, verdict)), ...best];
}

/** "Red wins in 29", counted in the winner's moves. */
export function describeExact({ analysis: words }: Texts, turn: Side, { result, plies }: Exact): string {
  if (result === "draw") return words.drawn;
  return words.wins(result === "win" ? turn : opposite(turn), plies && Math.ceil(plies / 2));
}

function standingOf(t: Texts, turn: Side, { score, exact }: Verdict): string {
  if (exact) return describeExact(t, turn, exact);
  const words = t.analysis;
  const leader = leaderOf(turn, score);
  if (!leader) return words.even;
  return Math.abs(score) >= DECISIVE
    ? words.wins(leader, null)
    : words.ahead(leader, (Math.abs(score) / 100).toFixed(1));
}
