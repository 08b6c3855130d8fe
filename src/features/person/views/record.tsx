import type { FC } from "hono/jsx";
import { ButtonForm, ButtonLink, Fold } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { Rows } from "../../../ui/rows.tsx";
import type { Query } from "../../../ui/viewer.ts";
import { withQuery } from "../../../ui/viewer.ts";
import { AGAINST_ONESELF } from "../../match/domain/listing.ts";
import { againFields, FriendForm } from "../../match/widgets/start.tsx";
import type { GameRecord } from "../domain/record.ts";
import { GAMES_A_PAGE } from "../domain/record.ts";
import { useViewer } from "../texts.ts";
import { OpponentRow, opponentName, ResultRow } from "./games.tsx";

interface RecordProps {
  /** Null for someone who has stored nothing. */
  readonly record: GameRecord | null;
  /** The one opponent that it is narrowed to. */
  readonly against: string | null;
  readonly page: number;
}

export const RecordPage: FC<RecordProps> = ({ record, against, page }) => {
  const { t, href } = useViewer();
  const words = t.record;
  const opponent = against === null ? undefined : record?.opponents[0]?.last;
  const title =
    opponent && against !== AGAINST_ONESELF ? words.against(opponentName(t, opponent)) : t.site.finished;
  const at = (number: number): Query => ({ against, page: number > 1 && number });
  return (
    <TextPage title={title} url={withQuery("/games", at(page))} volatile>
      {record && record.unread > 0 && (
        <p class="note">
          {words.unread(record.unread)} <a href={href("/games", at(page))}>{words.countOn}</a>
        </p>
      )}
      {!record || record.count === 0 ? (
        <p>{words.none}</p>
      ) : (
        <p id="totals" class="totals">
          {words.totals(record.totals)}
        </p>
      )}
      {against !== null && record?.blocked.includes(against) && (
        <div class="card line">
          <p>{words.blocked}</p>
          <ButtonForm action="/games/unblock" fields={{ against }}>
            {words.unblock}
          </ButtonForm>
        </div>
      )}
      {opponent?.invitable && (
        <div class="start">
          <FriendForm draft={againFields(opponent)} />
        </div>
      )}
      {against === null && page === 1 && record && record.opponents.length > 0 && <Opponents {...record} />}
      {record && record.games.length > 0 && (
        <>
          <Rows
            id="results"
            title={words.games(record.count)}
            more={against === null ? undefined : { href: href("/games"), label: t.site.finished }}
          >
            {record.games.map((listing) => (
              <ResultRow listing={listing} />
            ))}
          </Rows>
          <div class="row">
            {page > 1 && <ButtonLink rel="prev" href={href("/games", at(page - 1))} label={words.newer} />}{" "}
            {page * GAMES_A_PAGE < record.count && (
              <ButtonLink rel="next" href={href("/games", at(page + 1))} label={words.older} />
            )}{" "}
            <a id="download" href={href("/games.pdn", { against, finished: true })}>
              {words.download}
            </a>
          </div>
        </>
      )}
    </TextPage>
  );
};

/** So many opponents are in sight, and the rest under a fold. */
const IN_SIGHT = 6;

const Opponents: FC<GameRecord> = ({ opponents, blocked }) => {
  const words = useViewer().t.record;
  const rows = opponents.map((opponent) => <OpponentRow opponent={opponent} blocked={blocked} />);
  return (
    <>
      <Rows id="opponents" title={words.opponents}>
        {rows.slice(0, IN_SIGHT)}
      </Rows>
      {rows.length > IN_SIGHT && (
        <Fold id="more-opponents" title={words.moreOpponents(rows.length - IN_SIGHT)}>
          <div class="rows">
            <ul>{rows.slice(IN_SIGHT)}</ul>
          </div>
        </Fold>
      )}
    </>
  );
};
