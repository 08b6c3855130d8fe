import type { FC } from "hono/jsx";
import type { Fault } from "../../../platform/faults.ts";
import { ButtonForm, ButtonLink, Form, Section } from "../../../ui/controls.tsx";
import { NameField, TextField } from "../../../ui/fields.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { CopyField } from "../../../ui/share.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import type { OwnAddress } from "../../alerts/domain/state.ts";
import { AlertSettings } from "../../alerts/widgets/controls.tsx";
import { HolidaySettings } from "../../match/widgets/holiday.tsx";
import { useViewer } from "../texts.ts";
import { BoardSettings } from "../widgets/board-settings.tsx";

interface SettingsProps {
  readonly feedUrl: string | null;
  readonly address: OwnAddress | null;
  /** What was just done. */
  readonly note?: string | undefined;
  readonly fault?: Fault;
  /** What was typed into a form that was refused. */
  readonly draft?: Fields;
}

export const SettingsPage: FC<SettingsProps> = ({ feedUrl, address, note, fault, draft }) => {
  const { t, href } = useViewer();
  const { devices, turns, data } = t.settings;

  return (
    <TextPage title={t.site.settings} url="/settings" note={note} fault={fault}>
      <Section title={t.settings.youAndBoard}>
        <BoardSettings back={href("/settings", { saved: true })}>
          <NameField draft={draft?.name} />
          <p class="aside">{t.settings.nameReach}</p>
        </BoardSettings>
      </Section>
      <AlertSettings own={address} draft={draft?.email}>
        {feedUrl && <CopyField id="feed" label={turns.feed} value={feedUrl} />}
        {feedUrl && (
          <p class="aside">
            {turns.feedNote} <a href={href("/feed/replace")}>{turns.replace.link}</a>
          </p>
        )}
      </AlertSettings>
      <HolidaySettings draft={draft?.until} />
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
          <ButtonLink href={href("/games.pdn")} label={data.download} />{" "}
          <ButtonLink href={href("/erase")} label={data.erase.link} />{" "}
          <ButtonLink href={href("/privacy")} label={t.site.privacy} />
        </div>
      </Section>
    </TextPage>
  );
};
