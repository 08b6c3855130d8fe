import type { Child, FC } from "hono/jsx";
import type { Analysis as Verdict } from "../../../checkers/engine/analysis.ts";
import { PDN_RESULTS } from "../../../checkers/pdn/record.ts";
import { LONGEST_TAG } from "../../../checkers/pdn/tag.ts";
import { gameAt, makePath } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { boardQuery, queryOn, type TreePage, targetOn } from "../../../ui/analysis/address.ts";
import { AnalysisBoard } from "../../../ui/analysis/board.tsx";
import { pictureOf, ReviewLink, ShareFold } from "../../../ui/analysis/folds.tsx";
import { ButtonForm, ButtonLink, Fold, Form, LiveLink, type Target } from "../../../ui/controls.tsx";
import { EmbeddedGame, EmbedLayout } from "../../../ui/embed.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { withStop } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { type Query, withQuery } from "../../../ui/viewer.ts";
import { PlayFold } from "../../match/widgets/start.tsx";
import { EDITABLE_TAGS } from "../domain/commands.ts";
import type { Entry, Numbered } from "../domain/game.ts";
import type { Shown } from "../domain/reading.ts";
import type { StudyView } from "../domain/view.ts";
import type { GameFormat } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { factsOf, goalOf, openingQuery, Remarks, searchQuery, titleOf } from "./entry.tsx";
import { Expiry, pageOfGame } from "./page.tsx";

// One game of a study: on the analysis board, in an embed, or as the reason why it can't be shown.

interface GameProps extends Numbered {
  readonly study: StudyView;
  /** The games that the reader's search found, among which next and previous move. */
  readonly found: readonly Entry[];
  readonly format: GameFormat;
}

function treePageOf({ study, entry, format }: GameProps, id = entry.id): TreePage {
  const embedded = format.type === "embed";
  return {
    action: embedded ? `/embed${studyPath(study.id)}` : `${studyPath(study.id)}/${id}`,
    fields: { game: embedded && id, ...searchQuery(format.search), answer: format.answer && id === entry.id },
    opensAt: 0,
  };
}

interface BoardProps extends GameProps {
  readonly shown: Shown;
  readonly verdict: Verdict | undefined;
  readonly fault: Fault | null;
}

