import type { Child, FC } from "hono/jsx";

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

interface StatusProps {
  /** What just happened. It is read first and shown second. */
  readonly news: string;
  /** Whose turn it is, or who won. */
  readonly headline: string;
  /** What goes with it: a compulsory jump, or why the game ended. */
  readonly detail?: string;
  /** Read before the news and not shown: the viewer's own move, when the reply came with it. */
  readonly prelude?: string;
  /** The side whose piece stands beside the words. */
  readonly side: string | null;
  readonly urgent?: boolean;
}

/** The page's one announcement. htmx keeps the element, so a screen reader hears each change once. */
export const Status: FC<StatusProps> = ({ news, headline, detail, prelude, side, urgent }) => (
  <div id="status" class={`status ${side ?? ""}${urgent ? " urgent" : ""}`} role="status" aria-atomic="true">
    <p class="news">
      <span class="unseen">{prelude ? `${prelude} ` : ""}</span>
      {news}{" "}
    </p>
    <p class="headline">
      <strong>{headline}</strong>
      {detail ? ` ${detail}` : ""}
    </p>
  </div>
);
