import type { FC } from "hono/jsx";
import type { Fault } from "../platform/faults.ts";
import { ButtonForm, type Target } from "../ui/controls.tsx";
import { TextPage } from "../ui/page.tsx";
import { useViewer } from "../ui/viewer.ts";

interface ErrorProps {
  readonly fault: Fault;
  readonly status: number;
  readonly url: string;
  /** A form that may go through in a moment. The page keeps all that was typed in it. */
  readonly unsent?: Target;
}

export const ErrorPage: FC<ErrorProps> = (props) => {
  const { t, href } = useViewer();
  const { trouble } = t.site;
  const title =
    (props.status === 404 && trouble.notFound) || (props.status >= 500 ? trouble.broken : trouble.refused);
  return (
    <TextPage title={title} url={props.url} fault={props.fault}>
      <div class="row">
        {props.unsent && (
          <ButtonForm {...props.unsent} primary>
            {t.site.sendAgain}
          </ButtonForm>
        )}
        <a class={props.unsent ? "button" : "button primary"} href={href("/")}>
          {t.site.home}
        </a>
      </div>
    </TextPage>
  );
};
