import type { Child, FC } from "hono/jsx";
import type { Fault } from "../../../platform/faults.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { ButtonForm, Form, Notice } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { PushSlot } from "../../../ui/share.tsx";
import { useViewer, withQuery } from "../../../ui/viewer.ts";

export const ALERT_NOTES = ["asked", "confirmed", "removed", "tested", "noAlerts", "gamesSent"] as const;
export type AlertNote = (typeof ALERT_NOTES)[number];

/** The address that a browser has given. */
export interface OwnAddress {
  readonly address: string;
  readonly confirmed: boolean;
}

interface PageProps {
  readonly note?: AlertNote | undefined;
  readonly fault?: Fault | undefined;
  /** The address in a form that was refused. */
  readonly draft?: string | undefined;
}

interface AlertsProps extends PageProps {
  readonly own: OwnAddress | null;
  /** The match whose "Alert me" led here. */
  readonly match?: string | undefined;
}

const EMAIL_INPUT = {
  id: "email",
  name: "email",
  type: "email",
  autocomplete: "email",
  maxlength: 254,
  required: true,
} as const;

/** Push and email, in Settings and on a page of their own. */
export const AlertControls: FC<AlertsProps> = ({ own, match, draft }) => {
  const { t, viewer } = useViewer();
  const { email } = t.alerts;
  return (
    <>
      <PushSlot />
      {own && (
        <>
          <p>{(own.confirmed ? email.confirmed : email.unconfirmed)(own.address)}</p>
          <ButtonForm action="/alerts/email/remove" fields={{ match }}>
            {email.remove}
          </ButtonForm>
        </>
      )}
      {viewer.email && (
        <Form action="/alerts/email" fields={{ match }}>
          <TextField
            {...EMAIL_INPUT}
            label={own?.confirmed ? email.other : email.label}
            button={email.send}
            value={draft ?? (own?.confirmed ? undefined : own?.address)}
          />
          {!own && <p class="aside">{email.privacy}</p>}
        </Form>
      )}
    </>
  );
};

const Page: FC<PageProps & { readonly title: string; readonly url: string; readonly children?: Child }> = (
  props,
) => (
  <Layout title={props.title} url={props.url}>
    <div class="narrow stack">
      <h1>{props.title}</h1>
      {props.note && (
        <p class="note" role="status">
          {useViewer().t.alerts.notes[props.note]}
        </p>
      )}
      <Notice fault={props.fault} />
      {props.children}
    </div>
  </Layout>
);

/** Where "Alert me" leads when there is a choice. */
export const AlertsPage: FC<AlertsProps> = (props) => {
  const { t, href } = useViewer();
  const { match, note } = props;
  return (
    <Page {...props} title={t.settings.turns.title} url={withQuery("/alerts", { match })}>
      {!note && <p>{t.settings.turns.text}</p>}
      <AlertControls {...props} />
      <p>
        <a href={href(match ? matchPath(match) : "/")}>{match ? t.match.backToMatch : t.site.myGames}</a>
      </p>
    </Page>
  );
};

/** The end of a mail's link. It may be open in a browser that has nothing else of ours. */
export const MailDonePage: FC<{ readonly note: AlertNote; readonly url: string }> = (props) => {
  const { t, href } = useViewer();
  return (
    <Page {...props} title={t.settings.turns.title}>
      <p>
        <a class="button" href={href("/")}>
          {t.site.myGames}
        </a>
      </p>
    </Page>
  );
};

export const MyGamesPage: FC<PageProps> = (props) => {
  const { games, email } = useViewer().t.alerts;
  return (
    <Page {...props} title={games.title} url="/recover">
      <p>{games.text}</p>
      <Form action="/recover">
        <TextField {...EMAIL_INPUT} label={games.label} button={email.send} value={props.draft} />
      </Form>
    </Page>
  );
};

/** After a `lead`, it is in small print. */
export const SendMyGames: FC<{ readonly lead?: string }> = ({ lead }) => {
  const { t, href, viewer } = useViewer();
  if (!viewer.email) return null;
  return (
    <p class={lead && "aside"}>
      {lead} <a href={href("/recover")}>{t.alerts.games.title}</a>
    </p>
  );
};

/** One button. Without email it turns push on by itself, and with email it leads to the choice. */
export const AlertMe: FC<{ readonly match: string }> = ({ match }) => {
  const { t, href, viewer } = useViewer();
  if (viewer.email === "on" || (viewer.email && viewer.push)) return null;
  return viewer.email ? (
    <a id="alerts" class="button" href={href("/alerts", { match })}>
      {t.site.push.alertMe}
    </a>
  ) : (
    <PushSlot once />
  );
};
