import type { Child, FC } from "hono/jsx";
import { gameAt, mainPath, makePath } from "../../checkers/pdn/tree.ts";
import { makeFen } from "../../checkers/rules/fen.ts";
import { parseMove } from "../../checkers/rules/notation.ts";
import { outcomeOf } from "../../checkers/rules/outcome.ts";
import type { Fault } from "../../platform/faults.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import { BoardLayout, Status } from "../board/layout.tsx";
import { OpeningName } from "../board/moves.tsx";
import { PieceList, TypedMove } from "../board/typed.tsx";
import { Form, Live, LiveLink, Notice, type Target } from "../controls.tsx";
import { describeGame } from "../game/describe.ts";
import { ICONS } from "../icons.ts";
import { type Fields, type Query, useViewer } from "../viewer.ts";
import { type Analysis, queryOn, type TreePage, targetOn } from "./address.ts";
import { CommentFold } from "./comment.tsx";
import type { Findings } from "./explorer.tsx";
import { Explorer } from "./explorer.tsx";
import type { Ranked } from "./lines.tsx";
import { Lines } from "./lines.tsx";
import { TreeMoves, TreeSteps } from "./moves.tsx";
import { describeVerdict } from "./verdict.ts";

export interface Advice {
  readonly ranking?: Ranked | undefined;
  readonly explorer?: Findings | undefined;
  /** Whose games the explorer opens with. */
  readonly source: string;
}

interface AnalysisBoardProps {
  readonly title: string;
  readonly analysis: Analysis;
  readonly page: TreePage;
  /** Receives `ply`, `flip` and the fields that `editIn` reads. The page itself, unless it is given. */
  readonly edit?: Target | undefined;
  /** It has no tools for changing the tree. */
  readonly readOnly?: boolean;
  /** What the computer and the explorer say of this position, where they are on. Null where they would be hints. */
  readonly advice: Advice | null;
  readonly fault?: Fault | null | undefined;
  /** What was typed, if it was refused. */
  readonly draft?: Fields | undefined;
  /** What must be read with the title. */
  readonly about?: Child;
  /** What the page shows under the board's tools. */
  readonly notes?: Child;
  /** The page's own folds. */
  readonly children?: Child;
}

/** A game tree on a board, to step through and to edit. Its page says where it lives and where edits go. */
export const AnalysisBoard: FC<AnalysisBoardProps> = (props) => {
  const { t, href } = useViewer();
  const { title, analysis, page, advice, readOnly, fault, draft = {}, notes, children } = props;
  const { tree, path, flip, inHand = [] } = analysis;
  const game = gameAt(tree, path);
  const verdict = advice?.ranking;
  const { position } = game;
  const outcome = outcomeOf(game, "agreement");
  const link = (change: Partial<Analysis>): string =>
    href(page.action, queryOn(page, { path, flip, ...change }));
  const given = props.edit ?? targetOn(page, {});
  const edit = (fields?: Query): Target => ({
    ...given,
    fields: { ...given.fields, ply: makePath(path), flip, ...fields },
  });
  const best = verdict?.bestMove ? parseMove(position, verdict.bestMove) : null;
  const board = {
    id: "board",
    game,
    bottom: flip ? "black" : "red",
    hint: best?.ok ? best.value : null,
  } as const;
  const standing = describeGame(t, game, outcome);
  const [fork] = path.forks;
  const steered = (fields: Query): Target => targetOn(page, { ply: makePath(path), flip, ...fields });
  return (
    <Live id="analysis" class="stage numbered" data={{ url: link({ inHand }), version: makeFen(position) }}>
      <BoardLayout
        lead={
          <>
            <h1 class="eyebrow">{fork ? t.analysis.inVariation(title) : title}</h1>
            {props.about}
            <Status
              {...standing}
              {...(verdict && !outcome && { sentences: describeVerdict(t, position.turn, verdict) })}
            />
            <Notice fault={fault} />
          </>
        }
        board={
          outcome ? (
            <div id="board" class="board">
              <StillBoard {...board} why={t.board.idle.over} />
            </div>
          ) : (
            <PlayBoard {...board} target={edit()} path={inHand} cancel={link({})} />
          )
        }
      >
        <TreeSteps analysis={analysis} page={page}>
          <LiveLink id="flip" class="step" href={link({ flip: !flip })}>
            {ICONS.flip} {t.board.flip}
          </LiveLink>
        </TreeSteps>
        <div id="record">
          <TreeMoves analysis={analysis} page={page} />
          <OpeningName game={game} />
        </div>
        <div id="tools" class="stepper">
          {advice && (
            <>
              <Tool
                id="ask"
                target={steered({ ask: !page.fields.ask })}
                on={Boolean(page.fields.ask)}
                enabled
              />
              <Tool
                id="explore"
                target={steered({ explore: !page.fields.explore && advice.source })}
                on={Boolean(page.fields.explore)}
                enabled
              />
            </>
          )}
          <LiveLink
            id="main-line"
            class="step"
            href={link({ path: mainPath(fork?.ply ?? path.ply) })}
            aria-disabled={fork ? undefined : "true"}
          >
            {ICONS.undo} {t.analysis.mainLine}
          </LiveLink>
          {!readOnly && (
            <>
              <Tool
                id="promote"
                at={makePath(path)}
                target={{ ...edit({ edit: "promote" }), latest: undefined }}
                enabled={!!fork}
              />
              <Tool
                id="delete"
                at={makePath(path)}
                target={{ ...edit({ edit: "delete" }), latest: undefined }}
                enabled={path.ply > 0}
              />
            </>
          )}
        </div>
        {verdict?.bestMove && (
          <Lines ranking={verdict} turn={position.turn} {...{ edit, steered, readOnly }} />
        )}
        {advice?.explorer && (
          <Explorer explored={advice.explorer} source={String(page.fields.explore)} {...{ edit, steered }} />
        )}
        {notes}
        <TypedMove target={edit()} draft={draft.move} />
        <div id="more" class="folds">
          {!readOnly && (
            <CommentFold analysis={analysis} target={edit({ edit: "comment" })} draft={draft.comment} />
          )}
          {children}
          <PieceList position={position} playing={!outcome} />
        </div>
      </BoardLayout>
    </Live>
  );
};

interface ToolProps {
  readonly id: "ask" | "explore" | "promote" | "delete";
  /** Of one that stays on. */
  readonly on?: boolean;
  /** The position that it would change. It is a new control at each, so a double tap acts once. */
  readonly at?: string;
  readonly target: Target;
  readonly enabled: boolean;
}

const Tool: FC<ToolProps> = ({ id, at, on, target, enabled }) => (
  <Form {...target} id={at ? `${id}-${at}` : id} class={`${id} guarded`}>
    <button
      type="submit"
      class="step"
      disabled={!enabled}
      aria-pressed={on === undefined ? undefined : String(on)}
    >
      {ICONS[id === "ask" ? "hint" : id === "explore" ? "search" : id]} {useViewer().t.analysis.tools[id]}
    </button>
  </Form>
);
