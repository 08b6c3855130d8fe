import type { FC, JSX } from "hono/jsx";
import { unitsFor } from "../base/length.ts";
import type { Fields } from "./viewer.ts";
import { NAME_LENGTH, useViewer } from "./viewer.ts";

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
  maxlength: unitsFor(NAME_LENGTH),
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
  /** For one that starts with nothing chosen. */
  readonly required?: boolean;
}

export const Choice: FC<ChoiceProps> = ({ name, legend, value, options, required }) => (
  <fieldset class="choice">
    <legend>{legend}</legend>{" "}
    {options.map(([option, label]) => (
      <label>
        <input type="radio" name={name} value={option} checked={option === value} required={required} />{" "}
        {label}{" "}
      </label>
    ))}
  </fieldset>
);

export const Select: FC<Omit<ChoiceProps, "legend"> & { readonly id: string; readonly label: string }> = ({
  id,
  name,
  label,
  value,
  options,
}) => (
  <div class="field">
    <label for={id}>{label}</label>{" "}
    <select id={id} name={name}>
      {options.map(([option, text]) => (
        <option value={option} selected={option === value}>
          {text}
        </option>
      ))}
    </select>
  </div>
);

/** One of several sets of fields in a form: those whose names begin with its own and a dot, without that. */
export function fieldsOf(set: string | undefined, fields: Fields): Fields {
  const own = Object.entries(fields).filter(([name]) => name.startsWith(`${set}.`));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(name.indexOf(".") + 1), value]));
}
