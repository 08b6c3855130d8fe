import type { FC } from "hono/jsx";
import { type Game, moveNumberOf } from "../../../checkers/rules/game.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { Status } from "../../../ui/board/layout.tsx";
import { ButtonForm, ButtonLink, Notice } from "../../../ui/controls.tsx";
import { type Standing, sentence, withStop } from "../../../ui/game/describe.ts";
import { drawnPlies, type Offer, turnOf } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import type { MatchView } from "../domain/view.ts";
import { isAskedToJoin } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { type Texts, useViewer } from "../texts.ts";
import { describeEnding, describeMatch, describeScore, headlineOf, whoIs } from "../widgets/describe.ts";
import { linkIn, offerTarget, targetIn } from "./links.ts";

/** The band above the board: how the match stands, and the answers to an offer. No other control is ever here. */
export const Lead: FC<MatchProps & { readonly game: Game }> = (props) => {
  const { t } = useViewer();
  const { match, summary, options, game } = props;
  const side = match.you?.side;
  const offer = offerShown(match);
  const won = match.result?.winner && (match.result.winner === side || match.terms.opponent === "self");
  const present = game === match.game;
  const toAct =
    side &&
    !isAskedToJoin(match) &&
    ((!match.result && turnOf(match) === side) || offer?.by === opposite(side));
  const tone = won ? "won" : toAct ? "turn" : undefined;
  const standing = present ? standingOf(t, props) : lookingBack(t, props, game);
  return (
    <div id="lead" class="lead">
      <Status
        {...(offer ? withOffer(t, summary, standing, offer, present) : standing)}
        names={Object.values(summary.names)}
        tone={tone}
      />
      {offer && side && <Answers {...props} offer={offer} own={offer.by === side} />}
      <Notice fault={options.fault} />
    </div>
  );
};

/** There is room for one. The opponent's come first, and of those a takeback, which a move would void. */
function offerShown({ offers, you }: MatchView): Offer | undefined {
  const theirs = offers.filter(({ by }) => by !== you?.side);
  return theirs.find(({ kind }) => kind === "takeback") ?? theirs[0] ?? offers.at(-1);
}

/** Beside its buttons there is room for the offer, and for why the game ended or a jump that is due. A screen reader hears all. */
function withOffer(
  t: Texts,
  summary: Summary,
  { headline, sentences }: Standing,
  { by, kind }: Offer,
  present: boolean,
): Standing {
  const offer = t.match.offered(whoIs(summary, by), kind);
  const { result, you, jumpers } = summary;
  const vital = result
    ? describeEnding(t, summary, result)
    : you && t.game.mustJump(whoIs(summary, you), jumpers);
  const rest = sentences.flatMap((each) =>
    each.full === offer ? [] : present && each.full === vital ? each : sentence(each.full, ""),
  );
  return { headline, sentences: [...rest, sentence(offer)] };
}

function standingOf(t: Texts, { match, summary, options }: MatchProps): Standing {
  const { headline, sentences } = describeMatch(t, summary);
  const { terms, you, result } = match;
  if (you && (options.done === "erased" || options.done === "blocked"))
    return { headline, sentences: [sentence(t.match.done[options.done])] };
  if (summary.status === "waiting") {
    if (!you || isAskedToJoin(match)) return { headline, sentences: [] };
    if (match.invitation) {
      const { headStart } = terms;
      const sent = sentence(t.match.again.sent(match.names[opposite(you.side)]));
      const lead = headStart && t.match.terms.headStart(whoIs(summary, headStart.side), headStart.men);
      return { headline, sentences: lead ? [sent, sentence(lead)] : [sent] };
    }
    if (!summary.lastMove && turnOf(match) === you.side)
      return {
        headline,
        sentences: [sentence(t.match.inviteHint)],
      };
  }
  if (options.hint && terms.opponent === "computer" && you && !result)
    return { headline, sentences: [sentence(t.match.hintIs(options.hint), t.match.hintIs(null))] };
  const scored = terms.series && (result || match.version === 0);
  return {
    headline,
    sentences: scored ? [...sentences, sentence(describeScore(t, match, summary))] : sentences,
  };
}

function lookingBack(t: Texts, { match, summary }: MatchProps, { last, ply }: Game): Standing {
  const number = last && moveNumberOf(last.before);
  const place = sentence(t.match.atMove(number, last?.text ?? ""), t.match.atMove(number, ""));
  const drawn = ply > 0 && ply <= drawnPlies(match) ? [sentence(t.game.drawnOpening)] : [];
  return {
    headline: t.match.lookingBack,
    sentences: [place, ...drawn, sentence(withStop(headlineOf(t, summary)))],
  };
}

const Answers: FC<MatchProps & { readonly offer: Offer; readonly own: boolean }> = (props) => {
  const { match: words } = useViewer().t;
  const { kind, by } = props.offer;
  const theirs = !props.own;
  return (
    <div id={`offer-${kind}-${by}`} class="answers guarded">
      {/* A draw ends the game, so a page asks first. A rematch is accepted where it is offered. */}
      {theirs && kind === "draw" && (
        <ButtonLink href={linkIn(props, "/draw")} label={words.accept.draw} primary />
      )}
      {theirs && kind === "takeback" && (
        <ButtonForm {...offerTarget(props, kind, "/accept")} primary>
          {words.accept.takeback}
        </ButtonForm>
      )}
      <ButtonForm {...targetIn(props, `/offers/${kind}/dismiss`, { by })}>
        {theirs ? words.decline : words.withdraw}
      </ButtonForm>
    </div>
  );
};
