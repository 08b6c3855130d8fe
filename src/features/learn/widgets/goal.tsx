import type { Child, FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { ENDINGS_PATH } from "../../../ui/addresses.ts";
import { ButtonForm } from "../../../ui/controls.tsx";
import type { MatchView } from "../../match/domain/view.ts";
import type { ClassicEnding } from "../domain/endings.ts";
import { CLASSIC_ENDINGS, classicEndingAt, reachesGoal } from "../domain/endings.ts";
import { useViewer } from "../texts.ts";

/** For a match's note line: the goal of the ending that it plays out, and then whether it was reached. */
export function goalNote(match: MatchView): Child {
  const { result, game } = match;
  const ending = endingOf(match);
  if (!ending) return null;
  const { t, href } = useViewer();
  const { goals, reached, missed, held, tooSoon, method, title } = t.endings;
  const success = result && reachesGoal(ending, result, game.ply);
  const moves = Math.floor(game.ply / 2);
  const failure = ending.goal === "draw" && result?.reason === "agreement" ? tooSoon(moves) : missed;
  const following = CLASSIC_ENDINGS[CLASSIC_ENDINGS.indexOf(ending) + 1];
  const { name } = (success && following) || ending;
  return (
    <span id="goal">
      {result
        ? success
          ? reached
          : failure
        : `${goals[ending.goal]} ${ending.goal === "draw" && moves > 0 ? held(moves) : ""}`}{" "}
      <a href={`${href(ENDINGS_PATH)}#${name}`}>{!success ? method : following ? t.endings.next : title}</a>
    </span>
  );
}

function endingOf({ terms, you }: MatchView): ClassicEnding | undefined {
  return you && terms.opponent === "computer" ? classicEndingAt(terms.fen, terms.host) : undefined;
}

/** In place of a rematch, which would give the learner the other side. */
export function tryAgain(match: MatchView): Child {
  const ending = endingOf(match);
  return ending && <PlayEnding ending={ending} label={useViewer().t.endings.again} />;
}

export const PlayEnding: FC<{ readonly ending: ClassicEnding; readonly label: string }> = ({
  ending: { fen, side },
  label,
}) => (
  <ButtonForm
    action="/m"
    fields={{ fen, side, opponent: "computer", level: 5, draws: "tournament", nonce: randomToken() }}
    primary
  >
    {label}
  </ButtonForm>
);
