import type { FC } from "hono/jsx";
import { playPath, tournamentPath } from "../../../ui/addresses.ts";
import { ASSETS, BUILD } from "../../../ui/assets.ts";
import { ButtonLink, Live, Notice } from "../../../ui/controls.tsx";
import { EmbedLayout } from "../../../ui/embed.tsx";
import { fullTitle, Layout } from "../../../ui/layout.tsx";
import { QrCode } from "../../../ui/share.tsx";
import { timeSince } from "../../../ui/time.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { Clock, GameCard } from "../../match/widgets/card.tsx";
import { type TournamentView, winnersOf } from "../domain/view.ts";
import type { PageProps, TournamentProps } from "../formats.ts";
import { type Texts, useViewer } from "../texts.ts";
import { Folds, TermsText } from "./folds.tsx";
import { entrantName, pathWithin } from "./links.ts";
import { NextStep } from "./next-step.tsx";
import { Table } from "./table.tsx";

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
      <TournamentFragment {...props} />
    </Layout>
  );
};

export const TournamentEmbed: FC<PageProps> = (props) => (
  <EmbedLayout title={props.tournament.terms.name} source={useViewer().href(pathWithin(props))}>
    <TournamentFragment {...props} />
  </EmbedLayout>
);

/** What the page includes, and what its socket pushes. */
export const TournamentFragment: FC<PageProps> = (props) => {
  const { t, href } = useViewer();
  const { tournament, options, boards } = props;
  const { id, status, terms, season, endsAt, timeUp, now } = tournament;
  const { embedded } = options;
  const words = t.tournament;
  const { title, icon } = tabOf(props);
  const path = embedded ? `/embed${tournamentPath(id)}` : pathWithin(props);
  // A push would take away a refusal before it was read.
  const data = {
    url: !options.fault && href(path),
    socket: !options.fault && href(`${path}/socket`),
    revision: boards.revision,
    title: fullTitle(title),
    icon,
  };
  return (
    <Live id="tournament" class={`tournament ${status}`} data={data}>
      <div class="heading">
        {!embedded && <h1>{terms.name}</h1>}
        {season.length > 1 && <p class="aside">{words.season.edition(season.indexOf(id) + 1)}</p>}
        {status === "playing" && endsAt !== null && !timeUp && (
          <p id="time-left">
            <Clock deadline={endsAt} now={now} exact />
          </p>
        )}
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
          <Table {...props} />
          <Changes {...props} />
        </div>
      )}
      <LeadingBoards {...props} />
      {!embedded && <Folds {...props} />}
      {status !== "over" && (
        <noscript>
          <ButtonLink href={href(path)} label={t.site.reload} />
        </noscript>
      )}
    </Live>
  );
};

export const LeadingBoards: FC<PageProps> = (props) => (
  <Games
    {...props}
    id="live-games"
    title={useViewer().t.tournament.beingPlayed}
    summaries={props.boards.others}
  />
);

interface GamesProps extends TournamentProps {
  readonly id: string;
  readonly title: string;
  readonly summaries: readonly Summary[];
}

/** It is there even when it is empty, for a push to fill. */
const Games: FC<GamesProps> = ({ tournament, options: { key, embedded = false }, id, title, summaries }) => (
  <div id={id} class="boards stack" data-build={BUILD}>
    {summaries.length > 0 && (
      <>
        <h2>{title}</h2>
        <ul>
          {summaries.map((summary) => (
            <GameCard
              summary={summary}
              now={tournament.now}
              within={{ path: playPath(summary.id, summary.you && key), embedded }}
            />
          ))}
        </ul>
      </>
    )}
  </div>
);

function headlineOf(t: Texts, tournament: TournamentView): string {
  const { status, standings, games, toCome, endedEarly, round, rounds, timeUp, terms } = tournament;
  const words = t.tournament;
  if (status === "open") return words.entered(standings.length);
  if (status === "over") {
    const winners = words.won(winnersOf(tournament).map((entrant) => entrantName(t, tournament, entrant)));
    const short = endedEarly ? words.endedEarly : round !== rounds && words.noMoreRounds;
    return short ? `${winners} ${short}` : winners;
  }
  const counted = games.filter((game) => round === null || game.round === round);
  const finished = counted.filter(({ result }) => result).length;
  if (terms.format === "arena")
    return timeUp ? words.timeUp(counted.length - finished) : words.gamesPlayed(finished);
  const progress = words.progress(finished, counted.length + toCome);
  return round && rounds ? `${words.inRound(round, rounds)} ${progress}` : progress;
}

/** Before the start: the code for the wall, and who has entered. */
const Lobby: FC<TournamentProps> = (props) => {
  const { t } = useViewer();
  const { tournament } = props;
  return (
    <>
      <div id="entrants" class="stack">
        <TermsText {...props} />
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
      <Poster {...props} />
    </>
  );
};

const Poster: FC<TournamentProps> = ({ tournament }) => {
  const { t, viewer } = useViewer();
  const url = viewer.origin + tournamentPath(tournament.id);
  return (
    <figure id="poster" class="stack">
      <QrCode url={url} />
      <figcaption>
        {t.tournament.scan} <span class="aside">{url}</span>
      </figcaption>
    </figure>
  );
};

/** What everyone should know was done: who left, and whose link the organiser replaced. */
const Changes: FC<TournamentProps> = ({ tournament }) => {
  const { t } = useViewer();
  const lines = tournament.standings.flatMap(({ entrant }) => {
    const { withdrawn, reissues = 0, reissuedAt = null } = tournament.entrants[entrant] ?? {};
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
