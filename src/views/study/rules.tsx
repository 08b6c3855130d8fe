import type { FC } from "hono/jsx";
import { parseFen } from "../../rules/fen.ts";
import { gameFrom } from "../../rules/game.ts";
import type { Gesture } from "../../rules/gesture.ts";
import { explore } from "../../rules/gesture.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import { Live, LiveLink, Notice } from "../controls.tsx";
import { Layout } from "../layout.tsx";
import { useViewer } from "../viewer.ts";

/** One position for each rule, with the moves that show it. Null where every legal move does. */
const LESSONS = [
  { name: "board", fen: "B:W21-32:B1-12", answers: null },
  { name: "step", fen: "B:W29,32:B15", answers: null },
  { name: "jump", fen: "B:W10,19,30:B15", answers: null },
  { name: "must", fen: "B:W14,15,23,29:B4,10", answers: null },
  { name: "king", fen: "B:W26,27:B22", answers: null },
  { name: "win", fen: "B:W29:B18,25", answers: ["18-22"] },
] as const;

type Lesson = (typeof LESSONS)[number];

/** The reader's move, on the board of one lesson. */
export interface Attempt {
  readonly lesson: string;
  readonly gesture: Gesture | null;
}

export const RulesPage: FC<{ readonly attempt: Attempt }> = ({ attempt }) => {
  const { t, href } = useViewer();
  const { rules } = t;
  return (
    <Layout title={rules.title} url="/rules" indexed description={rules.intro}>
      <div class="lessons stack">
        <h1>{rules.title}</h1>
        <p>{rules.intro}</p>
        <section class="card stack">
          <h2>{rules.variant.title}</h2>
          <p>{rules.variant.text}</p>
          <ul>
            {rules.variant.points.map((point) => (
              <li>{point}</li>
            ))}
          </ul>
        </section>
        {LESSONS.map((lesson, index) => (
          <LessonView
            lesson={lesson}
            number={index + 1}
            gesture={attempt.lesson === lesson.name ? attempt.gesture : null}
          />
        ))}
        <section class="card stack">
          <h2>{rules.extras.title}</h2>
          <ul>
            {rules.extras.points.map((point) => (
              <li>{point}</li>
            ))}
          </ul>
        </section>
        <p>
          <a class="button primary" href={href("/")}>
            {rules.play}
          </a>
        </p>
      </div>
    </Layout>
  );
};

interface LessonProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly gesture: Gesture | null;
}

const LessonView: FC<LessonProps> = ({ lesson, number, gesture }) => {
  const { t, href } = useViewer();
  const start = parseFen(lesson.fen);
  if (!start.ok) throw new Error(`The lesson "${lesson.name}" has no valid position`);
  const { game, path, fault } = explore(gameFrom(start.value), gesture);
  const words = t.rules.lessons[lesson.name];
  const id = `rule-${number}`;
  const board = { id: `${id}-board`, game, bottom: "red" } as const;
  const again = `${href("/rules")}#${id}`;
  const played = game.last?.text;
  const right = lesson.answers?.some((answer) => answer === played) ?? true;
  return (
    <Live id={id} class="lesson" data={{ version: game.ply }}>
      <div class="stack">
        <h2>{`${number}. ${words.title}`}</h2>
        <p>{words.text}</p>
        <p id={`${id}-task`} class={played && right ? "task done" : "task"} role="status">
          {!played ? words.task : right ? words.done : t.rules.notYet}
        </p>
        <Notice fault={fault} />
      </div>
      {played ? (
        <div class="board">
          <StillBoard {...board} />
          <div class="in-hand">
            <LiveLink class="button" href={again}>
              {t.rules.again}
            </LiveLink>
          </div>
        </div>
      ) : (
        <PlayBoard
          {...board}
          target={{ action: `/rules#${id}`, method: "get", fields: { lesson: lesson.name }, inPlace: true }}
          path={path}
          cancel={again}
        />
      )}
    </Live>
  );
};
