import type { FC } from "hono/jsx";
import type { Fault } from "../../../platform/faults.ts";
import { ButtonLink, Fold, Section } from "../../../ui/controls.tsx";
import { NameField } from "../../../ui/fields.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { CopyField } from "../../../ui/share.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { AlertSettings } from "../../alerts/widgets/controls.tsx";
import { HolidaySettings } from "../../match/widgets/holiday.tsx";
import type { Person } from "../client/browser.ts";
import { presentHoliday } from "../domain/state.ts";
import { useViewer } from "../texts.ts";
import { BoardSettings } from "../widgets/board-settings.tsx";
import { MyLink } from "./link.tsx";

interface SettingsProps {
  readonly feedUrl: string | null;
  readonly person: Person | null;
  /** What was just done. */
  readonly note?: string | undefined;
  readonly fault: Fault | undefined;
  /** What was typed into a form that was refused. */
  readonly draft: Fields | undefined;
}

export const SettingsPage: FC<SettingsProps> = ({ feedUrl, person, note, fault, draft }) => {
  const { t, href } = useViewer();
  const { turns, data } = t.settings;

  return (
    <TextPage title={t.site.settings} url="/settings" volatile note={note} fault={fault}>
      <Section title={t.settings.youAndBoard}>
        <BoardSettings back={href("/settings", { saved: true })}>
          <NameField draft={draft?.name} />
          <p class="aside">{t.settings.nameReach}</p>
        </BoardSettings>
      </Section>
      <MyLink secret={person?.secret ?? null} draft={draft?.link} />
      <AlertSettings person={person} draft={draft?.email}>
        {feedUrl && (
          <Fold id="feed-reader" title={turns.title} open={note === turns.replace.done}>
            <CopyField id="feed" label={turns.feed} value={feedUrl} />
            <p class="aside">
              {turns.feedNote} <a href={href("/feed/replace")}>{turns.replace.link}</a>
            </p>
          </Fold>
        )}
      </AlertSettings>
      <HolidaySettings away={person && presentHoliday(person, Date.now())} draft={draft?.until} />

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
