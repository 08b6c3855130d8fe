import type { FC } from "hono/jsx";
import { timeSince } from "../../i18n/time.ts";
import { LIMITS } from "../../match/limits.ts";
import type { Summary } from "../../match/summary.ts";
import { MoveList, Stepper } from "../board/moves.tsx";
import { Form } from "../controls.tsx";
import { nameOf } from "../describe.ts";
import { TextField } from "../fields.tsx";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";
import { linkIn, targetIn } from "./routes.ts";

interface HistoryProps {
  readonly scene: Scene;
  readonly summary: Summary;
  readonly shown: number;
}

function plyLinks(scene: Scene): (ply: number) => string {
  const present = linkIn(scene);
  const separator = present.includes("?") ? "&" : "?";
  return (ply) => (ply === scene.match.game.ply ? present : `${present}${separator}ply=${ply}`);
}

/** The buttons that step through the match. They stay near the board, so that a phone shows both. */
export const Replay: FC<Omit<HistoryProps, "summary">> = ({ scene, shown }) => {
  const { game } = scene.match;
  const past = shown < game.ply;
  const flipped = linkIn(scene, "", { flip: !scene.look.flip, ply: past && shown });
  return (
    <>
      <Stepper game={game} shown={shown} link={plyLinks(scene)} flipped={flipped} />
      {past && (
        <a id="present" class="button primary" href={linkIn(scene)} hx-boost="true">
          {useViewer().t.match.backToPresent}
        </a>
      )}
    </>
  );
};

/** The moves, and for the players their messages among them. */
export const History: FC<HistoryProps> = ({ scene, summary, shown }) => {
  const { t } = useViewer();
  const { match, you, look } = scene;
  const { game } = match;
  const messages = (match.you?.messages ?? []).map((message) => ({
    ...message,
    author: nameOf(t, summary, message.by),
  }));
  return (
    <section id="history" class="stack" aria-labelledby="history-title">
      <div class="heading">
        <h2 id="history-title">{t.board.moves}</h2>{" "}
        <time class="aside" datetime={new Date(match.changedAt).toISOString()}>
          {timeSince(t, match.changedAt, scene.now)}
        </time>
      </div>
      <MoveList game={game} shown={shown} link={plyLinks(scene)} messages={messages} />
      {you && match.joined && (
        <Form {...targetIn(scene, "/messages")} id="say">
          <TextField
            id="message"
            name="message"
            label={t.match.message}
            button={t.match.send}
            value={look.draft?.message}
            required
            maxlength={LIMITS.messageLength}
            enterkeyhint="send"
          />
        </Form>
      )}
    </section>
  );
};
