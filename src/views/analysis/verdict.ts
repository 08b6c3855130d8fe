import type { Analysis as Verdict } from "../../engine/analysis.ts";
import { DECISIVE } from "../../engine/score.ts";
import type { Texts } from "../../i18n/languages.ts";
import { opposite, type Side } from "../../rules/position.ts";
import { type Sentence, sentence } from "../describe.ts";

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

function standingOf({ analysis: words }: Texts, turn: Side, { score, exact }: Verdict): string {
  if (exact?.result === "draw") return words.drawn;
  if (exact)
    return words.wins(
      exact.result === "win" ? turn : opposite(turn),
      exact.plies && Math.ceil(exact.plies / 2),
    );
  const leader = leaderOf(turn, score);
  if (!leader) return words.even;
  return Math.abs(score) >= DECISIVE
    ? words.wins(leader, null)
    : words.ahead(leader, (Math.abs(score) / 100).toFixed(1));
}
