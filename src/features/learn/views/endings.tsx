import type { FC } from "hono/jsx";
import { knownPosition } from "../../../checkers/rules/fen.ts";
import { gameFrom } from "../../../checkers/rules/game.ts";
import { ENDINGS_PATH, gameQuery } from "../../../ui/addresses.ts";
import { StillBoard } from "../../../ui/board/board.tsx";
import { ButtonLink } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { CLASSIC_ENDINGS, type ClassicEnding } from "../domain/endings.ts";
import { useViewer } from "../texts.ts";
import { PlayEnding } from "../widgets/goal.tsx";

export const EndingsPage: FC = () => {
  const { t, href } = useViewer();
  const { title, intro } = t.endings;
  return (
    <Layout title={title} url={ENDINGS_PATH} indexed description={intro}>
      <div class="lessons stack">
        <h1>{title}</h1>
        <p>{intro}</p>
        {CLASSIC_ENDINGS.map((ending, index) => (
          <EndingView ending={ending} number={index + 1} />
        ))}
        <p>
          <ButtonLink href={href("/puzzles")} label={t.site.puzzles} />
        </p>
      </div>
    </Layout>
  );
};

const EndingView: FC<{ readonly ending: ClassicEnding; readonly number: number }> = ({ ending, number }) => {
  const { t, href } = useViewer();
  const { name, fen, side, goal, line } = ending;
  const words = t.endings[name];

  const example = { ...gameQuery(fen, line), ply: 0, flip: side === "black", title: words.title };
  return (
    <section id={name} class="lesson">
      <div class="stack">
        <h2>{`${number}. ${words.title}`}</h2>
        {words.text.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </div>
      <div class="board numbered stack">
        <StillBoard id={`${name}-board`} game={gameFrom(knownPosition(fen))} bottom={side} />
        <p class="task">{t.endings.goals[goal]}</p>
        <div class="controls">
          <PlayEnding ending={ending} label={t.endings.play} />{" "}
          <ButtonLink href={href("/board", example)} label={t.endings.example} />
        </div>
      </div>
    </section>
  );
};
