import type { Child, FC } from "hono/jsx";
import { occurrencesOf, QUIET_PLY_LIMIT } from "../../../checkers/rules/outcome.ts";
import { opposite, type Side } from "../../../checkers/rules/position.ts";
import { playPath } from "../../../ui/addresses.ts";
import { ButtonForm, ButtonLink, LiveLink } from "../../../ui/controls.tsx";
import { ICONS } from "../../../ui/icons.ts";
import { AlertMe } from "../../alerts/widgets/controls.tsx";
import { goalNote, tryAgain } from "../../learn/widgets/goal.tsx";
import { takebackPly } from "../domain/offers.ts";
import { drawnPlies, hasOffer, turnOf } from "../domain/state.ts";
import { isAskedToJoin } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { nameOf } from "../widgets/describe.ts";
import { Invite, JoinForm, Refusals, Tell } from "./invitation.tsx";
import { linkIn, offerTarget, targetIn, tournamentLink } from "./links.ts";
import { LostSeat, returnNote } from "./returning.tsx";
import { NoteReminder, SaveLink } from "./seat-panel.tsx";

/** The row under the board, with the one thing to do now. Each control has an id, so that a morph can't turn it into another. */
export const NextStep: FC<MatchProps & { readonly past: boolean }> = (props) => {
  const { t } = useViewer();
  const { match, summary, past } = props;
  const { you, terms } = match;
  const step = (): Child => {
    if (past)
      return (
        <LiveLink id="present" class="button primary" href={linkIn(props)}>
          {t.match.backToPresent}
        </LiveLink>
      );
    if (match.result) return <Afterwards {...props} />;
    if (isAskedToJoin(match) && (you || !match.invitation)) return <JoinForm {...props} />;
    if (!you) return <Reload {...props} />;
    if (terms.opponent !== "friend") return <Alone {...props} side={you.side} />;
    if (summary.status === "waiting" || turnOf(match) !== you.side) return <Waiting {...props} />;
    // A move can wait, and the other matches must not wait behind it.
    return props.options.othersWait && !summary.unread && <NextMatch {...props} look="quiet" />;
  };
  const message = you?.messages.findLast(({ unread }) => unread);
  return (
    <>
      <div id="next-step" class="next-step">
        {step()}
      </div>
      <p id="latest" class="latest" aria-live="polite">
        {message && (
          <a id={`said-${message.index}`} href={linkIn(props, "", { panel: "chat" })} data-opens="chat">
            <span class="bubble">
              <b>{nameOf(t, summary, message.by)}:</b> <bdi>{message.text}</bdi>
            </span>{" "}
            <u>{t.match.reply}</u>
          </a>
        )}
      </p>
    </>
  );
};

const Reload: FC<MatchProps> = (props) => (
  <noscript>
    <ButtonLink href={linkIn(props)} label={useViewer().t.site.reload} />
  </noscript>
);

const NextMatch: FC<MatchProps & { readonly look: string }> = ({ match, look }) => {
  const { t, href } = useViewer();
  return (
    <a id="next" class={look} href={href("/next", { after: match.id })}>
      {t.match.next}
    </a>
  );
};

const Waiting: FC<MatchProps> = (props) => {
  const { match, options } = props;
  if (match.terms.tournament?.inRoom) return <Reload {...props} />;
  return (
    <>
      {" "}
      {!match.joined && !match.invitation ? (
        <Invite {...props} />
      ) : options.othersWait ? (
        <NextMatch {...props} look="button primary" />
      ) : (
        <Tell {...props} />
      )}
      {options.key === null && <AlertMe match={match.id} />}
      <Reload {...props} />
    </>
  );
};

