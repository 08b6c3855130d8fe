import type { FC } from "hono/jsx";
import type { ImportedGame } from "../../../checkers/pdn/record.ts";
import { mainPath } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { isToken, randomToken } from "../../../platform/tokens.ts";
import { boardQuery } from "../../../ui/analysis/address.ts";
import { Form } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { type Fields, type Query, withQuery } from "../../../ui/viewer.ts";
import { UPLOAD_PATH } from "../../../web/request.ts";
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
  readonly unstored?: Iterable<ImportedGame> | undefined;
}

export const ImportPage: FC<ImportProps> = ({ fault, fields, unstored }) => {
  const { t, href } = useViewer();
  const words = t.studies.importing;
  const to = isToken(fields.to ?? "") && fields.to;
  const title = to ? t.studies.add : t.site.import;

  return (
    <TextPage title={title} url={withQuery("/import", { to })} indexed={!fault && !to} fault={fault}>
      {unstored && <p role="status">{words.unstored}</p>}
      <Form
        action={href(UPLOAD_PATH)}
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

        <button type="submit" class="primary">
          {words.submit}
        </button>
      </Form>
      {unstored && (
        <ol class="entries">
          {[...unstored].map((imported, at) => (
            <Unstored imported={imported} id={at + 1} />
          ))}
        </ol>
      )}
    </TextPage>
  );
};

/** A game as a link to the analysis board. */
const Unstored: FC<{ readonly imported: ImportedGame; readonly id: number }> = ({ imported, id }) => {
  const { t, href } = useViewer();
  const { entry, game } = numbered(id, gameToStore(imported));
  const { tree } = imported;
  const query = tree && boardQuery({ tree, path: mainPath(0), flip: entry.solver === "black" });
  return (
    <GameItem
      entry={entry}
      game={game}
      href={query && href("/board", { ...query, title: titleOf(t, entry), book: true })}
    />
  );
};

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
