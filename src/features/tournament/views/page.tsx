import type { Child, FC } from "hono/jsx";
import { MINUTE } from "../../../base/duration.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { playPath, tournamentPath } from "../../../ui/addresses.ts";
import { ASSETS, BUILD } from "../../../ui/assets.ts";
import { ButtonForm, ButtonLink, Fold, Form, Live, Notice } from "../../../ui/controls.tsx";
import { EmbedField, EmbedLayout } from "../../../ui/embed.tsx";
import { NAME_INPUT, TextField } from "../../../ui/fields.tsx";
import { fullTitle, Layout } from "../../../ui/layout.tsx";
import { CopyField, QrCode, ShareLinks } from "../../../ui/share.tsx";
import { timeSince } from "../../../ui/time.ts";
import { PushSlot } from "../../alerts/widgets/controls.tsx";
import type { Summary } from "../../match/domain/summary.ts";
import { GameCard } from "../../match/widgets/card.tsx";
import { describeTerms } from "../../match/widgets/terms.tsx";
import { TOURNAMENT_LIMITS } from "../domain/state.ts";
import { type TournamentView, winnersOf } from "../domain/view.ts";
import { type Boards, LIVELY, type TournamentProps } from "../formats.ts";
import { type Texts, useViewer } from "../texts.ts";
import { entrantName, pathWithin, personalUrl } from "./links.ts";
import { ReturnQuestions } from "./questions.tsx";
import { Crosstable } from "./table.tsx";

interface PageProps extends TournamentProps {
  readonly boards: Boards;
}

/** Differs whenever the page would: with the tournament, a board, the build or the minute. */
export function stampOf({ revision, now }: TournamentView, { own, others }: Boards): string {
  const boards = [...own, ...others].map(
    ({ version, waitsOnYou, result }) => `${version}${waitsOnYou ? "w" : ""}${result ? "r" : ""}`,
  );
  return [BUILD, Math.floor(now / MINUTE), revision, ...boards].join("-");
}

function headlineOf(t: Texts, tournament: TournamentView): string {
  const { status, entrants, games, remaining, endedEarly } = tournament;
  const words = t.tournament;
  if (status === "open") return words.entered(entrants.length);
  const finished = games.filter(({ result }) => result).length;
  if (status === "playing") return words.progress(finished, finished + remaining);
  const winners = winnersOf(tournament).map((entrant) => entrantName(t, tournament, entrant));
  return `${words.won(winners)}${endedEarly ? ` ${words.endedEarly}` : ""}`;
}

function tabOf({ tournament, boards }: PageProps): { title: string; icon: string } {
  const waits = boards.own.some(({ waitsOnYou }) => waitsOnYou);
  return {
    title: `${waits ? "● " : ""}${tournament.terms.name}`,
    icon: ASSETS[waits ? "icon-turn.svg" : "icon.svg"],
  };
}

export const TournamentPage: FC<PageProps> = (props) => {
  const { t, viewer } = useViewer();
  const { id, terms } = props.tournament;
  const preview = {
    url: viewer.origin + tournamentPath(id),
    title: t.tournament.previewTitle(terms.name),
    description: headlineOf(t, props.tournament),
    image: `${viewer.origin}/board.png`,
  };
  return (
    <Layout {...tabOf(props)} url={pathWithin(props)} preview={preview} volatile>
      <TournamentFragment {...props} embedded={false} />
    </Layout>
  );
};

export const TournamentEmbed: FC<PageProps> = (props) => (
  <EmbedLayout title={props.tournament.terms.name} source={useViewer().href(pathWithin(props))}>
    <TournamentFragment {...props} embedded />
  </EmbedLayout>
);

