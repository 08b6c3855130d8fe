import type { FC } from "hono/jsx";
import { PDN_RESULTS } from "../../../checkers/pdn/record.ts";
import { LONGEST_TAG } from "../../../checkers/pdn/tag.ts";
import { Fold, Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { EDITABLE_TAGS } from "../domain/commands.ts";
import { isImported } from "../domain/game.ts";
import { useViewer } from "../texts.ts";
import type { GameProps } from "./place.tsx";
import { isEditing, treePageOf } from "./place.tsx";

/** Every tag that says something. The owner has the usual ones in a form. */
export const TagsFold: FC<GameProps> = (props) => {
  const { t, href } = useViewer();
  const { entry, game, format } = props;
  const words = t.studies;
  const { action, fields } = treePageOf(props);
  const isOwn = isEditing(props) || (props.study.key !== null && game.fen === null);
  const refused = format.fault && format.draft?.Result !== undefined ? format.draft : undefined;
  const labels = new Map<string, string>(
    Object.entries({ ...words.tags, Black: t.board.sides.red, White: t.board.sides.black }),
  );
  const tags = Object.entries({ ...game.tags, Result: words.result(game.result) }).filter(
    ([name, text]) =>
      /[^?.\s]/.test(text) && !/^(fen|setup|gametype)$/i.test(name) && !(isOwn && labels.has(name)),
  );
  return (
    <Fold id="tags" title={words.about} open={!isOwn || refused !== undefined}>
      {tags.length > 0 && (
        <dl class="tags">
          {tags.map(([name, text]) => (
            <>
              <dt>{labels.get(name) ?? name}</dt> <dd>{text}</dd>
            </>
          ))}
        </dl>
      )}
      {isOwn && (
        <Form
          action={`${action}/tags`}
          class="stack"
          fields={{
            ...fields,
            flip: format.flip,
            ...Object.fromEntries(EDITABLE_TAGS.map((name) => [`seen.${name}`, game.tags[name]])),
          }}
        >
          {EDITABLE_TAGS.map((name) => (
            <TextField
              id={`tag-${name}`}
              name={name}
              label={labels.get(name) ?? name}
              value={refused?.[name] ?? game.tags[name]}
              maxlength={LONGEST_TAG}
            />
          ))}
          <label>
            <input type="checkbox" name="problem" value="1" checked={entry.solver !== null} />{" "}
            {words.isProblem}
          </label>
          <div class="joined">
            <select name="Result" aria-label={words.tags.Result}>
              {PDN_RESULTS.map((result) => (
                <option value={result} selected={result === game.result}>
                  {words.result(result)}
                </option>
              ))}
            </select>{" "}
            <button type="submit">{t.site.save}</button>
          </div>
          <a href={href(`${action}/remove`)}>{words.questions.remove.link}</a>
        </Form>
      )}
      {isImported(game) && <p class="aside">{words.colours}</p>}
    </Fold>
  );
};
