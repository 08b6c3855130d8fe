import type { Child } from "hono/jsx";
import { MINUTE } from "../../../base/duration.ts";
import { fail, ok, type Result } from "../../../base/result.ts";
import type { Fault } from "../../../platform/faults.ts";
import { type Lang, TEXTS } from "../../../ui/texts.ts";
import { render, type Viewer } from "../../../ui/viewer.ts";
import type { Summary } from "../../match/domain/summary.ts";
import type { TournamentView } from "../domain/view.ts";
import { tableCsv } from "./files.ts";
import { tournamentJson } from "./json.ts";
import { ManagePage, SheetPage } from "./manage.tsx";
import { stampOf, TournamentEmbed, TournamentFragment, TournamentPage } from "./page.tsx";
import { EndPage, ForfeitPage, LinkPage, ReissuePage, WithdrawPage } from "./questions.tsx";

// Every form in which a tournament can be asked for. Each is drawn from a `TournamentView`.

/** Everything about one request that changes how a tournament is drawn. */
export interface TournamentOptions {
  readonly viewer: Viewer;
  /** The key that the page's addresses carry, for a browser that refuses cookies. */
  readonly key: string | null;
  /** From a page that polls: the stamp of what it shows. It gets a fragment, or nothing if that still holds. */
  readonly seen?: string | undefined;
  /** The entrant whose link has just been issued. */
  readonly issued?: string | undefined;
  readonly fault?: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft?: Readonly<Record<string, string>> | undefined;
}

/** What each part of a tournament's pages is given. */
export interface TournamentProps {
  readonly tournament: TournamentView;
  readonly options: TournamentOptions;
}

/** The games on the page, as their matches tell them. */
export interface Boards {
  readonly own: readonly Summary[];
  readonly others: readonly Summary[];
}

/** A game or a tournament that has changed within this time is looked at more often. */
export const LIVELY = 10 * MINUTE;

/** Enough for a line on the home page. */
export interface TournamentSummary extends Pick<TournamentView, "id" | "status" | "changedAt"> {
  readonly name: string;
  /** Whether the reader organises it or has entered it. */
  readonly yours: boolean;
  readonly organiser: boolean;
}

/** These need the boards first. `next` is the id of the reader's next game. */
type BoardsFormat =
  | { readonly type: "page"; readonly options: TournamentOptions }
  | { readonly type: "embed"; readonly options: TournamentOptions }
  | { readonly type: "next" };

export type FormPage = { readonly options: TournamentOptions } & (
  | { readonly type: "manage" | "links" | "end" | "link" }
  /** `about` is an entrant's id, or for a forfeit a match's. */
  | { readonly type: "withdraw" | "reissue" | "forfeit"; readonly about: string }
);

type PlainFormat =
  | FormPage
  | { readonly type: "summary" }
  | { readonly type: "csv"; readonly lang: Lang }
  | { readonly type: "json"; readonly origin: string };

export type TournamentFormat =
  | BoardsFormat
  | PlainFormat
  | { readonly type: "nothing" }
  | { readonly type: "pdn"; readonly origin: string };

export type TournamentBody<Format extends TournamentFormat> = Format extends { type: "nothing" }
  ? null
  : Format extends { type: "summary" }
    ? TournamentSummary
    : string;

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
      });
    case "csv":
      return ok(tableCsv(TEXTS[format.lang], tournament));
    case "json":
      return ok(JSON.stringify(tournamentJson(tournament, format.origin)));
  }
  const own = format.type === "link" || (format.type === "withdraw" && format.about === you?.id);
  if (!own && organiserKey === null) return fail({ reason: "not_organiser" });
  const props = { tournament, options: format.options };
  const page = pageOf(props, format);
  return page.ok ? ok(draw(props, page.value)) : page;
}

function pageOf(props: TournamentProps, format: FormPage): Result<Child, Fault> {
  const { entrants, games } = props.tournament;
  switch (format.type) {
    case "manage":
      return ok(<ManagePage {...props} />);
    case "links":
      return ok(<SheetPage {...props} />);
    case "end":
      return ok(<EndPage {...props} />);
    case "link":
      return ok(<LinkPage {...props} />);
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
