import type { Child, FC } from "hono/jsx";

interface RowsProps {
  readonly id?: string;
  readonly title: string;
  /** A link beside the title, to the rest. */
  readonly more?: { readonly href: string; readonly label: string } | undefined;
  /** The `li` elements. */
  readonly children?: Child;
}

/** A titled list of things to open, one on each row. */
export const Rows: FC<RowsProps> = ({ id, title, more, children }) => (
  <section id={id} class="rows">
    <div class="spread">
      <h2>{title}</h2> {more && <a href={more.href}>{more.label}</a>}
    </div>
    <ul>{children}</ul>
  </section>
);

interface RowProps {
  readonly href: string;
  readonly title: string;
  /** The line under the title. */
  readonly text?: Child;
  /** Goes before the words: a small board, or a mark. */
  readonly picture?: Child;
  /** A control beside the link. */
  readonly children?: Child;
}

export const LinkRow: FC<RowProps> = ({ href, title, text, picture, children }) => (
  <li>
    <a class="item" href={href}>
      {picture}{" "}
      <b>
        <bdi>{title}</bdi>
      </b>{" "}
      {text && <span class="aside">{text}</span>}
    </a>
    {children}
  </li>
);
