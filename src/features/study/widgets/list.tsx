import type { FC } from "hono/jsx";
import { studyPath } from "../../../ui/addresses.ts";
import type { ListedStudy } from "../domain/state.ts";
import { useViewer } from "../texts.ts";

export const StudyList: FC<{ readonly studies: readonly ListedStudy[] }> = ({ studies }) => {
  const { t, href } = useViewer();
  return (
    <div id="studies" class="stack">
      <h2>{t.studies.mine}</h2>
      <ul class="entries">
        {studies.map(({ id, name }) => (
          <li>
            <a href={href(studyPath(id))}>{name || t.studies.untitled}</a>
          </li>
        ))}
      </ul>
    </div>
  );
};
