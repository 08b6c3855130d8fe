import type { FC } from "hono/jsx";
import { lineOf, playLine } from "../../../checkers/rules/game.ts";
import { explore } from "../../../checkers/rules/gesture.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import { playPath } from "../../../ui/addresses.ts";
import { PlayBoard, StillBoard } from "../../../ui/board/board.tsx";
import { BoardLayout, Status } from "../../../ui/board/layout.tsx";
import { TypedMove } from "../../../ui/board/typed.tsx";
import { ButtonForm, ButtonLink, Live, LiveLink, Notice, type Target } from "../../../ui/controls.tsx";
import { sentence } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { refuse } from "../domain/commands.ts";
import { LIMITS } from "../domain/limits.ts";
import { checkPlanning } from "../domain/plans.ts";
import type { MatchProps, Sketch } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { bottomOf, linkIn, targetIn } from "./links.ts";
import { MatchPage } from "./page.tsx";

export const PlansPage: FC<MatchProps & { readonly sketch: Sketch }> = (props) => {
  const { t } = useViewer();
  const { plans: words } = t.match;
  const { match, options, sketch } = props;
  const open = match.you ? checkPlanning(match, match.you.side, sketch.version) : refuse("not_your_seat");
  if (!open.ok) return <MatchPage {...props} options={{ ...options, fault: open.fault }} />;
  // A line that was refused comes back onto the board.
  const refused = options.draft?.edit === "add" ? options.draft.line?.split(",") : undefined;
  const drawn = playLine(match.game, (refused ?? sketch.line).slice(0, LIMITS.planLength));
  const typed = sketch.gesture && "text" in sketch.gesture ? sketch.gesture.text : undefined;
  const { game, path, fault } = explore(drawn.ok ? drawn.value : drawn.fault.game, sketch.gesture);
  const line = lineOf(game, match.game.ply);
  const at = (moves: readonly string[]): string =>
    linkIn(props, "/plans", { line: moves.join(), version: match.version });
  const build: Target = {
    ...targetIn(props, "/plans", { line: line.join(), version: match.version, seen: null }),
    method: "get",
  };
  const edit = (how: string, moves: readonly string[], removed?: number): Target =>
    targetIn(props, "/plans", { edit: how, line: moves.join(), version: match.version, removed });
  const board = { id: "board", game, bottom: bottomOf(props) };
  const answering = game.position.turn === match.you?.side;
  const ended = line.length >= LIMITS.planLength || outcomeOf(game, "agreement") !== null;
  const saved = match.you?.plans ?? [];
  const news = words.line(line) || (saved.length > 0 ? words.kept(saved.length) : words.explanation);
  const rows = sketch.removed === undefined || options.fault ? saved : saved.toSpliced(sketch.removed, 0, []);
  return (
    <Layout
      title={words.title}
      url={withQuery(`${playPath(match.id, options.key)}/plans`, { line: line.join() })}
    >
      <Live
        id="plans"
        class="stage numbered"
        data={{
          url: at(line),
          version: line.join(),
          socket: linkIn(props, "/socket"),
          drawn: match.version,
          leave: linkIn(props),
        }}
      >
        <BoardLayout
          lead={
            <>
              <h1 class="eyebrow">{words.title}</h1>
              <Status
                sentences={[sentence(news)]}
                headline={(ended && words.ends) || (answering ? words.yourAnswer : words.theirMove)}
              />
              <Notice fault={options.fault ?? fault} />
            </>
          }
          board={
            ended ? (
              <div id="board" class="board">
                <StillBoard {...board} why={words.ends} />
              </div>
            ) : (
              <PlayBoard {...board} target={build} path={path} cancel={at(line)} />
            )
          }
        >
          {line.length > 0 && (
            <div id="sketch" class="card line guarded">
              <p>{words.line(line)}</p>
              {!answering && (
                <ButtonForm {...edit("add", line)} primary>
                  {words.save}
                </ButtonForm>
              )}
              <LiveLink class="button" href={at(line.slice(0, -1))}>
                {t.site.undo}
              </LiveLink>
            </div>
          )}
          <TypedMove target={build} draft={fault ? typed : undefined} />
          <h2>{words.saved}</h2>
          {rows.length === 0 && <p class="aside">{words.none}</p>}
          {rows.map((plan, place) =>
            plan.length === 0 ? (
              <p class="card line aside">{words.removed}</p>
            ) : (
              <div id={`line-${plan.join("_")}`} class="card line">
                <p>
                  <LiveLink href={at(plan)}>{words.line(plan)}</LiveLink>
                </p>
                <ButtonForm {...edit("remove", plan, place)}>{words.remove}</ButtonForm>
              </div>
            ),
          )}
          <ButtonLink href={linkIn(props)} label={t.site.backToMatch} />
        </BoardLayout>
      </Live>
    </Layout>
  );
};
