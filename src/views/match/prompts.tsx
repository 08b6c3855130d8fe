import type { FC } from "hono/jsx";
import { scoreOf } from "../../match/create.ts";
import { type Offer, turnOf } from "../../match/state.ts";
import type { Summary } from "../../match/summary.ts";
import { occurrencesOf, QUIET_PLY_LIMIT } from "../../rules/outcome.ts";
import { opposite } from "../../rules/position.ts";
import { matchPath, playPath } from "../addresses.ts";
import { ButtonForm, Fold } from "../controls.tsx";
import { nameOf, scorerOf, whoIs } from "../describe.ts";
import { QrCode } from "../share.tsx";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";
import { linkIn, offerTarget } from "./routes.ts";

interface Props {
  readonly scene: Scene;
  readonly summary: Summary;
}

/** The count towards a draw is shown for its last twenty moves. */
const QUIET_WARNING = QUIET_PLY_LIMIT / 2;

/** What asks for attention, straight under the board. */
export const Prompts: FC<Props> = ({ scene, summary }) => {
  const { t, viewer, href } = useViewer();
  const { match, you, look } = scene;
  const { game, terms, result } = match;
  const counting = terms.draws === "tournament" && !result;
  const lost = match.you?.plansLost;
  const message = (scene.match.you?.messages ?? []).at(-1);
  const unanswered = you && message?.by === opposite(you) && message.ply >= game.ply - 1;
  const score = scoreOf(match);
  const hasMoved = you !== null && turnOf(match) !== you && match.version > 0;
  return (
    <>
      <div id="prompts" class="stack" aria-live="polite">
        {look.hint && terms.opponent === "computer" && <p class="note">{t.match.hintIs(look.hint)}</p>}
        {lost && <p class="note">{t.match.plansLost[lost]}</p>}
        {unanswered && (
          <p id={`said-${message.at}`} class="message">
            <b>{nameOf(t, summary, message.by)}:</b> <bdi>{message.text}</bdi>
          </p>
        )}
        {counting && occurrencesOf(game) === 2 && <p class="note">{t.match.repeated}</p>}
      </div>
      {counting && game.quiet >= QUIET_WARNING && (
        <p class="note">{t.match.quiet(game.quiet >> 1, QUIET_PLY_LIMIT / 2)}</p>
      )}
      {match.offers.map((offer) => (
        <StandingOffer scene={scene} summary={summary} offer={offer} />
      ))}
      {result && <Afterwards scene={scene} summary={summary} />}
      {(terms.series || match.rematch) && (
        <p class="aside">
          {t.match.score(scorerOf(t, summary, "red"), scorerOf(t, summary, "black"), score)}{" "}
          {terms.series && <a href={href(matchPath(terms.series.previousId))}>{t.match.previous}</a>}
        </p>
      )}
      {!result && (summary.status === "waiting" || turnOf(match) !== you) && (
        <noscript>
          <a class="button" href={linkIn(scene)}>
            {t.match.reload}
          </a>
        </noscript>
      )}
      {hasMoved && scene.key === null && summary.status === "playing" && (
        <a id="next" class="button" href={href("/next")}>
          {t.match.next}
        </a>
      )}
      {you && summary.status === "waiting" && (
        <Fold id="qr" title={t.match.showQr}>
          <QrCode url={viewer.origin + matchPath(match.id)} />
        </Fold>
      )}
    </>
  );
};

const StandingOffer: FC<Props & { readonly offer: Offer }> = ({ scene, summary, offer: { kind, by } }) => {
  const { t } = useViewer();
  const {
    you,
    match: { news },
  } = scene;
  // The status line is saying the same, and the buttons need the room.
  const isNews = news?.type === "offered" && news.kind === kind && news.side === by;
  if (isNews && !you) return null;
  return (
    <div id={`offer-${kind}-${by}`} class="card offer">
      <p class={isNews ? "unseen" : undefined}>{t.match.offered(whoIs(summary, by), kind)}</p>
      {you === opposite(by) && (
        <ButtonForm {...offerTarget(scene, kind, "/accept")} primary>
          {t.match.accept[kind]}
        </ButtonForm>
      )}
      {you && (
        <ButtonForm {...offerTarget(scene, kind, "/dismiss", by)}>
          {you === by ? t.match.withdraw : t.match.decline}
        </ButtonForm>
      )}
    </div>
  );
};

const Afterwards: FC<Props> = ({ scene }) => {
  const { t, href } = useViewer();
  const { match, you, key } = scene;
  const contested = match.joined || match.terms.opponent !== "friend";
  return (
    <div id="afterwards" class="row">
      {match.rematch?.opened && (
        <a class="button primary" href={href(playPath(match.rematch.id, key))}>
          {t.match.toRematch}
        </a>
      )}{" "}
      {you && contested && !match.rematch && match.offers.length === 0 && (
        <ButtonForm {...offerTarget(scene, "rematch")} primary>
          {t.match.ask.rematch}
        </ButtonForm>
      )}
      {match.game.ply > 0 && (
        <a class="button" href={linkIn(scene, "/review")} rel="nofollow">
          {t.study.review}
        </a>
      )}{" "}
      <a class="button" href={href("/")}>
        {t.match.newMatch}
      </a>
    </div>
  );
};
