import type { Child, FC } from "hono/jsx";
import { DAY } from "../../../base/duration.ts";
import type { Fault } from "../../../platform/faults.ts";
import { ButtonForm, Form, Notice } from "../../../ui/controls.tsx";
import { Choice, NameField, TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { CopyField } from "../../../ui/share.tsx";
import { useViewer } from "../../../ui/viewer.ts";
import type { OwnAddress } from "../../alerts/views/page.tsx";
import { AlertControls } from "../../alerts/views/page.tsx";
import { LIMITS } from "../../match/domain/limits.ts";
import { HolidayForms } from "../../match/widgets/holiday.tsx";

export const BoardSettings: FC<{ readonly back: string; readonly children?: Child }> = ({
  back,
  children,
}) => {
  const { t, viewer } = useViewer();
  const { theme, numbers, confirm } = viewer.settings;
  return (
    <Form action="/settings" class="stack" fields={{ back }}>
      {children}
      <Choice
        name="theme"
        legend={t.settings.theme}
        value={theme}
        options={Object.entries(t.settings.themes)}
      />
      <label>
        <input type="checkbox" name="numbers" value="1" checked={numbers} /> {t.settings.numbers}
      </label>{" "}
      <label>
        <input type="checkbox" name="confirm" value="1" checked={confirm} /> {t.settings.confirm}
      </label>{" "}
      <button type="submit">{t.site.save}</button>
    </Form>
  );
};

interface SettingsProps {
  readonly feedUrl: string | null;
  readonly address: OwnAddress | null;
  /** What was just done. */
  readonly note?: string | undefined;
  readonly fault?: Fault;
  /** What was typed into a form that was refused. */
  readonly draft?: Readonly<Record<string, string>>;
}

const Section: FC<{ readonly title: string; readonly text?: string; readonly children?: Child }> = (
  props,
) => (
  <section class="card stack">
    <h2>{props.title}</h2>
    {props.text && <p>{props.text}</p>}
    {props.children}
  </section>
);

export const SettingsPage: FC<SettingsProps> = ({ feedUrl, address, note, fault, draft }) => {
  const { t, href } = useViewer();
  const { devices, turns, data } = t.settings;
  const now = Date.now();
  return (
    <Layout title={t.site.settings} url="/settings">
      <div class="narrow stack">
        <h1>{t.site.settings}</h1>
        {note && (
          <p class="note" role="status">
            {note}
          </p>
        )}
        <Notice fault={fault} />
        <Section title={t.settings.youAndBoard}>
          <BoardSettings back={href("/settings", { saved: true })}>
            <NameField draft={draft?.name} />
            <p class="aside">{t.settings.nameReach}</p>
          </BoardSettings>
        </Section>
        <Section title={turns.title} text={turns.text}>
          <AlertControls own={address} draft={draft?.email} />
          <ButtonForm action="/alerts/test">{t.alerts.test.send}</ButtonForm>
          {feedUrl && <CopyField id="feed" label={turns.feed} value={feedUrl} />}
          {feedUrl && (
            <p class="aside">
              {turns.feedNote} <a href={href("/feed/replace")}>{turns.replace.link}</a>
            </p>
          )}
        </Section>
        <Section
          title={t.holiday.title}
          text={`${t.holiday.explanation} ${t.holiday.everywhere(LIMITS.holidayDays)}`}
        >
          <HolidayForms
            action="/holiday"
            now={now}
            latest={now + LIMITS.holidayDays * DAY}
            endable
            draft={draft?.until}
          />
        </Section>
        <Section title={devices.title} text={devices.text}>
          <ButtonForm action="/link">{devices.make}</ButtonForm>
          <Form action="/open">
            <TextField
              id="link"
              name="link"
              label={devices.paste}
              button={devices.open}
              value={draft?.link}
              inputmode="url"
              required
            />
          </Form>
        </Section>
        <Section title={data.title}>
          <div class="row">
            <a class="button" href={href("/games.pdn")}>
              {data.download}
            </a>{" "}
            <a class="button" href={href("/erase")}>
              {data.erase.link}
            </a>{" "}
            <a class="button" href={href("/privacy")}>
              {t.privacy.title}
            </a>
          </div>
        </Section>
      </div>
    </Layout>
  );
};
