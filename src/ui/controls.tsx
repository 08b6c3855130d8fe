import { raw } from "hono/html";
import type { Child, FC, JSX } from "hono/jsx";
import type { Fault } from "../platform/faults.ts";
import { BUILD } from "./assets.ts";
import { explain } from "./faults.ts";
import { escaped } from "./jsx.ts";
import { carriedBy, entriesOf, type Query, useViewer } from "./viewer.ts";

interface LiveProps {
  readonly id: string;
  readonly class?: string;
  /** Facts for the script, as `data-` attributes: see src/browser/live.ts. */
  readonly data?: Query;
  readonly children?: Child;
}

/**
 * Requests that go one at a time, in the order they were made. Each control says so itself, because one
 * that a swap removes while it waits inherits nothing, and would hold up those behind it.
 */
const IN_ORDER = "main:queue all";

/** A part of a page that htmx replaces with the answer to each `LiveLink` and `inPlace` form in it. */
export const Live: FC<LiveProps> = ({ id, class: name = "", data = {}, children }) => (
  <div
    id={id}
    class={`live ${name}`}
    data-build={BUILD}
    {...{
      "hx-target:inherited": `#${id}`,
      "hx-select:inherited": `#${id}`,
      "hx-swap:inherited": "outerMorph show:none",
      "hx-sync:inherited": IN_ORDER,
    }}
    {...Object.fromEntries(entriesOf(data).map(([key, value]) => [`data-${key}`, value]))}
  >
    {children}
  </div>
);

/** A link that swaps its `Live`. With an `id`, quick presses add up: see `startFromLatest` in the script. */
export const LiveLink: FC<JSX.IntrinsicElements["a"] & { readonly href: string }> = (link) => (
  <a {...link} hx-get={withoutAnchor(link.href)} hx-sync={IN_ORDER} />
);

/** An anchor is for a browser with no script. One with a script is looking at the place already. */
function withoutAnchor(address: string): string {
  return address.replace(/#.*/, "");
}

/** Where a form goes, and what it carries there. */
export interface Target {
  readonly action: string;
  readonly method?: "get" | "post";
  readonly fields?: Query;
  readonly inPlace?: boolean;
  /** Fields that a request which has waited its turn takes from the page as it is by then, separated by spaces. */
  readonly latest?: string | undefined;
}

interface FormProps extends Target {
  readonly id?: string;
  readonly class?: string;
  readonly "hx-trigger"?: string;
  readonly enctype?: "multipart/form-data";
  /** A press while the last one is on its way waits its turn. Otherwise a post takes it for a double tap. */
  readonly queued?: boolean;
  readonly children?: Child;
}

/** Without `autocomplete="off"`, Firefox puts old values into the hidden fields after Back or a reload. */
export const Form: FC<FormProps> = ({
  method = "post",
  fields,
  inPlace,
  queued,
  latest,
  children,
  ...attributes
}) => (
  <form
    {...attributes}
    method={method}
    autocomplete="off"
    {...(inPlace && {
      [`hx-${method}`]: withoutAnchor(attributes.action),
      "hx-sync": queued || method === "get" ? IN_ORDER : "drop",
      "data-latest": latest,
    })}
  >
    {raw(hiddenInputs({ ...fields, ...carriedBy(useViewer().viewer) }))}
    {children}
  </form>
);

/** A match's page has dozens, so they are plain strings, as its squares are. */
function hiddenInputs(fields: Query): string {
  let html = "";
  for (const [name, value] of entriesOf(fields))
    html += `<input type="hidden" name="${escaped(name)}" value="${escaped(value)}"/>`;
  return html;
}

interface ButtonFormProps extends Target {
  readonly id?: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children?: Child;
}

/** A form that is only a button. */
export const ButtonForm: FC<ButtonFormProps> = ({ primary, disabled, children, ...target }) => (
  <Form {...target}>
    <button type="submit" class={primary ? "primary" : undefined} disabled={disabled}>
      {children}
    </button>
  </Form>
);

type ButtonLinkProps = JSX.IntrinsicElements["a"] & { readonly label: string; readonly primary?: boolean };

/** A link that looks like a button. */
export const ButtonLink: FC<ButtonLinkProps> = ({ label, primary, ...link }) => (
  <a {...link} class={primary ? "button primary" : "button"}>
    {label}
  </a>
);

/**
 * Goes first in a form where Enter on a radio must do nothing. Enter presses the first button, and
 * Chromium passes over a disabled one. Outside a dialog, the method `dialog` sends the form nowhere.
 */
export const EnterGuard: FC = () => <button type="submit" formmethod="dialog" value="-" hidden />;

export const Notice: FC<{ readonly fault: Fault | null | undefined }> = ({ fault }) =>
  fault ? (
    <p class="notice" role="alert">
      {explain(useViewer().t.lang, fault)}
    </p>
  ) : null;

/** Where an error shows when htmx has no page to show it on. It holds the words for a request that got no answer. */
export const Trouble: FC = () => {
  const { t } = useViewer();
  return <div id="trouble" data-unsent={t.site.unsent} data-retry={t.site.sendAgain} />;
};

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

interface PanelProps {
  readonly id: string;
  readonly label: Child;
  /** The attributes of the control that opens it. */
  readonly summary?: JSX.IntrinsicElements["summary"];
  readonly open?: boolean;
  readonly children?: Child;
}

/** A fold that opens over the page and moves nothing. Opening one closes any other. */
export const Panel: FC<PanelProps> = ({ id, label, summary, open, children }) => (
  <details id={id} name="panel" open={open}>
    <summary {...summary}>
      <br hidden />
      {label}
    </summary>
    <div class="sheet">{children}</div>
  </details>
);

/** Says what was just done. */
export const Note: FC<{ readonly text: string | undefined }> = ({ text }) =>
  text ? (
    <p class="note" role="status">
      {text}
    </p>
  ) : null;

export const Section: FC<{
  readonly id?: string;
  readonly title: string;
  readonly text?: string;
  readonly children?: Child;
}> = (props) => (
  <section id={props.id} class="card stack">
    <h2>{props.title}</h2>
    {props.text && <p>{props.text}</p>}
    {props.children}
  </section>
);
