import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { encode } from "uqr";
import { escaped } from "./jsx.ts";
import { useViewer } from "./viewer.ts";

// Copying, sharing and push need a script, so the script makes their buttons, inside these empty
// slots. A browser without it shows no button that would do nothing.

const CopySlot: FC<{ readonly text: string; readonly label?: string }> = ({ text, label }) => {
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
  readonly copy?: boolean;
}

export function mailto(subject: string, body: string): string {
  return `mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
}

/** Ways to send a public link. The first button is made only where the system has a share sheet. */
export const ShareLinks: FC<ShareProps> = ({ url, text, copy }) => {
  const { site } = useViewer().t;
  const whole = `${text} ${url}`;
  const apps = [
    ["WhatsApp", `https://wa.me/?text=${encodeURIComponent(whole)}`],
    ["Telegram", `https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`],
    // iOS wants an ampersand before the body, and Android a question mark.
    [site.apps.sms, `sms:?&body=${encodeURIComponent(whole)}`],
    [site.apps.mail, mailto("Damas", whole)],
  ] as const;
  const links = apps.map(
    ([name, href]) =>
      `<a class="button" href="${escaped(href)}"${href.startsWith("https") ? ' target="_blank" rel="noreferrer"' : ""}>${name}</a> `,
  );
  return (
    <div class="apps">
      <span data-share={url} data-text={text} data-label={site.share} hx-morph-skip-children />
      {raw(links.join(""))}
      {copy && <CopySlot text={whole} />}
    </div>
  );
};

interface CopyFieldProps {
  readonly id: string;
  readonly label: string;
  readonly value: string;
}

export const CopyField: FC<CopyFieldProps> = ({ id, label, value }) => (
  <div class="field">
    <label for={id}>{label}</label>{" "}
    <div class="joined">
      <input id={id} type="text" readonly value={value} size={Math.min(value.length, 72)} />
      <CopySlot text={value} />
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
