import type { FC } from "hono/jsx";
import { Rows } from "../../../ui/rows.tsx";
import type { Listing } from "../../match/domain/listing.ts";
import { AGAINST_ONESELF } from "../../match/domain/listing.ts";
import type { GameRecord, Overview } from "../domain/record.ts";
import { useViewer } from "../texts.ts";
import { FailedMatches, OpenMatches, OpponentRow, ResultRow } from "./games.tsx";
import type { HomeSection } from "./home.tsx";

/** The home page has room for so many people. The record has the rest. */
const PEOPLE = 3;

export function matchSection({ open, failed, record }: Overview): HomeSection {
  const waiting = open.filter(({ summary }) => summary.waitsOnYou);
  const others = open.filter(({ summary }) => !summary.waitsOnYou);

  return {
    before: <YourTurn listings={waiting} />,
    beside: (
      <People
        blocked={record.blocked}
        opponents={record.opponents.filter(
          ({ last }) => last.summary.opponent === "friend" && last.against !== AGAINST_ONESELF,
        )}
      />
    ),
    after: <TheRest open={others} failed={failed} record={record} />,
    waiting: waiting.length,
  };
}

const YourTurn: FC<{ readonly listings: readonly Listing[] }> = ({ listings }) => (
  <OpenMatches id="your-turn" title={useViewer().t.home.yourTurn} listings={listings} />
);

const People: FC<Pick<GameRecord, "opponents" | "blocked">> = ({ opponents, blocked }) => {
  const { t } = useViewer();
  return opponents.length === 0 ? null : (
    <Rows id="people" title={t.home.people}>
      {opponents.slice(0, PEOPLE).map((opponent) => (
        <OpponentRow opponent={opponent} blocked={blocked} />
      ))}
    </Rows>
  );
};

const TheRest: FC<Omit<Overview, "holdings">> = ({ open, failed, record }) => {
  const { t, href } = useViewer();
  const { home } = t;
  return (
    <>
      <OpenMatches
        id="their-turn"
        title={home.theirTurn}
        listings={open.filter(({ summary }) => summary.opponent === "friend")}
      />
      <OpenMatches
        id="alone"
        title={home.alone}
        listings={open.filter(({ summary }) => summary.opponent !== "friend")}
      />
      <FailedMatches ids={failed} />
      {record.count > 0 && (
        <Rows
          id="results"
          title={home.finished}
          more={{ href: href("/games"), label: home.all(record.count + record.unread) }}
        >
          {record.games.map((listing) => (
            <ResultRow listing={listing} />
          ))}
        </Rows>
      )}
    </>
  );
};
