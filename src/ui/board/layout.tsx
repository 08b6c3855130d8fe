import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import type { Sentence, Standing } from "../game/describe.ts";
import { escaped } from "../jsx.ts";
import { useViewer } from "../viewer.ts";

interface BoardLayoutProps {
  /** What must be read first: above the board on a phone, at the top of the side column on a desk. */
  readonly lead: Child;
  readonly board: Child;
  readonly children?: Child;
}

/** The layout of every page that has one large board. It goes inside a `Live` of class `stage`. */
export const BoardLayout: FC<BoardLayoutProps> = ({ lead, board, children }) => (
  <>
    <div id="lead" class="lead stack">
      {lead}
    </div>
    <div id="table" class="table">
      {board}
    </div>
    <div id="beside" class="beside stack">
      {children}
    </div>
  </>
);

interface StatusProps extends Standing {
  /** `turn` when the reader is to move, `won` when they have won. */
  readonly tone?: "turn" | "won" | undefined;
  /** The players' names. Where room is short a long one is cut, and not the words round it. */
  readonly names?: readonly (string | null)[];
}

/** A shorter name always fits. */
const LONG_NAME = 9;

/** The page's one announcement. htmx keeps the element, so a screen reader hears each change once. */
export const Status: FC<StatusProps> = ({ headline, sentences, tone, names = [] }) => {
  const { numbers } = useViewer().viewer.settings;
  const shown = (text: string): string => {
    const name = names.find((each) => each && each.length >= LONG_NAME && text.includes(each));
    return name ? escaped(text).replace(escaped(name), (found) => `<bdi>${found}</bdi>`) : escaped(text);
  };
  const said = ({ full, plain }: Sentence): string => {
    if (full === plain || (numbers && plain)) return `<span>${shown(full)}</span>`;
    return `<span class="unseen">${escaped(full)}</span>${plain && ` <span aria-hidden="true">${shown(plain)}</span>`}`;
  };
  return (
    <div id="status" class={tone ? `status ${tone}` : "status"} role="status" aria-atomic="true">
      <p class="headline">{raw(shown(headline))}</p> <p class="news">{raw(sentences.map(said).join(" "))}</p>
    </div>
  );
};
