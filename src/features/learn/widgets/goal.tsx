import type { Child } from "hono/jsx";
import { ENDINGS_PATH } from "../../../ui/addresses.ts";
import type { MatchView } from "../../match/domain/view.ts";
import { CLASSIC_ENDINGS, classicEndingAt, reachesGoal } from "../domain/endings.ts";
import { useViewer } from "../texts.ts";

/** For a match's note line: the goal of the ending that it plays out, and then whether it was reached. */
export function goalNote({ terms, result, game, you }: MatchView): Child {
  const ending = you && terms.opponent === "computer" && classicEndingAt(terms.fen, terms.host);
  if (!ending) return null;
  const { t, href } = useViewer();
  const { goals, reached, missed, method, title } = t.endings;
  const success = result && reachesGoal(ending, result, game.ply);
  const following = CLASSIC_ENDINGS[CLASSIC_ENDINGS.indexOf(ending) + 1];
  const { name } = (success && following) || ending;
  return (
    <span id="goal">
      {result ? (success ? reached : missed) : goals[ending.goal]}{" "}
      <a href={`${href(ENDINGS_PATH)}#${name}`}>{!success ? method : following ? t.endings.next : title}</a>
    </span>
  );
}
