import type { FC } from "hono/jsx";
import { DAY, MINUTE } from "../../../base/duration.ts";
import { ButtonForm, Form, Section } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import type { Lang } from "../../../ui/texts.ts";
import { dayInWords } from "../../../ui/time.ts";
import { LAST_OFFSET } from "../domain/holidays.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Away } from "../domain/state.ts";
import { TEXTS, useViewer } from "../texts.ts";

interface HolidayFormsProps {
  readonly action: string;
  readonly now: number;
  /** The latest return that the allowance reaches. */
  readonly latest: number;
  /** Whether to offer ending a holiday. */
  readonly endable: boolean;
  readonly draft: string | undefined;
}

/** The day that a holiday ends on, where its player is. */
export function lastDayOf(lang: Lang, { until, offset }: Away): string {
  return dayInWords(lang, until - offset * MINUTE);
}

export function youAreAway(lang: Lang, away: Away): string {
  return TEXTS[lang].holiday.youAre(lastDayOf(lang, away));
}

/** The day that it still is somewhere. */
function dayOf(time: number): string {
  return new Date(time - LAST_OFFSET * MINUTE).toISOString().slice(0, 10);
}

/** Going away and coming back, in one match or in all. */
export const HolidayForms: FC<HolidayFormsProps> = ({ action, now, latest, endable, draft }) => {
  const { holiday } = useViewer().t;
  // A day lasts to its end, so the last whole one is the day before the allowance runs out.
  const days = { min: dayOf(now), max: dayOf(latest + 1000 - DAY) };
  return (
    <>
      {days.max >= days.min && (
        <Form id="holiday" action={action}>
          <TextField
            id="until"
            name="until"
            type="date"
            label={holiday.until}
            button={endable ? holiday.change : holiday.start}
            value={draft}
            placeholder={days.min}
            required
            {...days}
          />
        </Form>
      )}
      {endable && <ButtonForm action={`${action}/end`}>{holiday.end}</ButtonForm>}
    </>
  );
};

/** The part of Settings that is about going away in all matches at once. */
export const HolidaySettings: FC<Pick<HolidayFormsProps, "draft"> & { readonly away: Away | null }> = ({
  draft,
  away,
}) => {
  const { holiday, lang } = useViewer().t;
  const [now, days] = [Date.now(), LIMITS.holidayDays];
  return (
    <Section title={holiday.title} text={`${holiday.explanation} ${holiday.everywhere(days)}`}>
      {away && (
        <p id="away">
          <b>{youAreAway(lang, away)}</b>
        </p>
      )}
      <HolidayForms
        action="/holiday"
        now={now}
        latest={now + days * DAY}
        endable={away !== null}
        draft={draft}
      />
    </Section>
  );
};