/** Against the computer, or on one device. The buttons stay in place when they can do nothing. */
const Alone: FC<MatchProps & { readonly side: Side }> = (props) => {
  const { t } = useViewer();
  const { match, side } = props;
  const computer = match.terms.opponent === "computer";
  const undoable = takebackPly(match, computer ? side : opposite(side)) !== null;
  return (
    <>
      {computer && (
        <ButtonForm id="hint" {...targetIn(props, "/hint")}>
          {ICONS.hint} {t.match.hint}
        </ButtonForm>
      )}
      <ButtonForm id="undo" {...offerTarget(props, "takeback")} disabled={!undoable}>
        {ICONS.undo} {t.site.undo}
      </ButtonForm>
    </>
  );
};

const Afterwards: FC<MatchProps> = (props) => {
  const { t, href } = useViewer();
  const { match, summary, options } = props;
  const { you } = match;
  const link = (id: string, to: string, label: string, primary = true): Child => (
    <a
      data-onward={id === "to-rematch" || undefined}
      data-awaiting={id === "awaiting-rematch" || undefined}
      id={id}
      class={primary ? "button primary" : "button"}
      href={to}
    >
      {label}
    </a>
  );
  const onward = (): Child => {
    const { tournament } = summary;
    if (tournament)
      return (
        <>
          {you &&
            !options.othersWait &&
            link("next-game", tournamentLink(props, tournament.id, "/next"), t.match.inTournament.next)}{" "}
          {link("to-tournament", tournamentLink(props, tournament.id), t.match.inTournament.back, !you)}
        </>
      );
    const again = tryAgain(match);
    if (again) return again;
    if (summary.rematchId)
      return link("to-rematch", href(playPath(summary.rematchId, options.key)), t.match.toRematch);
    if (!you || match.result?.reason === "cancelled")
      return link("new-match", href("/"), t.match.newMatch, you !== null);
    if (match.rematch || hasOffer(match, "rematch", you.side))
      return link("awaiting-rematch", linkIn(props, "/rematch"), t.match.checkRematch, false);
    // Two offers are an agreement, so one button offers and accepts.
    return (
      <ButtonForm id="rematch" {...offerTarget(props, "rematch")} primary>
        {match.offers.length > 0 ? t.match.accept.rematch : t.match.ask.rematch}
      </ButtonForm>
    );
  };
  return (
    <>
      {you && options.othersWait && <NextMatch {...props} look="button" />} {onward()}{" "}
      {match.game.ply > drawnPlies(match) && (
        <a id="review" class="button" href={linkIn(props, "/review")} rel="nofollow">
          {ICONS.search} {t.analysis.review}
        </a>
      )}
    </>
  );
};

/** The count towards a draw is shown for its last twenty moves. */
const QUIET_WARNING = QUIET_PLY_LIMIT / 2;
/** The prompt to save the personal link goes by itself once each side has made two moves. */
const PROMPT_UNTIL_VERSION = 4;

/** One line, for the most pressing of the things that can wait. */
export const NoteLine: FC<MatchProps> = (props) => {
  const {
    t: { match: words },
    viewer,
  } = useViewer();
  const { match, options } = props;
  const { you, game, terms, result } = match;
  const safe = options.key === null ? viewer.settings.linkSaved || viewer.email === "on" : you?.linkSaved;
  const counting = terms.draws === "tournament" && !result;
  const prompted =
    terms.opponent === "friend" && !match.invitation && !result && match.version < PROMPT_UNTIL_VERSION;
  const note =
    (match.invitation && isAskedToJoin(match) && <Refusals {...props} />) ||
    returnNote(props) ||
    (you?.plansLost && words.plansLost[you.plansLost]) ||
    (counting && occurrencesOf(game) === 2 && words.repeated) ||
    (counting && game.quiet >= QUIET_WARNING && words.quiet(Math.ceil((QUIET_PLY_LIMIT - game.quiet) / 2))) ||
    (you?.note && !result && <NoteReminder {...props} you={you} />) ||
    goalNote(match) ||
    (prompted && you && !safe && <SaveLink {...props} you={you} />);
  return (
    <div id="note" class="note-line" aria-live="polite">
      {note || (!you && result?.reason !== "cancelled" && <LostSeat {...props} />)}
    </div>
  );
};
