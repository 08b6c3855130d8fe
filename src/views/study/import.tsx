import { html } from "hono/html";
import type { FC } from "hono/jsx";
import type { Fault } from "../../faults.ts";
import { explain } from "../../i18n/languages.ts";
import { shortened } from "../../length.ts";
import { type ImportedGame, playerNames } from "../../pdn/record.ts";
import { gameQuery } from "../addresses.ts";
import { TITLE_LENGTH } from "../analysis/address.ts";
import { joined, type Markup } from "../board/grid.tsx";
import { Form, Notice } from "../controls.tsx";
import { Layout } from "../layout.tsx";
import type { Viewing } from "../viewer.ts";
import { useViewer } from "../viewer.ts";

interface ImportProps {
  readonly games?: readonly ImportedGame[];
  readonly fault?: Fault;
  /** The text that was pasted, so that it can be mended and sent again. */
  readonly draft?: string | undefined;
}

const FAULTS_LINKED = 10;

export const ImportPage: FC<ImportProps> = ({ games, fault, draft }) => {
  const viewing = useViewer();
  const { t } = viewing;
  const words = t.study.importing;
  const faulty = games?.flatMap((game, index) => (game.error ? [index + 1] : [])) ?? [];
  return (
    <Layout title={t.study.import} url="/import" indexed={!games && !fault}>
      <div class="narrow stack">
        <h1>{t.study.import}</h1>
        <Notice fault={fault} />
        {games && (
          <>
            <p class="note" role="status">
              {words.found(games.length, faulty.length)}{" "}
              {faulty.slice(0, FAULTS_LINKED).map((number) => (
                <>
                  <a href={`#game-${number}`}>{`${words.untitled} ${number}`}</a>{" "}
                </>
              ))}
            </p>
            <ol class="imported">{joined(games.map((game, index) => gameItem(viewing, game, index + 1)))}</ol>
          </>
        )}
        <Form action="/import" class="card stack" enctype="multipart/form-data">
          <p>{words.intro}</p>
          <div class="field">
            <label for="file">{words.file}</label> <input id="file" name="file" type="file" />
          </div>
          <div class="field">
            <label for="text">{words.text}</label>{" "}
            <textarea id="text" name="text" rows={8} cols={60} spellcheck={false}>
              {draft}
            </textarea>
          </div>
          <button type="submit" class="primary">
            {words.submit}
          </button>
        </Form>
      </div>
    </Layout>
  );
};

// A file can hold thousands of games, so each is a template and not JSX.
function gameItem(
  { t, href }: Viewing,
  { tags, fen, moves, result, error }: ImportedGame,
  number: number,
): Markup {
  const words = t.study.importing;
  const { red, black } = playerNames(tags);
  const event = tags.Event?.trim().replace(/^\?$/, "");
  // Books of problems name their players only by colour.
  const named = [red, black].some((name) => name && !/^(red|black|white)$/i.test(name));
  const players = named && t.match.versus(red ?? t.board.sides.red, black ?? t.board.sides.black);
  const title = players || event || `${words.untitled} ${number}`;
  const date = tags.Date?.replace(/[.-]?\?+/g, "");
  const facts = [
    players && event,
    date,
    fen && words.moves(Math.ceil(moves.length / 2)),
    result !== "*" && result,
  ];
  const open = (start: string): string =>
    href("/board", {
      ...gameQuery(start, moves),
      // A problem is shown from the side that is to move.
      flip: moves.length === 0 && start.startsWith("W"),
      title: shortened(result === "*" ? title : `${title}, ${result}`, TITLE_LENGTH).toWellFormed(),
    });
  const name = fen === null ? title : html`<a href="${open(fen)}">${title}</a>`;
  const problem = error
    ? html`<p class="notice" id="game-${number}">${words.problem(number, error.line, error.move)} ${explain(t, error.fault)} ${fen && words.opensPartly}</p>`
    : "";
  return html`<li><bdi>${name}</bdi> <span class="aside">${facts.filter(Boolean).join(" · ")}</span>${problem}</li>`;
}
