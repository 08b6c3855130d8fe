import type { FC } from "hono/jsx";
import { gameFrom } from "../../../checkers/rules/game.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import type { Judged } from "../../../checkers/solver/problem.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { pictureOf } from "../../../ui/analysis/folds.tsx";
import { sentence } from "../../../ui/game/describe.ts";
import { Layout } from "../../../ui/layout.tsx";
import { Solver, solvingQuery } from "../../../ui/solver/solver.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";
import { goalOf, Remarks, searchQuery, titleOf } from "./entry.tsx";
import { Expiry } from "./page.tsx";
import type { GameProps } from "./place.tsx";
import { treePageOf } from "./place.tsx";

/** A game that is a problem, in the solver. Nothing on it changes the study. */
export const ProblemPage: FC<GameProps & { readonly played: Judged }> = (props) => {
  const { t, href, viewer } = useViewer();
  const {
    study,
    entry,
    game,
    found,
    format,
    played: { puzzle, attempt, by },
  } = props;
  const { solving: words, states } = t.studies;
  const { action } = treePageOf(props);
  const [title, goal, query] = [titleOf(t, entry), goalOf(t, entry) ?? "", searchQuery(format.search)];
  const { turn } = puzzle.start;
  const wording = {
    title,
    task:
      entry.solver === turn
        ? { headline: goal, sentences: [sentence(words.you(turn))] }
        : { headline: t.studies.goal(turn, "win"), sentences: [sentence(words.moved(opposite(turn)))] },
    right: by === "none" ? words.unsure : undefined,
    wrong: words.notThat,
    why: words.wrong[by],
    solved: words.solved[by],
  };
  const following = found.find(({ id }) => id > entry.id);
  const next = following
    ? { href: href(`${studyPath(study.id)}/${following.id}`, query), label: t.studies.next }
    : { href: href(studyPath(study.id), query), label: t.studies.games };
  const flip = puzzle.start.turn === "black";
  const url = withQuery(action, query);
  const preview = {
    url: viewer.origin + url,
    title,
    description: goal,
    image: viewer.origin + pictureOf(gameFrom(puzzle.start), flip),
  };
  return (
    <Layout title={title} url={withQuery(url, solvingQuery(attempt, format.solving.help))} preview={preview}>
      <Solver
        {...{ puzzle, attempt, wording, next }}
        help={format.solving.help}
        action={action}
        query={query}
        analyse={href(action, { ...query, mode: "read", flip })}
        numbered
      >
        <p id="state" class="spread aside">
          <a id="list" href={href(studyPath(study.id), query)}>
            {t.studies.games}
          </a>{" "}
          <a id="answer" href={href(action, { ...query, mode: "read", flip })}>
            {entry.plies > 0 ? states.read : states.analyse}
          </a>{" "}
          {study.key !== null && (
            <a id="edit" href={href(action, { ...query, mode: "edit", flip })}>
              {states.edit}
            </a>
          )}
        </p>
        <Remarks game={game} />
        <Expiry study={study} />
      </Solver>
    </Layout>
  );
};
