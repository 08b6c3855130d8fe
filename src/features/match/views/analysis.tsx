import type { FC } from "hono/jsx";
import { type BoardReply, lineThrough, pageOf, queryOn } from "../../../ui/analysis/address.ts";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { Undo } from "../../../ui/analysis/folds.tsx";
import { ButtonForm, ButtonLink } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Replay } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { versus } from "../widgets/describe.ts";

interface MatchAnalysisProps extends BoardReply {
  readonly match: Replay;
  /** The match's address for this reader. */
  readonly home: string;
}

/** Analysis of a match that two people are playing. The computer's moves would be hints, so it has none. */
export const MatchAnalysisPage: FC<MatchAnalysisProps> = ({ match, home, state, fault, draft, undo }) => {
  const { t, href } = useViewer();
  const { summary, moves } = match;
  const title = t.match.analysisOf(versus(t.lang, summary));
  const page = { ...pageOf({ ...state, aids: undefined }), action: `${home}/analysis` };
  const tried = lineThrough(state.tree, state.path).slice(0, state.path.ply);
  const line = moves.every((move, ply) => move === tried[ply]) ? tried.slice(moves.length) : [];
  const waiting = summary.you !== null && summary.you !== summary.position.turn;
  const plan = { edit: "add", line: line.join(), version: summary.version };
  const notes = (
    <>
      <Undo address={undo && href(page.action, undo)} />
      {waiting && (
        <div id="plan" class="card stack">
          {line.length > 0 && line.length % 2 === 0 ? (
            <>
              <p>{t.match.plans.line(line)}</p>
              <ButtonForm action={`${home}/plans`} fields={plan} primary>
                {t.match.plans.savePlan}
              </ButtonForm>
            </>
          ) : (
            <p class="aside">{t.match.plans.howToPlan}</p>
          )}
        </div>
      )}
      <ButtonLink id="back" href={href(home)} label={t.site.backToMatch} />
    </>
  );
  return (
    <Layout title={title} url={withQuery(page.action, queryOn(page, state))}>
      <AnalysisBoard analysis={state} advice={null} {...{ title, page, fault, draft, notes }} />
    </Layout>
  );
};
