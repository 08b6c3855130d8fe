import type { Child, FC } from "hono/jsx";
import { studyPath } from "../../../ui/addresses.ts";
import type { TreePage } from "../../../ui/analysis/address.ts";
import { ButtonLink } from "../../../ui/controls.tsx";
import type { Entry, Numbered } from "../domain/game.ts";
import type { StudyView } from "../domain/view.ts";
import type { GameFormat } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { openingQuery, searchQuery } from "./entry.tsx";
import { pageOfGame } from "./page.tsx";

// Where a game stands in its study, and how it is being used.

export interface GameProps extends Numbered {
  readonly study: StudyView;
  /** The games that the reader's search found, among which next and previous move. */
  readonly found: readonly Entry[];
  readonly format: GameFormat;
}

export function treePageOf({ study, entry, format }: GameProps, id = entry.id): TreePage {
  const embedded = format.type === "embed";
  return {
    action: embedded ? `/embed${studyPath(study.id)}` : `${studyPath(study.id)}/${id}`,
    fields: {
      game: embedded && id,
      browse: embedded && format.browse,
      ...searchQuery(format.search),
      mode: format.mode,
      ...format.aids,
    },
    opensAt: 0,
  };
}

export const Neighbours: FC<GameProps> = (props) => {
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
          href={href(page.action, { ...page.fields, mode: isEditing(props) && "edit", ...openingQuery(to) })}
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

export function isEditing({ study, format: { mode } }: GameProps): boolean {
  return study.key !== null && (mode === "edit" || mode === "enter");
}
