import type { FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { Form } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { TournamentProps } from "../formats.ts";
import type { NameList } from "../name-list.ts";
import { useViewer } from "../texts.ts";
import { pathWithin } from "./links.ts";

/** So much of what was left out is listed. */
const SHOWN = 200;

/** The names that were found in a pasted list, to be checked before they are public. */
export const PreviewPage: FC<TournamentProps & { readonly list: NameList }> = (props) => {
  const { t, href } = useViewer();
  const { list, options } = props;
  const { preview: words, add } = t.tournament.manage;
  const lines = [...Map.groupBy(list.leftOut, ({ line }) => line)];
  return (
    <TextPage
      title={words.title}
      url={pathWithin(props, "/manage")}
      fault={options.fault}
      note={list.doubtful ? words.doubtful : undefined}
    >
      <Form id="add" class="stack" action={pathWithin(props, "/entrants")} fields={{ nonce: randomToken() }}>
        <div class="field">
          <label for="names">{words.label}</label>{" "}
          <textarea id="names" name="names" rows={Math.min(16, list.names.length + 1)} required>
            {list.names.map(({ name }) => name).join("\n")}
          </textarea>
        </div>
        <div class="row guarded">
          <button type="submit" class="primary">
            {add}
          </button>{" "}
          <a href={href(pathWithin(props, "/manage"))}>{t.tournament.manage.title}</a>
        </div>
      </Form>
      {lines.length > 0 && (
        <>
          <h2>{words.leftOut}</h2>
          <ul id="left-out" class="aside entries">
            {lines.slice(0, SHOWN).map(([line, parts]) => (
              <li>
                {words.line(line)}:{" "}
                {parts.map(({ text, why }, at) => [
                  at > 0 && "; ",
                  <bdi>{text}</bdi>,
                  ` (${words.why[why]})`,
                ])}
              </li>
            ))}
            {lines.length > SHOWN && <li>{words.more(lines.length - SHOWN)}</li>}
          </ul>
        </>
      )}
    </TextPage>
  );
};
