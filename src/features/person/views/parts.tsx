import type { FC } from "hono/jsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { Query } from "../../../ui/viewer.ts";
import { withQuery } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

/** Where "Download all" leads someone whose games don't fit one file. */
export const PartsPage: FC<{ readonly parts: number; readonly choice: Query }> = ({ parts, choice }) => {
  const { t, href } = useViewer();
  const { download, parts: words } = t.settings.data;
  return (
    <TextPage title={download} url={withQuery("/download", choice)}>
      <p>{words.text}</p>
      <div class="row">
        {Array.from({ length: parts }, (_, index) => (
          <>
            <ButtonLink
              href={href("/games.pdn", { ...choice, part: index + 1, of: parts })}
              label={words.part(index + 1, parts)}
            />{" "}
          </>
        ))}
      </div>
    </TextPage>
  );
};
