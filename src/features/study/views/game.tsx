import type { FC } from "hono/jsx";
import type { Path } from "../../../checkers/pdn/tree.ts";
import { gameAt, makePath } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { studyPath } from "../../../ui/addresses.ts";
import type { Analysis } from "../../../ui/analysis/address.ts";
import { boardQuery, queryOn, targetOn } from "../../../ui/analysis/address.ts";
import type { Advice } from "../../../ui/analysis/board.tsx";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { pictureOf, ReviewLink, ShareFold } from "../../../ui/analysis/folds.tsx";
import { ButtonForm, type Target } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { type Query, withQuery } from "../../../ui/viewer.ts";
import { PlayFold } from "../../match/widgets/start.tsx";
import { isHistoric, seenOf } from "../domain/edit.ts";
import { isImported } from "../domain/game.ts";
import type { Shown } from "../domain/reading.ts";
import type { GameFormat } from "../formats.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";
import { factsOf, Remarks, searchQuery, titleOf } from "./entry.tsx";
import { Expiry } from "./page.tsx";
import type { GameProps } from "./place.tsx";
import { isEditing, Neighbours, treePageOf } from "./place.tsx";
import { TagsFold } from "./tags.tsx";

// One game of a study: on the analysis board, or as the reason why it can't be shown.

interface BoardProps extends GameProps {
  readonly shown: Shown;
  readonly advice: Advice;
  readonly fault: Fault | null;
}

/** `/board`'s query for a copy of what is on the board, with the way back. */
export function copyQuery(t: Texts, props: GameProps, analysis: Analysis, back: Path): Query {
  const page = treePageOf(props);
  const study = withQuery(page.action, queryOn(page, { path: back, flip: analysis.flip }));
  return {
    ...boardQuery(analysis),
    title: titleOf(t, props.entry),
    study,
    book: isImported(props.game),
    ...props.format.aids,
  };
}

export const StudyGamePage: FC<BoardProps> = (props) => {
  const { t, href, viewer } = useViewer();
  const { study, entry, game, format, shown, advice, fault } = props;
  const { flip } = format;
  const draft = fault ? format.draft : undefined;
  const analysis = { ...shown.cursor, flip };
  const page = treePageOf(props);
  const url = withQuery(page.action, queryOn(page, analysis));
  const played = gameAt(analysis.tree, analysis.path);
  const title = titleOf(t, entry);
  const preview = {
    url: viewer.origin + url,
    title,
    description: factsOf(t, entry),
    image: viewer.origin + pictureOf(played, flip),
  };
  const editing = isEditing(props);
  const edit: Target = editing
    ? {
        action: `${page.action}/edit`,
        fields: { ...page.fields, revision: game.revision ?? 0, "seen-moves": seenOf(game) },
        inPlace: true,
      }
    : { ...targetOn(page, {}), latest: undefined };
  const here = { ply: makePath(analysis.path), flip };
  const cut = editing && game.cuts?.at(-1)?.line[0];
  const notes = (
    <>
      {editing && <Entering {...props} />}
      {cut && (
        <div class="card line guarded">
          <p>{t.studies.deleted(cut.text)}</p>
          <ButtonForm
            id={`undo-${game.revision}`}
            {...edit}
            fields={{ ...edit.fields, ...here, edit: "undo" }}
          >
            {t.site.undo}
          </ButtonForm>
        </div>
      )}
      <Neighbours {...props} />
      <Remarks game={game} />
      <Expiry study={study} />
      {analysis.tree.line.length > 1 && (
        <ReviewLink query={{ ...copyQuery(t, props, analysis, analysis.path), back: true }} />
      )}
    </>
  );
  return (
    <Layout title={title} url={url} preview={preview}>
      <AnalysisBoard
        {...{ title, analysis, page, edit, advice, fault, draft, notes }}
        readOnly={!editing}
        about={<State {...props} />}
      >
        <TagsFold {...props} />
        <PlayFold position={played.position} />
        <ShareFold
          game={played}
          flip={flip}
          pdn={href(`${studyPath(study.id)}/games.pdn`, { game: entry.id })}
          embed={withQuery(`/embed${studyPath(study.id)}`, { game: entry.id, ...here })}
        />
      </AnalysisBoard>
    </Layout>
  );
};

function inMode(props: BoardProps, mode: GameFormat["mode"]): string {
  const page = treePageOf(props);
  return useViewer().href(page.action, {
    ...queryOn(page, { path: props.shown.cursor.path, flip: props.format.flip }),
    mode,
  });
}

/** Says whether the study is being changed, and switches. */
const State: FC<BoardProps> = (props) => {
  const { t, href } = useViewer();
  const { study, entry } = props;
  const words = t.studies.states;
  if (isEditing(props))
    return (
      <p id="state" class="note">
        {words.editing}{" "}
        <a id="done" href={inMode(props, "read")}>
          {words.done}
        </a>
      </p>
    );
  return (
    <p id="state" class="aside">
      {[factsOf(t, entry), words.reading].filter(Boolean).join(" · ")}{" "}
      {entry.solver && (
        <a id="solve" href={href(treePageOf(props).action, searchQuery(props.format.search))}>
          {words.solve}
        </a>
      )}{" "}
      {study.key !== null && (
        <a id="edit" href={inMode(props, "edit")}>
          {words.edit}
        </a>
      )}
    </p>
  );
};

/** At the end of a game that was played: whether more moves are its own. */
const Entering: FC<BoardProps> = (props) => {
  const words = useViewer().t.studies.states;
  const { tree, path } = props.shown.cursor;
  if (props.format.mode === "enter")
    return (
      <p id="entering" class="aside">
        {words.entering} <a href={inMode(props, "edit")}>{words.stopEntering}</a>
      </p>
    );
  const atEnd = isHistoric(props) && path.forks.length === 0 && path.ply === tree.line.length && path.ply > 0;
  return atEnd ? (
    <p id="entering" class="aside">
      {words.atEnd} <a href={inMode(props, "enter")}>{words.enter}</a>
    </p>
  ) : null;
};

export const UnreadableGamePage: FC<GameProps> = (props) => {
  const title = titleOf(useViewer().t, props.entry);
  return (
    <Layout title={title} url={treePageOf(props).action}>
      <div class="narrow stack">
        <h1 class="title">{title}</h1>
        <Remarks game={props.game} />
        <Neighbours {...props} />
        <div class="folds">
          <TagsFold {...props} />
        </div>
      </div>
    </Layout>
  );
};
