import type { FC } from "hono/jsx";
import { TextPage } from "../../../ui/page.tsx";
import { CopyField, QrCode } from "../../../ui/share.tsx";
import { useViewer } from "../texts.ts";

/** A device link, as the browser that made it sees it. */
export const DeviceLinkPage: FC<{ readonly path: string; readonly minutes: number }> = ({
  path,
  minutes,
}) => {
  const { t, viewer } = useViewer();
  const { show } = t.settings.devices;
  return (
    <TextPage title={show.title} url={path}>
      <p>{show.text(minutes)}</p>
      <QrCode url={viewer.origin + path} />
      <CopyField id="device-link" label={show.label} value={viewer.origin + path} />
    </TextPage>
  );
};
