import type { Child, FC } from "hono/jsx";
import type { Fault } from "../faults.ts";
import { explain } from "../i18n/languages.ts";
import type { Query } from "./viewer.tsx";
import { carriedBy, entriesOf, useViewer } from "./viewer.tsx";

interface LiveProps {
  readonly id: string;
  readonly class?: string;
  /** Facts for the script, as `data-` attributes: see src/browser/live.ts. */
  readonly data?: Query;
  readonly children?: Child;
}

/** A part of a page that htmx replaces in place, when a form or link in it is marked `inPlace`. */
export const Live: FC<LiveProps> = ({ id, class: name = "", data = {}, children }) => (
  <div
    id={id}
    class={`live ${name}`}
    {...{
      "hx-target:inherited": `#${id}`,
      "hx-select:inherited": `#${id}`,
      "hx-swap:inherited": "outerMorph show:none",
      "hx-sync:inherited": `#${id}:queue all`,
    }}
    {...Object.fromEntries(entriesOf(data).map(([key, value]) => [`data-${key}`, value]))}
  >
    {children}
  </div>
);

/** Where a form goes, and what it carries there. */
export interface Target {
  readonly action: string;
  readonly method?: "get" | "post";
  readonly fields?: Query;
  readonly inPlace?: boolean;
}

interface FormProps extends Target {
  readonly id?: string;
  readonly class?: string;
  readonly enctype?: "multipart/form-data";
  readonly children?: Child;
}

/** Without `autocomplete="off"`, Firefox puts old values into the hidden fields after Back or a reload. */
export const Form: FC<FormProps> = ({ method = "post", fields, inPlace, children, ...attributes }) => (
  <form {...attributes} method={method} autocomplete="off" hx-boost={inPlace ? "true" : undefined}>
    {entriesOf({ ...fields, ...carriedBy(useViewer().viewer) }).map(([name, value]) => (
      <input type="hidden" name={name} value={value} />
    ))}
    {children}
  </form>
);

/** A form that is only a button. */
export const ButtonForm: FC<Target & { readonly primary?: boolean; readonly children?: Child }> = ({
  primary,
  children,
  ...target
}) => (
  <Form {...target}>
    <button type="submit" class={primary ? "primary" : undefined}>
      {children}
    </button>
  </Form>
);

/**
 * Goes first in a form where Enter on a radio must do nothing. Enter presses the first button, and
 * Chromium passes over a disabled one. Outside a dialog, the method `dialog` sends the form nowhere.
 */
export const EnterGuard: FC = () => <button type="submit" formmethod="dialog" value="-" hidden />;

export const Notice: FC<{ readonly fault: Fault | null | undefined }> = ({ fault }) =>
  fault ? (
    <p class="notice" role="alert">
      {explain(useViewer().t, fault)}
    </p>
  ) : null;

interface FoldProps {
  readonly id: string;
  readonly title: string;
  readonly open?: boolean;
  readonly children?: Child;
}

export const Fold: FC<FoldProps> = ({ id, title, open, children }) => (
  <details id={id} open={open}>
    <summary>
      {/* Lynx knows no folds, and would run the title on from the line before. */}
      <br hidden />
      {title}
    </summary>
    <div class="stack">{children}</div>
  </details>
);