export const StudyGamePage: FC<BoardProps> = (props) => {
  const { t, href, viewer } = useViewer();
  const { study, entry, game, format, shown, verdict, fault } = props;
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
  const stay = (fields: Query): Target => ({ ...targetOn(page, fields), latest: undefined });
  // The owner's moves are stored, unless they are guesses at a problem.
  const edit: Target =
    study.key !== null && !shown.solving
      ? {
          action: `${page.action}/edit`,
          fields: { ...page.fields, revision: game.revision ?? 0 },
          inPlace: true,
        }
      : stay({});
  const here = { ply: makePath(analysis.path), flip };
  const notes = (
    <>
      {format.undoable && game.last && study.key !== null && (
        <div class="card line">
          <p>{t.analysis.deleted}</p>
          <ButtonForm id="undo" {...edit} fields={{ ...edit.fields, ...here, edit: "undo" }}>
            {t.site.undo}
          </ButtonForm>
        </div>
      )}
      <Neighbours {...props} />
      <Remarks game={game} />
      <Expiry study={study} />
      {analysis.tree.line.length > 1 && <ReviewLink query={{ ...boardQuery(analysis), title }} />}
    </>
  );
  return (
    <Layout title={title} url={url} preview={preview}>
      <AnalysisBoard
        {...{ title, analysis, page, edit, verdict, fault, draft, notes }}
        about={<Summary {...props} />}
        ask={stay(here)}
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

export const StudyEmbed: FC<GameProps & { readonly shown: Shown | null }> = (props) => {
  const { t, href } = useViewer();
  const { study, entry, game, format, shown } = props;
  return (
    <EmbedLayout title={titleOf(t, entry)} source={href(`${studyPath(study.id)}/${entry.id}`)}>
      {shown ? (
        <EmbeddedGame analysis={{ ...shown.cursor, flip: format.flip }} page={treePageOf(props)}>
          <Facts {...props} shown={shown} />
        </EmbeddedGame>
      ) : (
        <Remarks game={game} />
      )}
      <Neighbours {...props} />
    </EmbedLayout>
  );
};

const Summary: FC<BoardProps> = (props) => (
  <p id="facts" class="aside" aria-live="polite">
    <Facts {...props} />
  </p>
);

/** A game's event and result. For a problem: its goal, how the solving goes, and the way to its answer. */
const Facts: FC<GameProps & { readonly shown: Shown }> = (props) => {
  const { t, href } = useViewer();
  const { entry, format } = props;
  const { solving, cursor } = props.shown;
  const words = t.studies;
  if (!solving) return <>{factsOf(t, entry)}</>;
  const page = treePageOf(props);
  const query = queryOn(page, { path: cursor.path, flip: format.flip });
  // Many books give no moves, and then the answer is the computer's.
  const given = entry.plies > 0;
  return (
    <>
      <b>{solving === "unsolved" ? withStop(goalOf(t, entry) ?? "") : words.solving[solving]}</b>{" "}
      {(given || format.type === "game") && (
        <LiveLink
          id="answer"
          rel="nofollow"
          href={href(page.action, { ...query, answer: true, ask: !given })}
        >
          {given ? words.showAnswer : words.askComputer}
        </LiveLink>
      )}
    </>
  );
};

const Neighbours: FC<GameProps> = (props) => {
  const { t, href } = useViewer();
  const { study, entry, found, format } = props;
  const words = t.studies;
  const earlier = found.filter(({ id }) => id < entry.id);
  const link = (to: Entry | undefined, rel: string, label: string): Child => {
    const page = to && treePageOf(props, to.id);
    return (
      page && (
        <ButtonLink
          rel={rel}
          href={href(page.action, { ...page.fields, ...openingQuery(to) })}
          label={label}
        />
      )
    );
  };
  const place = words.nthOf(Math.min(earlier.length + 1, found.length), found.length);
  const list = { ...searchQuery(format.search), page: pageOfGame(earlier.length) };
  return (
    <nav id="games" class="pager" aria-label={words.games}>
      {link(earlier.at(-1), "prev", words.previous)}{" "}
      {format.type === "embed" ? (
        <span class="aside">{place}</span>
      ) : (
        <span>
          <a id="list" href={href(studyPath(study.id), list)}>
            {words.games}
          </a>{" "}
          <span class="aside">{place}</span>
        </span>
      )}{" "}
      {link(
        found.find(({ id }) => id > entry.id),
        "next",
        words.next,
      )}
    </nav>
  );
};

/** Every tag that says something. The owner has the usual ones in a form. */
const TagsFold: FC<GameProps> = (props) => {
  const { t, href } = useViewer();
  const { study, game, format } = props;
  const words = t.studies;
  const { action, fields } = treePageOf(props);
  const isOwn = study.key !== null;
  const refused = format.fault && format.draft?.Result !== undefined ? format.draft : undefined;
  const labels = new Map<string, string>(Object.entries(words.tags));
  const tags = Object.entries({ ...game.tags, Result: words.results[game.result] }).filter(
    ([name, text]) =>
      /[^?.\s]/.test(text) && !/^(fen|setup|gametype)$/i.test(name) && !(isOwn && labels.has(name)),
  );
  return (
    <Fold id="tags" title={words.about} open={!isOwn || refused !== undefined}>
      {tags.length > 0 && (
        <dl class="tags">
          {tags.map(([name, text]) => (
            <>
              <dt>{labels.get(name) ?? name}</dt> <dd>{text}</dd>
            </>
          ))}
        </dl>
      )}
      {isOwn && (
        <Form action={`${action}/tags`} class="stack" fields={{ ...fields, flip: format.flip }}>
          {EDITABLE_TAGS.map((name) => (
            <TextField
              id={`tag-${name}`}
              name={name}
              label={words.tags[name]}
              value={refused?.[name] ?? game.tags[name]}
              maxlength={LONGEST_TAG}
            />
          ))}
          <div class="joined">
            <select name="Result" aria-label={words.result}>
              {PDN_RESULTS.map((result) => (
                <option value={result} selected={result === game.result}>
                  {words.results[result]}
                </option>
              ))}
            </select>{" "}
            <button type="submit">{t.site.save}</button>
          </div>
          <a href={href(`${action}/remove`)}>{words.questions.remove.link}</a>
        </Form>
      )}
      <p class="aside">{words.colours}</p>
    </Fold>
  );
};
