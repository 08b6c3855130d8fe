import type { FC } from "hono/jsx";
import type { GameTree } from "../../../checkers/pdn/tree.ts";
import { treeOf } from "../../../checkers/pdn/tree.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { EmbeddedGame, EmbedLayout } from "../../../ui/embed.tsx";
import { readGame } from "../domain/reading.ts";
import { useViewer } from "../texts.ts";
import { factsOf, Remarks, titleOf } from "./entry.tsx";
import type { GameProps } from "./place.tsx";
import { Neighbours, treePageOf } from "./place.tsx";

/** A problem shows its position and its goal, and is solved on our own page. */
export const StudyEmbed: FC<GameProps & { readonly tree: GameTree | null }> = (props) => {
  const { t, href } = useViewer();
  const { study, entry, game, format, tree } = props;
  const source = href(`${studyPath(study.id)}/${entry.id}`);
  const shown = tree && readGame(entry.solver ? treeOf(tree.start) : tree, format);
  return (
    <EmbedLayout title={titleOf(t, entry)} source={source}>
      {shown ? (
        <EmbeddedGame analysis={{ ...shown.cursor, flip: format.flip }} page={treePageOf(props)}>
          {factsOf(t, entry)}{" "}
          {entry.solver && (
            <a href={source} target="_blank" rel="noopener">
              {t.studies.states.solve}
            </a>
          )}
        </EmbeddedGame>
      ) : (
        <Remarks game={game} />
      )}
      {format.browse && <Neighbours {...props} />}
    </EmbedLayout>
  );
};
