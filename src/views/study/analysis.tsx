import type { FC } from "hono/jsx";
import type { Fault } from "../../faults.ts";
import { makeFen } from "../../rules/fen.ts";
import { type Game, lineOf, rewind, startOf } from "../../rules/game.ts";
import { outcomeOf } from "../../rules/outcome.ts";
import type { Square } from "../../rules/square.ts";
import { gameQuery } from "../addresses.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import { BoardLayout, Status } from "../board/layout.tsx";
import { MoveList, Steps } from "../board/moves.tsx";
import { PieceList, TypedMove } from "../board/typed.tsx";
import { Fold, Form, Live, LiveLink, Notice, type Target } from "../controls.tsx";
import { describeGame } from "../describe.ts";
import { TextField } from "../fields.tsx";
import { ICONS } from "../icons.ts";
import { Layout } from "../layout.tsx";
import type { Query } from "../viewer.ts";
import { useViewer, withQuery } from "../viewer.ts";
import { PositionTools } from "./position.tsx";

export const TITLE_LENGTH = 100;

/** The analysis board's whole state. It is all in the page's address. */
export interface Analysis {
  readonly game: Game;
  /** The ply on the board. */
  readonly ply: number;
  readonly path: readonly Square[];
  readonly flip: boolean;
  /** What an imported game is called. */
  readonly title?: string | undefined;
}

export function analysisQuery({ game, ply, path, flip, title }: Analysis): Query {
  return {
    ...gameQuery(makeFen(startOf(game)), lineOf(game)),
    ply: ply < game.ply && ply,
    path: path.join("x"),
    flip,
    title,
  };
}

interface AnalysisProps {
  readonly analysis: Analysis;
  readonly fault: Fault | null;
  /** What was typed, if it was refused. */
  readonly draft: Readonly<Record<string, string>>;
}

export const AnalysisPage: FC<AnalysisProps> = ({ analysis, fault, draft }) => {
  const { t, href } = useViewer();
  const { game, ply, path, flip, title = t.study.board } = analysis;
  const shown = rewind(game, ply);
  const { position } = shown;
  const query = analysisQuery({ ...analysis, path: [] });
  const whole = href("/board", { ...query, ply: null });
  const link = (to: number): string => withQuery(whole, { ply: to < game.ply && to });
  const target: Target = { action: "/board", method: "get", fields: query, inPlace: true };
  const board = { id: "board", game: shown, bottom: flip ? "black" : "red" } as const;
  const outcome = outcomeOf(shown, "agreement");
  const fen = makeFen(position);
  return (
    <Layout title={title} url={withQuery("/board", query)}>
      <Live id="analysis" class="stage" data={{ url: link(ply), version: fen }}>
        <BoardLayout
          lead={
            <>
              <h1 class="eyebrow">{title}</h1>
              <Status {...describeGame(t, shown, outcome)} />
              <Notice fault={fault} />
            </>
          }
          board={
            outcome ? (
              <div id="board" class="board">
                <StillBoard {...board} why={t.board.idle.over} />
              </div>
            ) : (
              <PlayBoard {...board} target={target} path={path} cancel={link(ply)} />
            )
          }
        >
          <nav class="stepper" aria-label={t.board.replay}>
            <Steps game={game} shown={ply} link={link} />
            <LiveLink id="flip" class="step" href={href("/board", { ...query, flip: !flip })}>
              {ICONS.flip} {t.board.flip}
            </LiveLink>
          </nav>
          <MoveList game={game} shown={ply} link={link} />
          <TypedMove target={target} draft={draft.move} />
          <div id="more" class="folds">
            <Fold id="study" title={t.study.fromHere} open>
              <PositionTools position={position} computer />
            </Fold>
            <Fold id="set-up" title={t.study.setUp} open={fault !== null && draft.fen !== undefined}>
              <Form action="/board" method="get">
                <TextField
                  id="pasted-fen"
                  name="fen"
                  label={t.study.pasteFen}
                  button={t.study.load}
                  value={draft.fen}
                  required
                  spellcheck={false}
                />
              </Form>
              <div class="row">
                <a class="button" href={href("/board/edit", { fen })}>
                  {t.study.editor.title}
                </a>{" "}
                <a class="button" href={href("/board")}>
                  {t.study.editor.start}
                </a>
              </div>
            </Fold>
            <PieceList position={position} playing={!outcome} />
          </div>
        </BoardLayout>
      </Live>
    </Layout>
  );
};
