import type { Child, FC } from "hono/jsx";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Form, Panel } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { ReturnQuestion } from "../../../ui/returns.tsx";
import { SendMyGames } from "../../alerts/widgets/controls.tsx";
import type { Summary } from "../domain/summary.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { nameOf } from "../widgets/describe.ts";
import { linkIn, targetIn } from "./links.ts";

// The way back for someone who has lost their seat, and what the players see of it.

/** Whether someone is there to ask: the opponent, or a tournament's organiser. */
function mayAsk({ opponent, status }: Summary): boolean {
  return opponent === "friend" && status === "playing";
}

const WaysBack: FC<{ readonly summary: Summary }> = ({ summary }) => {
  const { t } = useViewer();
  const { returning, lost } = t.match;
  return (
    <>
      {mayAsk(summary) && (
        <>
          <Form id="return" class="row" action={`${matchPath(summary.id)}/return`}>
            {SIDES.map((side) => (
              <button type="submit" name="side" value={side}>
                {returning.iAm(summary.names[side], side)}
              </button>
            ))}
          </Form>
          <p>{summary.tournament ? returning.organiserIsAsked : returning.opponentIsAsked}</p>
        </>
      )}
      <p class={mayAsk(summary) ? "aside" : undefined}>{lost.openLink}</p>
      <SendMyGames />
    </>
  );
};

/** The last resort. A tournament's game has none, and nor has one that was played out. */
const CopyLink: FC<{ readonly summary: Summary }> = ({ summary: { id, tournament, position } }) => {
  const { t, href } = useViewer();
  return tournament || legalMoves(position).length === 0 ? null : (
    <a href={href(`${matchPath(id)}/copy`)} rel="nofollow">
      {t.match.lost.copy}
    </a>
  );
};

export const ReturnPage: FC<{ readonly summary: Summary }> = ({ summary }) => {
  const { t, href } = useViewer();
  return (
    <TextPage title={t.match.lost.title} url={`${matchPath(summary.id)}/return`}>
      <WaysBack summary={summary} />
      <CopyLink summary={summary} />
      <a href={href(matchPath(summary.id))}>{t.site.backToMatch}</a>
    </TextPage>
  );
};

/** For a watcher's note line. Once they have asked, it has their code. */
export const LostSeat: FC<MatchProps> = ({ match: { asking }, summary, options }) => {
  const { t } = useViewer();
  const { returning, lost } = t.match;
  if (asking && !asking.declined) {
    const judge = summary.tournament ? null : nameOf(t, summary, opposite(asking.side));
    return (
      <Panel id="asking" label={returning.yourCode(asking.code)} open>
        <p>
          {returning.tell(judge)} <b class="code">{asking.code}</b>
        </p>
        <p>{returning.wait}</p>
        <CopyLink summary={summary} />
      </Panel>
    );
  }
  return (
    <Panel id="lost-seat" label={asking ? returning.declined : lost.title}>
      <WaysBack summary={summary} />
      {(!mayAsk(summary) || asking || options.fault) && <CopyLink summary={summary} />}
    </Panel>
  );
};

/** For a player's note line: someone has been let in as them, or asks to be let in as their opponent. */
export function returnNote(props: MatchProps): Child {
  const { t, href } = useViewer();
  const { you } = props.match;
  if (you?.guests[0])
    return (
      <span id="guest">
        <b>{t.match.returning.letIn}</b>{" "}
        <a href={you.guest ? href("/sign-out") : linkIn(props, "/void")}>{t.match.returning.notYou}</a>
      </span>
    );
  if (!you?.returnsAsked[0]) return null;
  const name = nameOf(t, { ...props.summary, you: null }, opposite(you.seat));
  return (
    <Panel id="returns" label={<b>{t.site.returning.title(name)}</b>}>
      {you.returnsAsked.map((code) => (
        <ReturnQuestion name={name} code={code} target={targetIn(props, "/return")} />
      ))}
    </Panel>
  );
}
