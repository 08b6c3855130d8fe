import type { Child, FC } from "hono/jsx";
import type { Line } from "../../../checkers/pdn/tree.ts";
import { gameAt, mainPath } from "../../../checkers/pdn/tree.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { marksOf, proseOf } from "../../../ui/analysis/moves.tsx";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Numbered } from "../domain/game.ts";
import { treeIn } from "../domain/game.ts";
import { useViewer } from "../texts.ts";
import { factsOf, searchQuery, titleOf } from "./entry.tsx";
import type { ListProps } from "./page.tsx";
import { entriesOn, Pager } from "./page.tsx";

/** A page of a study's games for paper: each with its text, and a diagram wherever the text speaks of a position. */
export const PrintPage: FC<ListProps> = ({ study, games, found, format }) => {
  const { t, href } = useViewer();
  const [name, path] = [study.name || t.studies.untitled, `${studyPath(study.id)}/print`];
  return (
    <Layout title={name} url={withQuery(path, { ...searchQuery(format.search), page: format.page })}>
      <div class="narrow stack">
        <h1>{name}</h1>
        <p class="unprinted">
          {t.studies.howToPrint} <a href={href(studyPath(study.id))}>{t.studies.games}</a>
        </p>
        {entriesOn(found, format).map(({ id }) => {
          const game = games.find(id);
          return game && <Printed {...game} />;
        })}
        <Pager path={path} count={found.length} format={format} />
      </div>
    </Layout>
  );
};

const MOST_DIAGRAMS = 12;

const Printed: FC<Numbered> = ({ entry, game }) => {
  const { t } = useViewer();
  const tree = treeIn(game);
  const heading = (
    <>
      <h2>
        {entry.id}. <bdi>{titleOf(t, entry)}</bdi>
      </h2>
      <p class="aside">{factsOf(t, entry)}</p>
    </>
  );
  if (!tree) return <section class="printed">{heading}</section>;
  const bottom = entry.solver ?? "red";
  const commented = tree.line
    .flatMap(({ after }, at) => (proseOf(after) ? at + 1 : []))
    .slice(0, MOST_DIAGRAMS);
  const stops = [...new Set([...commented, tree.line.length])].filter((ply) => ply > 0);
  const first = tree.start.turn === "red" ? 0 : 1;
  return (
    <>
      <section class="printed stack">
        {heading}
        {game.fen && <Thumbnail position={tree.start} bottom={bottom} />}
        {tree.comment && <bdi>{proseOf(tree.comment)}</bdi>}
      </section>
      {stops.map((ply, at) => {
        const [since, { position, last }] = [stops[at - 1] ?? 0, gameAt(tree, mainPath(ply))];
        return (
          <section class="printed stack">
            <p>{textOf(tree.line.slice(since, ply), first + since)}</p>
            <Thumbnail position={position} bottom={bottom} lastMove={last?.move} />
          </section>
        );
      })}
    </>
  );
};

/** `first` counts plies from Red's first move. */
function textOf(line: Line, first: number, depth = 0): Child {
  return line.map((move, at) => {
    const ply = first + at;
    const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : at === 0 ? `${(ply + 1) / 2}… ` : "";
    const Written = depth === 0 ? "b" : "span";
    return (
      <>
        <bdi>{proseOf(move.before)}</bdi>{" "}
        <Written class="nowrap">{number + move.text + marksOf(move)}</Written>{" "}
        <bdi>{proseOf(move.after)}</bdi>{" "}
        {move.variations?.map((variation) => (
          <>({textOf(variation, ply, depth + 1)}) </>
        ))}
      </>
    );
  });
}
