import type { Child, FC } from "hono/jsx";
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
import type { OwnSeat } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { describeScore } from "../widgets/describe.ts";
import { TermsList } from "./invitation.tsx";
import { bottomOf, linkIn, offerTarget, targetIn, tournamentLink } from "./links.ts";
import { NoteFold, SeatFold } from "./seat-panel.tsx";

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
  const waiting = you && match.joined && !match.result && turnOf(match) !== you.side;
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
          {you && !match.result && <Actions {...props} you={you} />}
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
        {you && <NoteFold {...props} you={you} />}
        {you && <SeatFold {...props} you={you} />}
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
        </Fold>
        <Fold id="board-settings" title={t.site.boardSettings}>
          <BoardSettings back={linkIn(props)} />
        </Fold>
        <PieceList position={game.position} playing={past || !match.result} />
        {waiting && options.othersWait && (
          <Fold id="tell" title={t.match.tell(match.names[turnOf(match)])}>
            <ShareLinks url={options.viewer.origin + matchPath(match.id)} text={t.match.tellText} copy />
          </Fold>
        )}
      </div>
    </Panel>
  );
};

/** What a player can do besides move. Each keeps its place through a match, and what ends it asks first. */
const Actions: FC<MatchProps & { readonly you: OwnSeat }> = (props) => {
  const { t } = useViewer();
  const words = t.match;
  const { match, summary, you } = props;
  const { opponent, daysPerMove } = match.terms;
  const playing = summary.status === "playing";
  const theirTurn = turnOf(match) !== you.side;
  const link = (page: string, label: string, enabled = true): Child => (
    <>
      {enabled ? (
        <ButtonLink href={linkIn(props, page)} label={label} />
      ) : (
        <button type="button" disabled>
          {label}
        </button>
      )}{" "}
    </>
  );
  const resign = opponent === "self" ? words.resignAs(you.side) : words.confirmations.resign.link;
  const mayAsk = playing && takebackPly(match, you.side) !== null && !hasOffer(match, "takeback", you.side);
  return (
    <>
      {link(
        "/draw",
        opponent === "self" ? words.agreeDraw : words.ask.draw,
        playing && !hasOffer(match, "draw", you.side),
      )}
      {playing ? link("/resign", resign) : link("/cancel", words.confirmations.cancel.link)}
      {opponent === "friend" && (
        <>
          <ButtonForm id="takeback" {...offerTarget(props, "takeback")} disabled={!mayAsk}>
            {words.ask.takeback}
          </ButtonForm>
          {link("/plans", words.plans.link(you.plans.length), theirTurn)}
        </>
      )}
      {opponent === "friend" && link("/holiday", t.holiday.link)}
      {opponent === "friend" && daysPerMove !== null && (
        <ButtonForm
          id="extend"
          {...targetIn(props, "/extend", { version: match.version })}
          disabled={!match.clock || !theirTurn}
        >
          {words.giveTime}
        </ButtonForm>
      )}
    </>
  );
};
