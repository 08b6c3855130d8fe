import type { FC } from "hono/jsx";
import { ButtonForm, Fold, Form, Section } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { CopyField, mailto, QrCode } from "../../../ui/share.tsx";
import { linkTokenOf } from "../domain/link.ts";
import { useViewer } from "../texts.ts";

/** The part of Settings that has my link, and all else about devices. */
export const MyLink: FC<{ readonly secret: string | null; readonly draft: string | undefined }> = ({
  secret,
  draft,
}) => {
  const { t, href, viewer } = useViewer();
  const words = t.settings.link;
  const url = secret && `${viewer.origin}/me/${linkTokenOf(secret)}`;
  return (
    <Section id="link" title={words.title} text={words.text}>
      {url && <CopyField id="my-link" label={words.label} value={url} />}
      {url && (
        <div class="row">
          <a class="button" href={mailto(words.subject, url)} data-share={url} data-text={words.subject}>
            {words.send}
          </a>{" "}
          {!viewer.settings.linkSaved && (
            <ButtonForm action="/settings/link-saved" fields={{ back: href("/settings", { saved: true }) }}>
              {words.saved}
            </ButtonForm>
          )}
        </div>
      )}
      <div class="folds">
        {url && (
          <Fold id="qr" title={words.qr}>
            <QrCode url={url} />
          </Fold>
        )}
        <Fold id="open" title={words.paste.title} open={draft !== undefined}>
          <Form action="/open">
            <TextField
              id="pasted-link"
              name="link"
              label={words.paste.label}
              button={words.paste.open}
              value={draft}
              inputmode="url"
              required
            />
          </Form>
        </Fold>
      </div>
      <a href={href("/people")}>{words.shared}</a> <a href={href("/sign-out")}>{t.people.signOut.link}</a>
    </Section>
  );
};
