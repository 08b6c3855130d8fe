import type { FC } from "hono/jsx";
import { encode } from "uqr";
import { useViewer } from "./viewer.tsx";

// Copying, sharing and push need a script, so the script makes their buttons, inside these empty
// slots. A browser without it shows no button that would do nothing.

export const CopySlot: FC<{ readonly text: string; readonly label?: string }> = ({ text, label }) => {
  const { t } = useViewer();
  return (
    <span
      data-copy={text}
      data-label={label ?? t.site.copy}
      data-done={t.site.copied}
      hx-morph-skip-children
    />
  );
};

interface ShareProps {
  readonly url: string;
  readonly text: string;
}

/** Filled only where the system has a share sheet. */
export const ShareSlot: FC<ShareProps> = ({ url, text }) => (
  <span data-share={url} data-text={text} data-label={useViewer().t.site.share} hx-morph-skip-children />
);

/** `sync` changes whenever the server should hear of this browser's subscription again. */
export const PushSlot: FC<{ readonly sync?: string }> = ({ sync = "" }) => {
  const { push } = useViewer().t.site;
  return (
    <span
      data-push={sync}
      data-label={push.turnOn}
      data-done={push.turnOff}
      data-failed={push.failed}
      data-unsupported={push.unsupported}
      hx-morph-skip-children
    />
  );
};

interface CopyFieldProps {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** Words to share it with, if it is for sharing. */
  readonly share?: string;
}

export const CopyField: FC<CopyFieldProps> = ({ id, label, value, share }) => (
  <div class="field">
    <label for={id}>{label}</label>{" "}
    <div class="joined">
      <input id={id} type="text" readonly value={value} size={Math.min(value.length, 72)} />
      <CopySlot text={value} />
      {share && <ShareSlot url={value} text={share} />}
    </div>
    {/* Text browsers cut a field off at the edge of the screen, and show what is hidden. */}
    {value.length > 70 && <p hidden>{value}</p>}
  </div>
);

export const QrCode: FC<{ readonly url: string }> = ({ url }) => {
  const { size, data } = encode(url, { border: 3 });
  const rows = data.map((row, y) => {
    const runs = row.map(Number).join("").matchAll(/1+/g);
    return [...runs].map((run) => `M${run.index} ${y}.5h${run[0].length}`).join("");
  });
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={useViewer().t.site.qr}>
      <path d={rows.join("")} />
    </svg>
  );
};
