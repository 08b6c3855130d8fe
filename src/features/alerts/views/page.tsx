import type { FC } from "hono/jsx";
import type { Fault } from "../../../platform/faults.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { ButtonLink, Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Profile } from "../../person/domain/state.ts";
import { type Texts, useViewer } from "../texts.ts";
import { AlertControls, alertNote, EMAIL_INPUT } from "../widgets/controls.tsx";

export type AlertNote = keyof Texts["alerts"]["notes"];

interface PageProps {
  readonly note?: string | undefined;
  readonly fault?: Fault | undefined;
  /** The address in a form that was refused. */
  readonly draft?: string | undefined;
}

interface AlertsProps extends PageProps {
  readonly person: Profile | null;
  /** The match whose "Alert me" led here. */
  readonly match?: string | undefined;
}

function noticesOf({ note, fault }: PageProps): Pick<PageProps, "note" | "fault"> {
  return { note: alertNote(useViewer().t.lang, note), fault };
}

/** Where "Alert me" leads when there is a choice. */
export const AlertsPage: FC<AlertsProps> = (props) => {
  const { t, href } = useViewer();
  const { match, note } = props;
  return (
    <TextPage {...noticesOf(props)} title={t.alerts.title} url={withQuery("/alerts", { match })}>
      {!note && <p>{t.alerts.text}</p>}
      <AlertControls {...props} />
      <p>
        <a href={href(match ? matchPath(match) : "/")}>{match ? t.site.backToMatch : t.site.myGames}</a>
      </p>
    </TextPage>
  );
};

/** The end of a mail's link. It may be open in a browser that has nothing else of ours. */
export const MailDonePage: FC<{ readonly note: AlertNote; readonly url: string }> = (props) => {
  const { t, href } = useViewer();
  return (
    <TextPage {...noticesOf(props)} url={props.url} title={t.alerts.title}>
      <p>
        <ButtonLink href={href("/")} label={t.site.myGames} />
      </p>
    </TextPage>
  );
};

export const MyGamesPage: FC<PageProps> = (props) => {
  const { games, email } = useViewer().t.alerts;
  return (
    <TextPage {...noticesOf(props)} title={games.title} url="/recover">
      <p>{games.text}</p>
      <Form action="/recover">
        <TextField {...EMAIL_INPUT} label={games.label} button={email.send} value={props.draft} />
      </Form>
    </TextPage>
  );
};
