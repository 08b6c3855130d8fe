import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { unitsFor } from "../../../base/length.ts";
import type { Game } from "../../../checkers/rules/game.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { MoveList, OpeningName, Steps } from "../../../ui/board/moves.tsx";
import { Pieces } from "../../../ui/board/typed.tsx";
import { ButtonForm, Form, Panel } from "../../../ui/controls.tsx";
import { explain } from "../../../ui/faults.ts";
import { ICONS } from "../../../ui/icons.ts";
import { escaped } from "../../../ui/jsx.ts";
import { withQuery } from "../../../ui/viewer.ts";
import { LIMITS } from "../domain/limits.ts";
import { drawnPlies } from "../domain/state.ts";
import type { OwnSeat } from "../domain/view.ts";
import { isAskedToJoin } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { nameOf } from "../widgets/describe.ts";
import { linkIn, targetIn } from "./links.ts";
import { More } from "./more.tsx";

interface ToolbarProps extends MatchProps {
  /** The game as it stands on the board. */
  readonly game: Game;
}

/** Five fixed places. One that has no use yet is left empty. */
export const Toolbar: FC<ToolbarProps> = (props) => {
  const { t } = useViewer();
  const { match, summary, game } = props;
  if (isAskedToJoin(match)) return <Words {...props} />;
  const present = linkIn(props);
  const earlier = withQuery(present, { ply: "-" }).slice(0, -1);
  const moves = {
    game: match.game,
    shown: game.ply,
    link: (ply: number) => (ply === match.game.ply ? present : earlier + ply),
  };
  return (
    <nav id="toolbar" class="toolbar" aria-label={t.match.tools.title}>
      {match.you && match.joined && (match.chat || match.you.messages.length > 0) && (
        <Chat {...props} you={match.you} />
      )}
      {(summary.status !== "waiting" || match.game.ply > 0) && (
        <>
          <Panel
            id="history"
            label={
              <>
                {ICONS.list} {t.board.moves}
              </>
            }
          >
            <OpeningName game={match.game} />
            <MoveList {...moves} drawn={drawnPlies(match)} />
          </Panel>
          <Steps {...moves} />
        </>
      )}
      <More {...props} />
    </nav>
  );
};

/** A guest has no toolbar, but may still need the position read out. */
const Words: FC<ToolbarProps> = ({ game }) => (
  <div class="unseen">
    <Pieces position={game.position} playing />
  </div>
);

const Chat: FC<MatchProps & { readonly you: OwnSeat }> = (props) => {
  const { t } = useViewer();
  const { match, summary, options, you } = props;
  const last = you.messages.at(-1);
  const label = t.match.message(match.names[opposite(you.side)]);
  const mark = summary.unread && (
    <span class="unread">
      <span class="unseen">, {t.match.unread}</span>
    </span>
  );
  const bubbles = you.messages.map(
    ({ by, text }) =>
      `<p class="bubble${by === you.side ? " own" : ""}"><b class="unseen">${escaped(nameOf(t, summary, by))}: </b><bdi>${escaped(text)}</bdi></p>`,
  );
  return (
    <Panel
      id="chat"
      label={
        <>
          {ICONS.chat} {t.match.tools.chat}
          {mark}
        </>
      }
      open={options.panel === "chat"}
    >
      <section
        class="messages"
        tabindex={0}
        aria-label={t.match.tools.chat}
        data-read={summary.unread && last ? linkIn(props, "/read", { count: last.index + 1 }) : undefined}
      >
        <div>{last ? raw(bubbles.join("")) : <p class="aside">{t.match.noMessages}</p>}</div>
      </section>
      {summary.unread && last && (
        <noscript>
          <ButtonForm {...targetIn(props, "/read", { count: last.index + 1, panel: "chat" })}>
            {t.match.markRead}
          </ButtonForm>
        </noscript>
      )}
      {match.chat ? (
        <Form {...targetIn(props, "/messages", { panel: "chat" })} id="say" class="joined">
          <label class="unseen" for="message">
            {label}
          </label>{" "}
          <input
            id="message"
            name="message"
            type="text"
            placeholder={label}
            value={options.draft?.message}
            required
            maxlength={unitsFor(LIMITS.messageLength)}
            enterkeyhint="send"
          />{" "}
          <button type="submit">{t.match.send}</button>
        </Form>
      ) : (
        <p class="aside">{explain(t.lang, { reason: "chat_off" })}</p>
      )}
    </Panel>
  );
};
