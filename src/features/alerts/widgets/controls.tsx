import type { Child, FC } from "hono/jsx";
import { ButtonForm, ButtonLink, Form, Section } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import type { Lang } from "../../../ui/texts.ts";
import type { Profile } from "../../person/domain/state.ts";
import { TEXTS, useViewer } from "../texts.ts";

export const EMAIL_INPUT = {
  id: "email",
  name: "email",
  type: "email",
  autocomplete: "email",
  maxlength: 254,
  required: true,
} as const;

/**
 * When the `player` changes, the script tells them of the subscription.
 * With `once`, the button only turns alerts on, and isn't made if they are.
 */
export const PushSlot: FC<{ readonly player?: string | undefined; readonly once?: boolean }> = ({
  player = "",
  once,
}) => {
  const { push } = useViewer().t.alerts;
  return (
    <span
      id="alerts"
      data-push={player.slice(0, 4)}
      data-once={once}
      data-label={once ? push.alertMe : push.turnOn}
      data-done={once ? push.isOn : push.turnOff}
      data-failed={push.failed}
      data-unsupported={push.unsupported}
      hx-morph-skip-children
    />
  );
};

interface ControlsProps {
  readonly person: Profile | null;
  /** The match whose "Alert me" led here. */
  readonly match?: string | undefined;
  /** The address in a form that was refused. */
  readonly draft?: string | undefined;
}

/** Push and email, in Settings and on a page of their own. */
export const AlertControls: FC<ControlsProps> = ({ person, match, draft }) => {
  const { t, viewer } = useViewer();
  const { email } = t.alerts;
  const own = person?.addresses.find(({ confirmed }) => !confirmed) ?? person?.addresses[0];
  return (
    <>
      <PushSlot player={person?.player} />
      {own && (
        <>
          {person?.addresses.map(({ address, confirmed, bounced }) => (
            <p>{(confirmed ? email.confirmed : bounced ? email.bounced : email.unconfirmed)(address)}</p>
          ))}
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

/** On the home page it is in small print, after a question. */
export const SendMyGames: FC<{ readonly aside?: true }> = ({ aside }) => {
  const { t, href, viewer } = useViewer();
  if (!viewer.email || (aside && viewer.email === "on")) return null;
  return (
    <p class={aside && "aside"}>
      {aside && t.alerts.games.lost} <a href={href("/recover")}>{t.alerts.games.title}</a>
    </p>
  );
};

/** For the home page, since someone who waits for mail has no reason to open Settings. */
export const AddressOff: FC<{ readonly person: Profile | null }> = ({ person }) => {
  const { t, href, viewer } = useViewer();
  const off = person?.addresses.find(({ bounced }) => bounced);
  return viewer.email && off ? (
    <p class="note" id="address-off">
      <a href={href("/alerts")}>{t.alerts.email.bounced(off.address)}</a>
    </p>
  ) : null;
};

/** One button. Without email it turns push on by itself, and with email it leads to the choice. */
export const AlertMe: FC<{ readonly match: string }> = ({ match }) => {
  const { t, href, viewer } = useViewer();
  if (viewer.email === "on" || (viewer.email && viewer.push)) return null;
  return viewer.email ? (
    <ButtonLink id="alerts" href={href("/alerts", { match })} label={t.alerts.push.alertMe} />
  ) : (
    <PushSlot once />
  );
};

/** The part of Settings that is about alerts. */
export const AlertSettings: FC<ControlsProps & { readonly children?: Child }> = (props) => {
  const { alerts } = useViewer().t;
  return (
    <Section title={alerts.title} text={alerts.text}>
      <AlertControls {...props} />
      <ButtonForm action="/alerts/test">{alerts.test.send}</ButtonForm>
      {props.children}
    </Section>
  );
};

/** What was just done to someone's alerts, if the name in an address is one of those things. */
export function alertNote(lang: Lang, name: string | undefined): string | undefined {
  return Object.entries(TEXTS[lang].alerts.notes).find(([each]) => each === name)?.[1];
}
