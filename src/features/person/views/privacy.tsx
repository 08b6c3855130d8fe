import type { FC } from "hono/jsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { LIMITS } from "../../match/domain/limits.ts";
import { STUDY_LIMITS } from "../../study/domain/limits.ts";
import { useViewer } from "../texts.ts";

export const PrivacyPage: FC<{ readonly contact: string | undefined }> = ({ contact }) => {
  const { t, href, viewer } = useViewer();
  const title = t.site.privacy;
  const { intro, stored, erasing, api } = t.privacy;
  return (
    <TextPage title={title} url="/privacy" indexed>
      <p>{intro}</p>
      {contact && <p id="contact">{t.privacy.contact(contact)}</p>}
      <h2>{stored.title}</h2>
      <ul class="stack">
        <li>{stored.matches(LIMITS.daysUnused)}</li>
        <li>{stored.tournaments}</li>
        <li>{stored.studies(STUDY_LIMITS.unkeptDays)}</li>
        <li>{stored.browser}</li>
        {viewer.email && <li>{stored.email}</li>}
        <li>{stored.address}</li>
      </ul>
      <h2>{erasing.title}</h2>
      <p>
        {erasing.text} {viewer.email && t.settings.data.addressErased}
      </p>
      <p>{erasing.limits}</p>
      <p>
        <ButtonLink href={href("/erase")} label={t.settings.data.erase.link} />
      </p>
      <p class="aside">
        {api.text} <a href="/api/v1/openapi.json">{api.link}</a>
      </p>
    </TextPage>
  );
};
