import type { FC } from "hono/jsx";
import type { Game } from "../../rules/game.ts";
import { matchPath } from "../addresses.ts";
import { Fold } from "../controls.tsx";
import { BoardSettings } from "../site/settings.tsx";
import { analysisQuery } from "../study/analysis.tsx";
import { useViewer } from "../viewer.tsx";
import { LostSeat, SeatFold } from "./holding.tsx";
import type { Scene } from "./routes.ts";
import { bottomOf, linkIn } from "./routes.ts";

/** What is seldom needed, folded away. */
export const More: FC<{ readonly scene: Scene; readonly game: Game }> = ({ scene, game }) => {
  const { t, href } = useViewer();
  const { match, seat } = scene;
  const analysis = analysisQuery({
    game: match.game,
    ply: game.ply,
    path: [],
    flip: bottomOf(scene) === "black",
  });
  return (
    <>
      {seat ? <SeatFold scene={scene} /> : match.result?.reason !== "cancelled" && <LostSeat scene={scene} />}
      <Fold id="study" title={t.study.tools}>
        <p class="aside">{t.match.terms(match.terms)}</p>
        <div class="row">
          <a class="button" href={href("/board", analysis)} rel="nofollow">
            {t.study.analyse}
          </a>{" "}
          <a class="button" href={href(`${matchPath(match.id)}/game.pdn`)} download>
            {t.study.download}
          </a>
        </div>
      </Fold>
      <Fold id="board-settings" title={t.site.boardSettings}>
        <BoardSettings back={linkIn(scene)} />
      </Fold>
    </>
  );
};