/** What the page includes, and what it gets when it polls. */
export const TournamentFragment: FC<PageProps & { readonly embedded: boolean }> = (props) => {
  const { t } = useViewer();
  const { tournament, options, boards, embedded } = props;
  const { status, revision, terms } = tournament;
  const words = t.tournament;
  const { title, icon } = tabOf(props);
  return (
    <Live id="tournament" class={`tournament ${status}`} data={{ revision, title: fullTitle(title), icon }}>
      <div class="heading">
        {!embedded && <h1>{terms.name}</h1>}
        <p id="headline" role="status" class={status === "over" ? "note" : undefined}>
          {headlineOf(t, tournament)}
        </p>
      </div>
      <Notice fault={options.fault} />
      {!embedded && <NextStep {...props} />}
      <Games {...props} id="own-games" title={words.yourGames} summaries={boards.own} />
      {status === "open" ? (
        <Lobby {...props} />
      ) : (
        <div id="table" class="stack">
          <h2 id="standings">{words.standings}</h2>
          <Crosstable {...props} />
          <p class="aside">{words.legend}</p>
          <Changes {...props} />
        </div>
      )}
      <Games {...props} id="live-games" title={words.beingPlayed} summaries={boards.others} />
      {!embedded && <Folds {...props} />}
      {/* A poll would take away a refusal before it was read. */}
      {status !== "over" && !options.fault && <Poll {...props} />}
    </Live>
  );
};

/** The seconds between polls, while something has changed lately and once nothing has. */
const POLL = { lively: 5, quiet: 30 };

/** A move tells the tournament nothing, so the page asks. The script skips the polls of a hidden tab. */
const Poll: FC<PageProps & { readonly embedded: boolean }> = (props) => {
  const { t, href } = useViewer();
  const { tournament, boards, embedded } = props;
  const lively = [tournament, ...boards.own, ...boards.others].some(
    ({ changedAt }) => tournament.now - changedAt < LIVELY,
  );
  const path = embedded ? `/embed${tournamentPath(tournament.id)}` : pathWithin(props);
  return (
    <div
      id="poll"
      hx-get={href(path, { seen: stampOf(tournament, boards) })}
      hx-trigger={`every ${lively ? POLL.lively : POLL.quiet}s`}
      hx-sync="drop"
    >
      <noscript>
        <ButtonLink href={href(path)} label={t.site.reload} />
      </noscript>
    </div>
  );
};

/** What the reader can do or must know now: enter, start, or wait. */
const NextStep: FC<PageProps> = (props) => {
  const { t, viewer, href } = useViewer();
  const { tournament, options, boards } = props;
  const { status, you, organiserKey, entrants, standings, terms } = tournament;
  const words = t.tournament;
  const own = (): Child => {
    if (!you) return null;
    if (status === "open") return words.youAreIn(entrantName(t, tournament, you.entrant));
    if (entrants[you.entrant]?.withdrawn) return words.youLeft;
    if (status === "over" || boards.own.length > 0) return null;
    const met = standings.find(({ entrant }) => entrant === you.entrant)?.against.flat().length;
    return met === (entrants.length - 1) * terms.games ? words.youAreDone : words.youWait;
  };
  const news = own();
  return (
    <div id="steps" class="stack">
      <ReturnQuestions {...props} />
      {status === "open" && !you && entrants.length < TOURNAMENT_LIMITS.entrants && (
        // With the key, a double tap takes one place in a browser that turns out to refuse cookies.
        <Form id="enter" action={pathWithin(props, "/enter")} fields={{ key: randomToken() }}>
          <TextField
            id="name"
            label={organiserKey ? words.playToo : t.site.name}
            button={words.enter}
            value={options.draft?.name ?? viewer.settings.name ?? undefined}
            required
            {...NAME_INPUT}
          />
        </Form>
      )}
      {news && (
        <p id="your-place" class="note">
          {news}
        </p>
      )}
      {you && status === "open" && options.key === null && <PushSlot once />}
      {organiserKey && (
        <div id="organiser" class="row">
          {status === "open" && (
            <ButtonForm
              id="start"
              action={pathWithin(props, "/start")}
              primary
              disabled={entrants.length < TOURNAMENT_LIMITS.fewestEntrants}
            >
              {words.start}
            </ButtonForm>
          )}{" "}
          <ButtonLink
            id="manage"
            href={href(pathWithin(props, "/manage"))}
            label={status === "open" ? words.addNames : words.manage.title}
          />
        </div>
      )}
    </div>
  );
};

interface GamesProps extends TournamentProps {
  readonly id: string;
  readonly title: string;
  readonly summaries: readonly Summary[];
  readonly embedded: boolean;
}

const Games: FC<GamesProps> = ({ tournament, options, id, title, summaries, embedded }) =>
  summaries.length === 0 ? null : (
    <div id={id} class="boards stack">
      <h2>{title}</h2>
      <ul>
        {summaries.map((summary) => (
          <GameCard
            summary={summary}
            now={tournament.now}
            within={{ path: playPath(summary.id, summary.you && options.key), embedded }}
          />
        ))}
      </ul>
    </div>
  );

