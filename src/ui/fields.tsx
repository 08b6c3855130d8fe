import type { FC, JSX } from "hono/jsx";
import { unitsFor } from "../base/length.ts";
import type { Level } from "../checkers/engine/levels.ts";
import { LEVELS } from "../checkers/engine/levels.ts";
import { LIMITS } from "../features/match/domain/limits.ts";
import { useViewer } from "./viewer.ts";

type TextFieldProps = JSX.IntrinsicElements["input"] & {
  readonly id: string;
  readonly label: string;
  /** The label of a submit button at the field's side. */
  readonly button?: string;
};

export const TextField: FC<TextFieldProps> = ({ label, button, ...input }) => (
  <div class="field">
    <label for={input.id}>{label}</label>{" "}
    <div class="joined">
      <input type="text" autocomplete="off" {...input} /> {button && <button type="submit">{button}</button>}
    </div>
  </div>
);

/** What makes an input one for a player's name. */
export const NAME_INPUT = {
  name: "name",
  maxlength: unitsFor(LIMITS.nameLength),
  autocomplete: "nickname",
} as const;

/** The name that the browser remembers, unless a refused form had another. */
export const NameField: FC<{ readonly draft: string | undefined }> = ({ draft }) => {
  const { t, viewer } = useViewer();
  return (
    <TextField
      id="name"
      label={t.site.yourName}
      value={draft ?? viewer.settings.name ?? undefined}
      {...NAME_INPUT}
    />
  );
};

interface ChoiceProps {
  readonly name: string;
  readonly legend: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, label: string])[];
}

export const Choice: FC<ChoiceProps> = ({ name, legend, value, options }) => (
  <fieldset class="choice">
    <legend>{legend}</legend>{" "}
    {options.map(([option, label]) => (
      <label>
        <input type="radio" name={name} value={option} checked={option === value} /> {label}{" "}
      </label>
    ))}
  </fieldset>
);

export const LevelChoice: FC<{ readonly id: string; readonly value: Level }> = ({ id, value }) => {
  const { home } = useViewer().t;
  return (
    <div class="field">
      <label for={id}>{home.level}</label>{" "}
      <select id={id} name="level">
        {LEVELS.map((level) => (
          <option value={level} selected={level === value}>
            {`${level} · ${home.levels[level]}`}
          </option>
        ))}
      </select>
    </div>
  );
};

interface TermsProps {
  readonly draft: Readonly<Record<string, string>>;
  /** Only a game from the usual position can have its opening drawn. */
  readonly fromStart: boolean;
}

/** The clock, the draws and the opening, for a match or a tournament. */
export const TermsFields: FC<TermsProps> = ({ draft, fromStart }) => {
  const { home } = useViewer().t;
  const days = Array.from({ length: LIMITS.daysPerMove }, (_, index) => index + 1);
  return (
    <>
      <div class="field">
        <label for="days">{home.clock}</label>{" "}
        <select id="days" name="daysPerMove">
          <option value="">{home.noClock}</option>
          {days.map((count) => (
            <option value={count} selected={draft.daysPerMove === String(count)}>
              {home.daysPerMove(count)}
            </option>
          ))}
        </select>
      </div>
      <Choice
        name="draws"
        legend={home.draws}
        value={draft.draws ?? "agreement"}
        options={Object.entries(home.drawRules)}
      />
      {fromStart && (
        <Choice
          name="opening"
          legend={home.opening}
          value={draft.opening ?? "standard"}
          options={Object.entries(home.openings)}
        />
      )}
    </>
  );
};
