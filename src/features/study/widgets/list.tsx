import type { FC } from "hono/jsx";
import { studyPath } from "../../../ui/addresses.ts";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import type { ListedStudy } from "../domain/state.ts";
import { useViewer } from "../texts.ts";

export const StudyList: FC<{ readonly studies: readonly ListedStudy[] }> = ({ studies }) => {
  const { t, href } = useViewer();
  return (
    <Rows id="studies" title={t.studies.mine}>
      {studies.map(({ id, name }) => (
        <LinkRow href={href(studyPath(id))} title={name || t.studies.untitled} />
      ))}
    </Rows>
  );
};
