import type { FC } from "hono/jsx";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { OPENING_SCORES } from "../../../checkers/rules/opening-scores.ts";
import { OPENINGS, openingIn } from "../../../checkers/rules/openings.ts";
import { START } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { LineOfPlay } from "../../../ui/analysis/line.tsx";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { Form } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { drawnOnce } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

export const OpeningsPage: FC = () => {
  const { title, intro } = useViewer().t.openings;
  return (
    <Layout title={title} url="/openings" indexed description={intro}>
      <Form action="/m" class="stack" fields={{ nonce: randomToken() }}>
        <h1>{title}</h1>
        <p>{intro}</p>
        {deck()}
      </Form>
    </Layout>
  );
};

const deck = drawnOnce(
  () =>
    [...Map.groupBy(OPENINGS.entries(), ([, [first]]) => first)].map(([first = "", openings]) => (
      <>
        <h2>{first}</h2>
        <ul class="openings">
          {openings.map(([index, moves]) => (
            <OpeningCard moves={moves} score={OPENING_SCORES[index] ?? 0} />
          ))}
        </ul>
      </>
    )),
  ({ settings }) => settings.theme,
);

const OpeningCard: FC<{ readonly moves: readonly string[]; readonly score: number }> = ({ moves, score }) => {
  const { t, href } = useViewer();
  const played = playLine(gameFrom(START), moves);
  const game = played.ok ? played.value : played.fault.game;
  const { name, number } = openingIn(game);
  return (
    <li>
      <a href={href("/board", { moves: moves.join() })}>
        <Thumbnail position={game.position} bottom="red" />
        <b>
          {number}. {name}
        </b>{" "}
        <LineOfPlay sentence={moves.join(" ")} />
      </a>{" "}
      <span class="aside">
        {Math.abs(score) < SLIGHT
          ? t.openings.even
          : t.openings.edge(score > 0 ? "red" : "black", (Math.abs(score) / 100).toFixed(2))}
      </span>{" "}
      <button type="submit" name="moves" value={moves.join()}>
        {t.openings.play}
      </button>
    </li>
  );
};

/** In hundredths of a man. */
const SLIGHT = 10;
