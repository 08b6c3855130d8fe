import type { FC } from "hono/jsx";
import { Layout } from "../../../ui/layout.tsx";
import { useViewer } from "../texts.ts";

/** Where "Download all" leads someone whose games don't fit one file. */
export const PartsPage: FC<{ readonly parts: number }> = ({ parts }) => {
  const { t, href } = useViewer();
  const { download, parts: words } = t.settings.data;
  return (
    <Layout title={download} url="/download">
      <div class="narrow stack">
        <h1>{download}</h1>
        <p>{words.text}</p>
        <div class="row">
          {Array.from({ length: parts }, (_, index) => (
            <>
              <a class="button" href={href("/games.pdn", { part: index + 1, of: parts })}>
                {words.part(index + 1, parts)}
              </a>{" "}
            </>
          ))}
        </div>
      </div>
    </Layout>
  );
};
