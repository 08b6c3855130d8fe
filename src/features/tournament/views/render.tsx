import type { Child } from "hono/jsx";
import { fail, ok, type Result } from "../../../base/result.ts";
import type { Reply } from "../../../platform/door.ts";
import type { Fault } from "../../../platform/faults.ts";
import { render } from "../../../ui/viewer.ts";
import { FORMATS } from "../domain/formats.ts";
import type { SeasonPart } from "../domain/season.ts";
import { sideIn } from "../domain/state.ts";
import type { TournamentView } from "../domain/view.ts";
import { partOf } from "../domain/view.ts";
import type {
  Boards,
  BoardsPage,
  GameVerdict,
  PlainFormat,
  PrivatePage,
  TournamentOptions,
  TournamentProps,
  TournamentProtocol,
} from "../formats.ts";
import { TEXTS } from "../texts.ts";
import { tableCsv } from "./files.ts";
import { tournamentJson } from "./json.ts";
import { ManagePage, SheetPage } from "./manage.tsx";
import { LeadingBoards, TournamentEmbed, TournamentFragment, TournamentPage } from "./page.tsx";
import { PreviewPage } from "./preview.tsx";
import { EndPage, ReissuePage, StrikePage, VoidPage, WithdrawPage } from "./questions.tsx";
import { ResultsPage, RulingPage } from "./rulings.tsx";
import { SeasonPage } from "./season.tsx";

// Draws each format from a `TournamentView`, and from nothing else.

export function renderBoards(
  tournament: TournamentView,
  boards: Boards,
  { options, part }: BoardsPage,
): string {
  const props = { tournament, options, boards };
  const Whole = options.embedded ? TournamentEmbed : TournamentPage;
  const Part = { whole: Whole, fragment: TournamentFragment, boards: LeadingBoards }[part];
  return draw(props, <Part {...props} />);
}

export function renderSeason(
  tournament: TournamentView,
  parts: readonly (SeasonPart | null)[],
  options: TournamentOptions,
): string {
  return draw({ tournament, options }, <SeasonPage {...{ tournament, options, parts }} />);
}

export function renderResults(
  tournament: TournamentView,
  verdicts: ReadonlyMap<number, GameVerdict>,
  options: TournamentOptions,
): Result<string, Fault> {
  if (tournament.organiserKey === null) return fail({ reason: "not_organiser" });
  return ok(draw({ tournament, options }, <ResultsPage {...{ tournament, options, verdicts }} />));
}

export function renderTournament(
  tournament: TournamentView,
  format: PlainFormat,
): Reply<TournamentProtocol, PlainFormat> {
  const { id, status, changedAt, terms, you, organiserKey, season, standings, entrants } = tournament;
  switch (format.type) {
    case "summary":
      return ok({
        id,
        status,
        changedAt,
        season,
        name: terms.name,
        yours: Boolean(you ?? organiserKey),
        organiser: organiserKey !== null,
        returnAsked: tournament.entrants.some(({ returnsAsked }) => returnsAsked.length > 0),
      });
    case "points":
      return ok(partOf(tournament));
    case "game": {
      const game = tournament.games.find(({ index }) => index === format.index);
      return game
        ? ok({ matchId: game.matchId, own: sideIn(game, you?.entrant ?? null) !== null })
        : fail({ reason: "no_such_game" });
    }
    case "names": {
      const entered = standings
        .flatMap(({ entrant }) => entrants[entrant] ?? [])
        .map(({ id, name }) => ({ id, name }));
      return organiserKey === null
        ? fail({ reason: "not_organiser" })
        : ok({ entered, limit: FORMATS[terms.format].mostEntrants });
    }
    case "csv":
      return ok(tableCsv(TEXTS[format.lang], tournament));
    case "json":
      return ok(JSON.stringify(tournamentJson(tournament, format.origin)));
  }
  const own = format.type === "withdraw" && format.about === you?.id;
  if (!own && organiserKey === null) return fail({ reason: "not_organiser" });
  const props = { tournament, options: format.options };
  const page = pageOf(props, format);
  return page.ok ? ok(draw(props, page.value)) : page;
}

function pageOf(props: TournamentProps, format: PrivatePage): Result<Child, Fault> {
  const { entrants, games, standings, status } = props.tournament;
  switch (format.type) {
    case "manage":
      return ok(<ManagePage {...props} />);
    case "links":
      return ok(<SheetPage {...props} />);
    case "preview":
      return ok(<PreviewPage {...props} list={format.list} />);
    case "end":
      return ok(status === "over" ? <ManagePage {...props} /> : <EndPage {...props} />);
    case "void":
      return ok(<VoidPage {...props} />);
    case "ruling": {
      const game = games.find(({ matchId }) => matchId === format.about);
      return game ? ok(<RulingPage {...props} game={game} />) : fail({ reason: "no_such_game" });
    }
    case "withdraw":
    case "strike":
    case "reissue": {
      const entrant = entrants.findIndex(({ id }) => id === format.about);
      const Page = { withdraw: WithdrawPage, strike: StrikePage, reissue: ReissuePage }[format.type];

      const gone =
        !standings.some((row) => row.entrant === entrant) ||
        (format.type === "withdraw" && entrants[entrant]?.withdrawn);
      return gone ? fail({ reason: "no_such_entrant" }) : ok(<Page {...props} entrant={entrant} />);
    }
  }
}

/** A chat app asks for no language when it previews a link, so it gets the organiser's. */
function draw({ tournament, options: { viewer } }: TournamentProps, page: Child): string {
  return render(viewer.langFrom === "default" ? { ...viewer, lang: tournament.terms.lang } : viewer, page);
}
