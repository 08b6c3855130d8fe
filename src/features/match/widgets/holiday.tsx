import type { FC } from "hono/jsx";
import { DAY } from "../../../base/duration.ts";
import { ButtonForm, Form } from "../../../ui/controls.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { useViewer } from "../../../ui/viewer.ts";

interface HolidayFormsProps {
  readonly action: string;
  readonly now: number;
  /** The latest return that the allowance reaches. */
  readonly latest: number;
  /** Whether to offer ending a holiday. */
  readonly endable: boolean;
  readonly draft: string | undefined;
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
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
            button={holiday.start}
            value={draft}
            placeholder={days.min}
            required
            {...days}
          />
        </Form>
      )}
      {endable && (
        <ButtonForm action={action} fields={{ end: true }}>
          {holiday.end}
        </ButtonForm>
      )}
    </>
  );
};
