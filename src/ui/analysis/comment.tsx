import type { FC } from "hono/jsx";
import { remarkAt } from "../../checkers/pdn/edit.ts";
import { GLYPH_SIGNS } from "../../checkers/pdn/notes.ts";
import { makePath, moveAt } from "../../checkers/pdn/tree.ts";
import type { Target } from "../controls.tsx";
import { Fold, Form } from "../controls.tsx";
import { useViewer } from "../viewer.ts";
import type { Analysis } from "./address.ts";

const COMMENT_LENGTH = 1000;

interface CommentProps {
  readonly analysis: Analysis;
  readonly target: Target;
  readonly draft: string | undefined;
}

export const CommentFold: FC<CommentProps> = ({ analysis: { tree, path }, target, draft }) => {
  const { analysis: words, site } = useViewer().t;
  const move = moveAt(tree, path);
  const seen = remarkAt({ tree, path });
  const comment = draft ?? seen.text;
  // Only a stored tree can have been changed by someone else.
  const fields =
    target.method === "get"
      ? target.fields
      : { ...target.fields, seen: seen.text || " ", "seen-mark": seen.mark };
  // A field of its own for each position, so that text typed about one doesn't stay for the next.
  const id = `comment-${makePath(path)}`;
  return (
    <Fold id="comment" title={words.comment} open={draft !== undefined}>
      {/* With a script, leaving the field saves it, so that a step loses nothing. */}
      <Form {...target} fields={fields ?? {}} id="annotate" class="stack" hx-trigger="submit, change" queued>
        <div class="field">
          <label for={id}>{words.commentOn(move?.text)}</label>{" "}
          <textarea id={id} name="comment" rows={3} maxlength={Math.max(COMMENT_LENGTH, comment.length)}>
            {comment}
          </textarea>
        </div>
        <div class="joined">
          {move && (
            <select id={`mark-${makePath(path)}`} name="mark" aria-label={words.mark}>
              <option value="">{words.noMark}</option>
              {GLYPH_SIGNS.map((mark, index) => (
                <option value={index + 1} selected={move.glyphs?.includes(index + 1)}>
                  {`${mark} ${words.marks[index]}`}
                </option>
              ))}
            </select>
          )}{" "}
          <button type="submit">{site.save}</button>
        </div>
      </Form>
    </Fold>
  );
};
