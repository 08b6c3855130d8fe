import type { FC } from "hono/jsx";
import { TextPage } from "../../../ui/page.tsx";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import type { ListedStudy } from "../domain/state.ts";
import { useViewer } from "../texts.ts";
import { StudyList } from "../widgets/list.tsx";

/** Where Study, in the header, leads. */
export const StudiesPage: FC<{ readonly studies: readonly ListedStudy[] }> = ({ studies }) => {
  const { t, href } = useViewer();
  const words = t.studies.index;
  return (
    <TextPage title={t.site.sections.study} url="/s" volatile>
      <Rows title={words.begin}>
        <LinkRow href={href("/board")} title={t.site.board} text={words.board} />
        <LinkRow href={href("/openings")} title={words.openings} text={words.openingsText} />
        <LinkRow href={href("/import")} title={t.site.import} text={words.import} />
      </Rows>
      {studies.length > 0 && <StudyList studies={studies} />}
    </TextPage>
  );
};
