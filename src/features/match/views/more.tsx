import type { FC } from "hono/jsx";
import { mainPath, treeOf } from "../../../checkers/pdn/tree.ts";
import { type Game, lineOf, startOf } from "../../../checkers/rules/game.ts";
import { matchPath, playPath } from "../../../ui/addresses.ts";
import { boardQuery } from "../../../ui/analysis/address.ts";
import { PieceList } from "../../../ui/board/typed.tsx";
import { ButtonForm, ButtonLink, Fold, Panel } from "../../../ui/controls.tsx";
import { EmbedField } from "../../../ui/embed.tsx";
import { ICONS } from "../../../ui/icons.ts";
import { ShareLinks } from "../../../ui/share.tsx";
import { BoardSettings } from "../../person/widgets/board-settings.tsx";
import { takebackPly } from "../domain/offers.ts";
import { hasOffer, turnOf } from "../domain/state.ts";
import { isBetweenPeople } from "../domain/summary.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { describeScore } from "../widgets/describe.ts";
import { TermsList } from "./invitation.tsx";
import { bottomOf, linkIn, offerTarget, targetIn, tournamentLink } from "./links.ts";
import type { SeatProps } from "./seat-panel.tsx";
import { NoteForm, SeatFold } from "./seat-panel.tsx";

/** What is seldom needed. */
export const More: FC<MatchProps & { readonly game: Game }> = (props) => {
  const { t, href } = useViewer();
  const { match, summary, options, game } = props;
  const { you, terms } = match;
  const past = game !== match.game;
  const flip = bottomOf(props) === "black";
  const analysis = isBetweenPeople(summary)
    ? linkIn(props, "/analysis", { ply: past && game.ply, flip })
    : href(
        "/board",
        boardQuery({ tree: treeOf(startOf(game), lineOf(match.game)), path: mainPath(game.ply), flip }),
      );

  return (
    <Panel
      id="more"
      label={
        <>
          {ICONS.more} {t.match.tools.more}
        </>
      }
      open={options.panel === "more" || options.panel === "note" || options.done === "voided"}
    >
      {options.done !== "voided" && (
        <div class="actions">
          {you && !match.result && <Offers {...props} you={you} />}
          <a
            id="flip"
            class="button"
            href={linkIn(props, "", { flip: !options.flip, ply: past && game.ply })}
          >
            {t.board.flip}
          </a>{" "}
          <ButtonLink id="analyse" href={analysis} rel="nofollow" label={t.site.board} />
        </div>
      )}
      {terms.tournament && (
        <a id="tournament-link" href={tournamentLink(props, terms.tournament.id)}>
          {t.match.inTournament.of(terms.tournament.name, terms.tournament.round)}
        </a>
      )}
      <div class="folds">
        {you && <PlanningFold {...props} you={you} />}
        <Fold id="about" title={t.match.about}>
          <TermsList {...props} />
          {terms.series && (
            <p>
              {describeScore(t, match, summary)}{" "}
              <a href={href(playPath(terms.series.previousId, options.key))}>{t.match.previous}</a>
            </p>
          )}
          <a href={href(`${matchPath(match.id)}/game.pdn`)} download>
            {t.analysis.download}
          </a>
          {match.result && (
            <a id="save" href={href("/s/new", { match: match.id })} rel="nofollow">
              {t.analysis.saveToStudy}
            </a>
          )}
          <EmbedField address={`/embed${matchPath(match.id)}`} />
          <PieceList position={game.position} playing={past || !match.result} />
        </Fold>
        {you ? (
          <SeatFold {...props} you={you} />
        ) : (
          <Fold id="board-settings" title={t.site.boardSettings}>
            <BoardSettings back={linkIn(props)} />
          </Fold>
        )}
      </div>
      {you && !match.result && <GiveUp {...props} you={you} />}
    </Panel>
  );
};

/** A link to a page that asks or explains. One that has no use now keeps its place. */
const Action: FC<{ readonly href: string; readonly label: string; readonly enabled: boolean }> = ({
  href,
  label,
  enabled,
}) => (
  <>
    {enabled ? (
      <ButtonLink href={href} label={label} />
    ) : (
      <button type="button" disabled>
        {label}
      </button>
    )}{" "}
  </>
);

const Offers: FC<SeatProps> = (props) => {
  const words = useViewer().t.match;
  const { match, summary, you } = props;
  const { opponent } = match.terms;
  const playing = summary.status === "playing";
  const mayAsk = playing && takebackPly(match, you.side) !== null && !hasOffer(match, "takeback", you.side);
  return (
    <>
      <Action
        href={linkIn(props, "/draw")}
        label={opponent === "self" ? words.agreeDraw : words.ask.draw}
        enabled={playing && !hasOffer(match, "draw", you.side)}
      />
      {opponent === "friend" && (
        <ButtonForm id="takeback" {...offerTarget(props, "takeback")} disabled={!mayAsk}>
          {words.ask.takeback}
        </ButtonForm>
      )}
    </>
  );
};

/** What a slow game needs: a note, conditional moves, and time. */
const PlanningFold: FC<SeatProps> = (props) => {
  const { t, viewer } = useViewer();
  const words = t.match;
  const { match, options, you } = props;
  const slow = match.terms.opponent === "friend" && !match.result;
  const theirTurn = turnOf(match) !== you.side;
  return (
    <Fold id="own-note" title={slow ? words.planning : words.note.title} open={options.panel === "note"}>
      <NoteForm {...props} />
      {slow && (
        <div class="actions">
          <Action
            href={linkIn(props, "/plans")}
            label={words.plans.link(you.plans.length)}
            enabled={theirTurn}
          />
          <Action href={linkIn(props, "/holiday")} label={t.holiday.link} enabled />
          {match.terms.daysPerMove !== null && (
            <ButtonForm
              id="extend"
              {...targetIn(props, "/extend", { version: match.version, panel: "note" })}
              disabled={!match.clock || !theirTurn}
            >
              {words.giveTime}
            </ButtonForm>
          )}
        </div>
      )}
      {slow && match.joined && theirTurn && options.othersWait && (
        <Fold id="tell" title={words.tell(match.names[turnOf(match)])}>
          <ShareLinks url={viewer.origin + matchPath(match.id)} text={words.tellText} copy />
        </Fold>
      )}
    </Fold>
  );
};

/** It comes last and apart, and its page asks first. */
const GiveUp: FC<SeatProps> = (props) => {
  const { resignAs, confirmations } = useViewer().t.match;
  const { match, summary, you } = props;
  if (summary.status === "waiting")
    return (
      <a class="quiet" href={linkIn(props, "/cancel")}>
        {confirmations.cancel.link}
      </a>
    );
  return (
    <a class="quiet" href={linkIn(props, "/resign")}>
      {match.terms.opponent === "self" ? resignAs(you.side) : confirmations.resign.link}
    </a>
  );
};
