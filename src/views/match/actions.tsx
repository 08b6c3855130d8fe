import type { FC } from "hono/jsx";
import { takebackPly } from "../../match/offers.ts";
import { hasOffer, turnOf } from "../../match/state.ts";
import type { Summary } from "../../match/summary.ts";
import { opposite } from "../../rules/position.ts";
import { ButtonForm } from "../controls.tsx";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";
import { linkIn, offerTarget, targetIn } from "./routes.ts";

/** What a player can do besides move. */
export const Actions: FC<{ readonly scene: Scene; readonly summary: Summary }> = ({ scene, summary }) => {
  const { t } = useViewer();
  const { match, you } = scene;
  if (!you || match.result) return null;
  const { opponent } = match.terms;
  const playing = summary.status === "playing";
  const theirTurn = turnOf(match) !== you;
  const canUndo = takebackPly(match, opponent === "self" ? opposite(you) : you) !== null;
  const plans = match.you?.plans.length ?? 0;
  // A button keeps its place once pressed, or a double tap would land on its neighbour.
  const ask = (kind: "draw" | "takeback", label: string): ReturnType<FC> =>
    playing ? (
      <ButtonForm {...offerTarget(scene, kind)}>
        {hasOffer(match, kind, you) ? t.match.asked[kind] : label}
      </ButtonForm>
    ) : null;
  return (
    <div id="actions" class="row">
      {opponent === "computer" && !theirTurn && (
        <ButtonForm {...targetIn(scene, "/hint")}>{t.match.hint}</ButtonForm>
      )}
      {canUndo && ask("takeback", opponent === "friend" ? t.match.ask.takeback : t.match.undo)}
      {!hasOffer(match, "draw", opposite(you)) &&
        ask("draw", opponent === "self" ? t.match.agreeDraw : t.match.ask.draw)}
      {match.clock && theirTurn && (
        <ButtonForm {...targetIn(scene, "/extend", { version: match.version })}>
          {t.match.giveTime}
        </ButtonForm>
      )}
      {opponent === "friend" && theirTurn && (
        <a class="button" href={linkIn(scene, "/plans")}>
          {t.match.plans.link(plans)}
        </a>
      )}{" "}
      <a class="button" href={linkIn(scene, playing ? "/resign" : "/cancel")}>
        {t.match.confirmations[playing ? "resign" : "cancel"].link}
      </a>
    </div>
  );
};
