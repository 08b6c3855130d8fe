import type { Child } from "hono/jsx";
import { fail, ok, type Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { render } from "../../../ui/viewer.ts";
import type { TournamentSummary, TournamentView } from "../domain/view.ts";
import type { Boards, BoardsFormat, PlainFormat, PrivatePage, TournamentProps } from "../formats.ts";
import { TEXTS } from "../texts.ts";
import { tableCsv } from "./files.ts";
import { tournamentJson } from "./json.ts";
import { ManagePage, SheetPage } from "./manage.tsx";
import { stampOf, TournamentEmbed, TournamentFragment, TournamentPage } from "./page.tsx";
import { EndPage, ForfeitPage, ReissuePage, VoidPage, WithdrawPage } from "./questions.tsx";

// Draws each format from a `TournamentView`, and from nothing else.

/** Empty when there is nothing to send: no news for a page that polls, or no next game. */
export function renderBoards(tournament: TournamentView, boards: Boards, format: BoardsFormat): string {
  if (format.type === "next") return boards.own.find(({ result }) => !result)?.id ?? "";
  const { options } = format;
  if (options.seen === stampOf(tournament, boards)) return "";
  const props = { tournament, options, boards };
  if (options.seen !== undefined)
    return draw(props, <TournamentFragment {...props} embedded={format.type === "embed"} />);
  return draw(
    props,
    format.type === "embed" ? <TournamentEmbed {...props} /> : <TournamentPage {...props} />,
  );
}

export function renderTournament(
  tournament: TournamentView,
  format: PlainFormat,
): Result<string | TournamentSummary, Fault> {
  const { id, status, changedAt, terms, you, organiserKey } = tournament;
  switch (format.type) {
    case "summary":
      return ok({
        id,
        status,
        changedAt,
        name: terms.name,
        yours: Boolean(you ?? organiserKey),
        organiser: organiserKey !== null,
        returnAsked: tournament.entrants.some(({ returnsAsked }) => returnsAsked.length > 0),
      });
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
  const { entrants, games } = props.tournament;
  switch (format.type) {
    case "manage":
      return ok(<ManagePage {...props} />);
    case "links":
      return ok(<SheetPage {...props} />);
    case "end":
      return ok(<EndPage {...props} />);
    case "void":
      return ok(<VoidPage {...props} />);
    case "forfeit": {
      const game = games.find(({ matchId }) => matchId === format.about);
      return game ? ok(<ForfeitPage {...props} game={game} />) : fail({ reason: "no_such_game" });
    }
    case "withdraw":
    case "reissue": {
      const entrant = entrants.findIndex(({ id }) => id === format.about);
      const Page = format.type === "withdraw" ? WithdrawPage : ReissuePage;
      return entrant < 0 ? fail({ reason: "no_such_entrant" }) : ok(<Page {...props} entrant={entrant} />);
    }
  }
}

/** A chat app asks for no language when it previews a link, so it gets the organiser's. */
function draw({ tournament, options: { viewer } }: TournamentProps, page: Child): string {
  return render(viewer.langFrom === "default" ? { ...viewer, lang: tournament.terms.lang } : viewer, page);
}
