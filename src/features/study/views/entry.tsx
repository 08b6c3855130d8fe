import type { FC } from "hono/jsx";
import { winnerOf } from "../../../checkers/pdn/record.ts";
import { parseSetup } from "../../../checkers/rules/fen.ts";
import { explain } from "../../../ui/faults.ts";
import type { Query } from "../../../ui/viewer.ts";
import type { Entry, StudyGame } from "../domain/game.ts";
import type { Search } from "../domain/search.ts";
import { type Texts, useViewer } from "../texts.ts";

// A game of a study in words, wherever it is named.

export function titleOf(t: Texts, { id, red, black, event }: Entry): string {
  if (red && black) return t.game.versus(red, black);
  return event ?? red ?? black ?? t.studies.game(id);
}

export function goalOf(t: Texts, { solver, result }: Entry): string | null {
  const winner = winnerOf(result);
  const aim = result === "1/2-1/2" ? "draw" : winner && (winner === solver ? "win" : "lose");
  return solver && t.studies.goal(solver, aim);
}

/** What its title doesn't say. A problem has its goal, and no hint of its answer's length. */
export function factsOf(t: Texts, entry: Entry): string {
  const { red, black, event, date, opening, plies, result } = entry;
  const play = goalOf(t, entry) ?? [
    opening.name,
    t.studies.moves(Math.ceil(plies / 2)),
    result !== "*" && result,
  ];
  return [red && black && event, date, play].flat().filter(Boolean).join(" · ");
}

export function searchQuery({ words, filter }: Search): Query {
  return { q: words, result: filter };
}

/** A problem is seen from the side that is to move. */
export function openingQuery({ solver }: Entry): Query {
  return { flip: solver === "black" };
}

/** What the reader of its file couldn't play, and what it guessed or passed over. */
export const Remarks: FC<{ readonly game: StudyGame }> = ({ game: { error, warnings, fen, tags } }) => {
  const { t, href } = useViewer();
  const words = t.studies;
  return (
    <>
      {error && (
        <p class="notice">
          {`${words.at(error.line, error.move)} ${explain(t.lang, error.fault)} `}
          {fen !== null && words.opensPartly}
          {fen === null && parseSetup(tags.FEN ?? "").ok && error.fault.reason.startsWith("fen_") && (
            <a class="mend" href={href("/board/edit", { fen: tags.FEN })}>
              {words.mend}
            </a>
          )}
        </p>
      )}
      {warnings && (
        <ul class="warnings aside">
          {warnings.map(({ line, reason, text }) => (
            <li>{`${words.at(line, null)} ${t.warnings[reason](text)}`}</li>
          ))}
        </ul>
      )}
    </>
  );
};

interface ItemProps {
  readonly entry: Entry;
  /** For its remarks, if it has any. */
  readonly game: StudyGame | undefined;
  readonly href: string | null;
  readonly solved?: boolean;
}

export const GameItem: FC<ItemProps> = ({ entry, game, href, solved }) => {
  const { t } = useViewer();
  const title = <bdi>{titleOf(t, entry)}</bdi>;
  return (
    <li value={entry.id}>
      {href ? <a href={href}>{title}</a> : title}{" "}
      <span class="aside">
        {factsOf(t, entry)}
        {solved && ` · ✓ ${t.studies.solving.done}`}
      </span>
      {game && <Remarks game={game} />}
    </li>
  );
};
