import type { FC } from "hono/jsx";
import { opposite } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import { dateInWords } from "../../../ui/time.ts";
import type { Listing } from "../../match/domain/listing.ts";
import { AGAINST_ONESELF } from "../../match/domain/listing.ts";
import { GameCard } from "../../match/widgets/card.tsx";
import { againstOf } from "../../match/widgets/describe.ts";
import { PlayAgain } from "../../match/widgets/start.tsx";
import type { Opponent } from "../domain/record.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";

// The rows of a person's matches, for the home page and the record.

export const OpenMatches: FC<{
  readonly id: string;
  readonly title: string;
  readonly listings: readonly Listing[];
}> = ({ id, title, listings }) => {
  const now = Date.now();
  return listings.length === 0 ? null : (
    <Rows id={id} title={title}>
      {listings.map(({ summary }) => (
        <GameCard summary={summary} now={now} />
      ))}
    </Rows>
  );
};

export const FailedMatches: FC<{ readonly ids: readonly string[] }> = ({ ids }) => {
  const { t, href } = useViewer();
  const { title, name, text } = t.home.failed;
  return ids.length === 0 ? null : (
    <Rows title={title}>
      {ids.map((id) => (
        <LinkRow href={href(matchPath(id))} title={name} text={text} />
      ))}
    </Rows>
  );
};

function recordLink({ against }: Listing): string {
  return useViewer().href("/games", { against });
}

/** With the reader's score against them. */
export const OpponentRow: FC<{ readonly opponent: Opponent; readonly blocked: readonly string[] }> = ({
  opponent,
  blocked,
}) => {
  const { t } = useViewer();
  const { last } = opponent;
  const counted = opponent.won + opponent.lost + opponent.drawn > 0;
  return (
    <LinkRow
      href={recordLink(last)}
      title={opponentName(t, last)}
      text={[
        counted && t.record.score(opponent),
        blocked.includes(last.against ?? "") && t.record.noInvitations,
      ]
        .filter(Boolean)
        .join(" · ")}
    >
      {last.invitable && <PlayAgain last={last} name={opponentName(t, last)} />}
    </LinkRow>
  );
};

export function opponentName(t: Texts, { summary }: Listing): string {
  const { opponent, names, you, host } = summary;
  return opponent === "friend" && !summary.tournament
    ? (names[opposite(you ?? host)] ?? t.site.nameless)
    : againstOf(t.lang, summary);
}

export const ResultRow: FC<{ readonly listing: Listing }> = ({ listing }) => {
  const { t, href } = useViewer();
  const { summary } = listing;
  const result = resultOf(listing);
  const oneDevice = listing.against === AGAINST_ONESELF && summary.result?.winner;
  return (
    <LinkRow
      href={href(matchPath(summary.id))}
      title={opponentName(t, listing)}
      picture={
        <span class={`result ${oneDevice ? "" : result}`}>
          {oneDevice ? t.board.sides[oneDevice] : t.record.results[result]}
        </span>
      }
      text={
        <>
          {[summary.tournament?.name, describeOpening(t, listing)].map(
            (part) =>
              part && (
                <>
                  <bdi>{part}</bdi> ·{" "}
                </>
              ),
          )}
          <time datetime={new Date(summary.changedAt).toISOString()}>
            {dateInWords(t.lang, summary.changedAt, Date.now())}
          </time>
        </>
      }
    />
  );
};

function resultOf({ summary: { result, you } }: Listing): keyof Texts["record"]["results"] {
  if (result?.reason === "cancelled") return "cancelled";
  return !result?.winner ? "drawn" : result.winner === you ? "won" : "lost";
}

function describeOpening({ record }: Texts, { opening, terms }: Listing): string | null {
  if (terms.opening === "eleven-man") return record.elevenMan;
  if (!opening) return terms.headStart ? record.headStart : record.setUp;
  return opening.name ?? (opening.number ? record.opening(opening.number) : null);
}
