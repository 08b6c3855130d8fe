import type { Child, FC } from "hono/jsx";
import type { Analysis as Verdict } from "../../checkers/engine/analysis.ts";
import { GLYPH_SIGNS } from "../../checkers/pdn/notes.ts";
import { commentAt, gameAt, mainPath, makePath, moveAt } from "../../checkers/pdn/tree.ts";
import { makeFen } from "../../checkers/rules/fen.ts";
import { parseMove } from "../../checkers/rules/notation.ts";
import { outcomeOf } from "../../checkers/rules/outcome.ts";
import type { Fault } from "../../platform/faults.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import { BoardLayout, Status } from "../board/layout.tsx";
import { OpeningName } from "../board/moves.tsx";
import { PieceList, TypedMove } from "../board/typed.tsx";
import { ButtonForm, Fold, Form, Live, LiveLink, Notice, type Target } from "../controls.tsx";
import { describeGame } from "../game/describe.ts";
import { ICONS } from "../icons.ts";
import { type Fields, type Query, useViewer } from "../viewer.ts";
import { type Analysis, queryOn, type TreePage, targetOn } from "./address.ts";
import { LineOfPlay } from "./line.tsx";
import { TreeMoves, TreeSteps } from "./moves.tsx";
import { describeVerdict } from "./verdict.ts";

const COMMENT_LENGTH = 1000;

interface AnalysisBoardProps {
  readonly title: string;
  readonly analysis: Analysis;
  readonly page: TreePage;
  /** Receives `ply`, `flip` and the fields that `editIn` reads. The page itself, unless it is given. */
  readonly edit?: Target | undefined;
  /** Where to ask the computer, with `ask=1`. Null where its moves would be hints. */
  readonly ask: Target | null;
  /** The computer's answer about this position. */
  readonly verdict?: Verdict | undefined;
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
  const { title, analysis, page, ask, verdict, fault, draft = {}, notes, children } = props;
  const { tree, path, flip, inHand = [] } = analysis;
  const game = gameAt(tree, path);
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
          {ask && (
            <Tool id="ask" target={{ ...ask, fields: { ...ask.fields, ask: true } }} enabled={!outcome} />
          )}
          <LiveLink
            id="main-line"
            class="step"
            href={link({ path: mainPath(fork?.ply ?? path.ply) })}
            aria-disabled={fork ? undefined : "true"}
          >
            {ICONS.undo} {t.analysis.mainLine}
          </LiveLink>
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
        </div>
        {verdict?.bestMove && (
          <div id="verdict" class="card stack">
            <p>
              <LineOfPlay sentence={t.analysis.bestLine(verdict.line)} />
            </p>
            <ButtonForm {...edit({ edit: "line", line: verdict.line.join() })}>
              {t.analysis.addLine}
            </ButtonForm>
          </div>
        )}
        {notes}
        <TypedMove target={edit()} draft={draft.move} />
        <div id="more" class="folds">
          <CommentFold analysis={analysis} target={edit({ edit: "comment" })} draft={draft.comment} />
          {children}
          <PieceList position={position} playing={!outcome} />
        </div>
      </BoardLayout>
    </Live>
  );
};

interface ToolProps {
  readonly id: "ask" | "promote" | "delete";
  /** The position that it would change. It is a new control at each, so a double tap acts once. */
  readonly at?: string;
  readonly target: Target;
  readonly enabled: boolean;
}

const Tool: FC<ToolProps> = ({ id, at, target, enabled }) => (
  <Form {...target} id={at ? `${id}-${at}` : id} class={at ? `${id} guarded` : id}>
    <button type="submit" class="step" disabled={!enabled}>
      {ICONS[id === "ask" ? "hint" : id]} {useViewer().t.analysis.tools[id]}
    </button>
  </Form>
);

interface CommentProps {
  readonly analysis: Analysis;
  readonly target: Target;
  readonly draft: string | undefined;
}

const CommentFold: FC<CommentProps> = ({ analysis: { tree, path }, target, draft }) => {
  const { analysis: words, site } = useViewer().t;
  const move = moveAt(tree, path);
  const comment = draft ?? commentAt(tree, path);
  // A field of its own for each position, so that text typed about one doesn't stay for the next.
  const id = `comment-${makePath(path)}`;
  return (
    <Fold id="comment" title={words.comment} open={draft !== undefined}>
      <Form {...target} id="annotate" class="stack">
        <div class="field">
          <label for={id}>{words.commentOn(move?.text)}</label>{" "}
          <textarea id={id} name="comment" rows={3} maxlength={Math.max(COMMENT_LENGTH, comment.length)}>
            {comment}
          </textarea>
        </div>
        <div class="joined">
          {move && (
            <select id={`mark-${makePath(path)}`} name="mark" aria-label={words.mark}>
              <option value="">{words.noMark}</option>
              {GLYPH_SIGNS.map((mark, index) => (
                <option value={index + 1} selected={move.glyphs?.includes(index + 1)}>
                  {`${mark} ${words.marks[index]}`}
                </option>
              ))}
            </select>
          )}{" "}
          <button type="submit">{site.save}</button>
        </div>
      </Form>
    </Fold>
  );
};
