import type { FC } from "hono/jsx";
import type { Fault } from "../../faults.ts";
import { Notice } from "../controls.tsx";
import { Layout } from "../layout.tsx";
import { useViewer } from "../viewer.ts";

export const ErrorPage: FC<{ readonly fault: Fault; readonly status: number; readonly url: string }> = (
  props,
) => {
  const { t, href } = useViewer();
  const { trouble } = t.site;
  const title =
    (props.status === 404 && trouble.notFound) || (props.status >= 500 ? trouble.broken : trouble.refused);
  return (
    <Layout title={title} url={props.url}>
      <div class="narrow stack">
        <h1>{title}</h1>
        <Notice fault={props.fault} />
        <p>
          <a class="button primary" href={href("/")}>
            {t.site.home}
          </a>
        </p>
      </div>
    </Layout>
  );
};