/** Before the start: the code for the wall, and who has entered. */
const Lobby: FC<TournamentProps> = (props) => {
  const { t, viewer } = useViewer();
  const { tournament } = props;
  const url = viewer.origin + tournamentPath(tournament.id);
  return (
    <>
      <div id="entrants" class="stack">
        <Terms {...props} />
        {tournament.entrants.length > 0 && (
          <ol>
            {tournament.entrants.map((_, entrant) => (
              <li>
                <bdi>{entrantName(t, tournament, entrant)}</bdi>
              </li>
            ))}
          </ol>
        )}
        <Changes {...props} />
      </div>
      <figure id="poster" class="stack">
        <QrCode url={url} />
        <figcaption>
          {t.tournament.scan} <span class="aside">{url}</span>
        </figcaption>
      </figure>
    </>
  );
};

const Terms: FC<TournamentProps> = ({ tournament: { terms } }) => {
  const { t } = useViewer();
  const sentences = [
    t.tournament.format(terms.games, terms.atOnce),
    describeTerms(t.lang, terms),
    terms.opening === "three-move" && t.tournament.drawnOpenings,
  ];
  return <p>{sentences.filter(Boolean).join(" ")}</p>;
};

/** What everyone should know was done: who left, and whose link the organiser replaced. */
const Changes: FC<TournamentProps> = ({ tournament }) => {
  const { t } = useViewer();
  const lines = tournament.entrants.flatMap(({ withdrawn, reissues, reissuedAt }, entrant) => {
    const name = entrantName(t, tournament, entrant);
    return [
      withdrawn && t.tournament.withdrew(name),
      reissuedAt !== null &&
        t.tournament.reissued(name, reissues, timeSince(t.lang, tournament.now - reissuedAt)),
    ].filter(Boolean);
  });
  return lines.length === 0 ? null : (
    <ul id="changes" class="aside">
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
};

/** What is seldom needed. The private links are folded away, since the page may be on a projector. */
const Folds: FC<TournamentProps> = (props) => {
  const { t, viewer, href } = useViewer();
  const { tournament } = props;
  const { id, status, you, organiserKey, entrants } = tournament;
  const words = t.tournament;
  const path = tournamentPath(id);
  return (
    <div id="folds" class="folds">
      {you && (
        <Fold id="own-link" title={you.key ? words.saveLink : words.yourPlace}>
          {you.key && (
            <CopyField id="personal-link" label={t.site.personalLink} value={personalUrl(props, you.key)} />
          )}
          {you.key && <p class="aside">{t.site.entrantLinkOpens}</p>}
          {status !== "over" && !entrants[you.entrant]?.withdrawn && (
            <a href={href(pathWithin(props, `/entrants/${you.id}/withdraw`))}>
              {words.questions.withdraw.link}
            </a>
          )}
        </Fold>
      )}
      {organiserKey && (
        <Fold id="organiser-fold" title={words.saveOrganiserLink}>
          <CopyField
            id="organiser-link"
            label={words.organiserLink}
            value={personalUrl(props, organiserKey)}
          />
          <p class="aside">{words.organiserLinkOpens}</p>
          <a href={href(pathWithin(props, "/void"))}>{words.questions.void.link}</a>
        </Fold>
      )}
      <Fold id="share" title={t.site.share}>
        <CopyField id="public-link" label={words.publicLink} value={viewer.origin + path} />
        <ShareLinks url={viewer.origin + path} text={words.previewTitle(tournament.terms.name)} />
        <EmbedField address={`/embed${path}`} />
      </Fold>
      <Fold id="about" title={words.about}>
        {status !== "open" && <Terms {...props} />}
        <ul>
          {words.rules.map((rule) => (
            <li>{rule}</li>
          ))}
        </ul>
      </Fold>
      {tournament.games.length > 0 && (
        <Fold id="downloads" title={words.downloads}>
          <a href={href(`${path}/games.pdn`)} download>
            {words.pdn}
          </a>{" "}
          <a href={href(`${path}/table.csv`)} download>
            {words.csv}
          </a>
        </Fold>
      )}
    </div>
  );
};
