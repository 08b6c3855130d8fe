import type { FC } from "hono/jsx";
import type { Fault } from "../../../platform/faults.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { ButtonForm, Form, Notice, Section } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { Room } from "../../study/domain/limits.ts";
import { STUDY_LIMITS } from "../../study/domain/limits.ts";
import type { Overview } from "../store.ts";
import { type TEXTS, useViewer } from "../texts.ts";

export type Notes = keyof typeof TEXTS.en.operator.notes;

export const SignInPage: FC<{ readonly fault: Fault | undefined }> = ({ fault }) => {
  const words = useViewer().t.operator;
  return (
    <TextPage title={words.title} url="/operator" fault={fault}>
      <Form action="/operator/in">
        <TextField id="key" name="key" type="password" label={words.key} button={words.signIn} required />
      </Form>
    </TextPage>
  );
};

interface OperatorProps {
  readonly overview: Overview;
  /** Null if it couldn't be read. */
  readonly room: Room | null;
  readonly mail: boolean;
  readonly fault: Fault | undefined;
  readonly note: Notes | undefined;
}

function megabytes(bytes: number): string {
  return (bytes / 2 ** 20).toFixed(1);
}

export const OperatorPage: FC<OperatorProps> = ({
  overview: { counts, matchesToday, errors },
  room,
  mail,
  fault,
  note,
}) => {
  const { t, href } = useViewer();
  const words = t.operator;
  return (
    <TextPage title={words.title} url="/operator" note={note && words.notes[note]} volatile>
      <Notice fault={fault} />
      <Section id="stored" title={words.stored} text={words.today(matchesToday)}>
        <ul>
          {counts.map(({ kind, count }) => (
            <li>
              {words.kinds[kind]}: {count}
            </li>
          ))}
        </ul>
      </Section>
      <Section title={words.takeDown} text={words.takeDownText}>
        <Form id="remove" action="/operator/remove">
          <TextField id="address" name="address" label={words.address} button={words.goOn} required />
        </Form>
      </Section>
      <Section
        id="studies"
        title={words.largest}
        text={room ? words.room(megabytes(room.bytes), megabytes(STUDY_LIMITS.siteBytes)) : words.roomDamaged}
      >
        <ol>
          {room?.studies.map(({ id, bytes }) => (
            <li>
              <a href={href(studyPath(id))}>{id}</a> <span class="aside">{words.size(bytes / 1024)}</span>
            </li>
          ))}
        </ol>
      </Section>
      <Section id="mail" title={words.mail} text={mail ? words.mailOn : words.mailOff}>
        {mail && (
          <Form action="/operator/mail">
            <TextField
              id="email"
              name="email"
              type="email"
              label={words.testAddress}
              button={words.test}
              required
            />
          </Form>
        )}
      </Section>
      <Section
        id="errors"
        title={words.errors}
        text={errors.length === 0 ? words.noErrors : words.errorsText}
      >
        <ul class="entries">
          {errors.map(({ at, place, text }) => (
            <li>
              <span class="aside">
                {new Date(at).toISOString()} {place}
              </span>{" "}
              {text}
            </li>
          ))}
        </ul>
      </Section>
      <ButtonForm action="/operator/out">{words.signOut}</ButtonForm>
    </TextPage>
  );
};
