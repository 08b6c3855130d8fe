import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { ImportedGame } from "../../../checkers/pdn/record.ts";
import { mainPath } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { isToken, randomToken } from "../../../platform/tokens.ts";
import { boardQuery } from "../../../ui/analysis/address.ts";
import { Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { toHtml } from "../../../ui/jsx.ts";
import { TextPage } from "../../../ui/page.tsx";
import { type Fields, type Query, withQuery } from "../../../ui/viewer.ts";
import { gameToStore, numbered } from "../domain/game.ts";
import type { ListedStudy } from "../domain/state.ts";
import { useViewer } from "../texts.ts";
import { GameItem, titleOf } from "./entry.tsx";
import { StudyNameField } from "./page.tsx";

// The two ways into a study: from a file, and from a match or the analysis board.

interface ImportProps {
  readonly fault?: Fault;
  /** `to` names the study to add to. The rest is what a form that was refused held. */
  readonly fields: Fields;
  /** The file's games, if there is no room to store them. */
  readonly unstored?: IteratorObject<ImportedGame>;
}

export const ImportPage: FC<ImportProps> = ({ fault, fields, unstored }) => {
  const { t } = useViewer();
  const words = t.studies.importing;
  const to = isToken(fields.to ?? "") && fields.to;
  const title = to ? t.studies.add : t.site.import;
  const list = unstored && unstoredList(unstored, Number(fields.from) || 1);
  return (
    <TextPage title={title} url={withQuery("/import", { to })} indexed={!fault && !to} fault={fault}>
      {list && <p role="status">{words.unstored(list.next !== null)}</p>}
      <Form
        action="/import"
        class="card stack"
        enctype="multipart/form-data"
        fields={{ to, nonce: randomToken() }}
      >
        <p>{to ? words.more : words.intro}</p>
        <div class="field">
          <label for="file">{words.file}</label> <input id="file" name="file" type="file" />
        </div>
        <div class="field">
          <label for="text">{words.text}</label>{" "}
          <textarea id="text" name="text" rows={8} cols={60} spellcheck={false}>
            {fields.text}
          </textarea>
        </div>
        {list?.next && (
          <TextField id="from" name="from" label={words.from} value={list.next} inputmode="numeric" />
        )}
        <button type="submit" class="primary">
          {words.submit}
        </button>
      </Form>
      {list && <ol class="entries">{raw(list.html)}</ol>}
    </TextPage>
  );
};

/** Each link holds its whole game, so a page of them is measured in characters. */
const LONGEST_LIST = 400_000;

/** Games as links to the analysis board, and the number of the first that didn't fit. */
function unstoredList(
  games: IteratorObject<ImportedGame>,
  from: number,
): { html: string; next: number | null } {
  const { t, href } = useViewer();
  let html = "";
  let id = 0;
  for (const imported of games) {
    if (++id < from) continue;
    if (html.length > LONGEST_LIST) return { html, next: id };
    const { entry, game } = numbered(id, gameToStore(imported));
    const { tree } = imported;
    const query = tree && boardQuery({ tree, path: mainPath(0), flip: entry.solver === "black" });
    html += toHtml(
      <GameItem
        entry={entry}
        game={game}
        href={query && href("/board", { ...query, title: titleOf(t, entry) })}
      />,
    );
  }
  return { html, next: null };
}

interface SaveProps {
  readonly studies: readonly ListedStudy[];
  /** Name a match, or hold a game as `/board` does. */
  readonly fields: Query;
  readonly name: string | undefined;
  readonly fault: Fault | undefined;
}

export const SavePage: FC<SaveProps> = ({ studies, fields, name, fault }) => {
  const { studies: words, analysis } = useViewer().t;
  const nonce = randomToken();
  return (
    <TextPage title={analysis.saveToStudy} url={withQuery("/s/new", fields)} fault={fault}>
      <p>{words.saving}</p>
      <Form action="/s" fields={{ ...fields, nonce }}>
        <StudyNameField value={name} button={words.create} />
      </Form>
      {studies.length > 0 && (
        <Form id="existing" action="/s" class="field" fields={{ ...fields, nonce }}>
          <label for="to">{words.existing}</label>{" "}
          <div class="joined">
            <select id="to" name="to">
              {studies.map(({ id, name }) => (
                <option value={id}>{name || words.untitled}</option>
              ))}
            </select>{" "}
            <button type="submit">{words.addTo}</button>
          </div>
        </Form>
      )}
    </TextPage>
  );
};
