import type { FC } from "hono/jsx";
import type { Summary } from "../../match/summary.ts";
import type { Side } from "../../rules/position.ts";
import { matchPath, personalPath } from "../addresses.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { describe } from "../describe.ts";
import { QuestionPage } from "../site/question.tsx";
import { useViewer } from "../viewer.tsx";

interface SeatPageProps {
  readonly summary: Summary;
  readonly seat: Side;
  readonly seatKey: string;
}

/** What a personal link opens. A GET never takes a seat, since chat apps fetch links to preview them. */
export const SeatPage: FC<SeatPageProps> = ({ summary, seat, seatKey }) => {
  const { t } = useViewer();
  const { open } = t.match.seat;
  return (
    <QuestionPage
      question={{
        title: open.title,
        text: open.text(describe(t, summary).players, seat),
        yes: open.yes,
        no: open.no,
      }}
      action={personalPath(summary.id, seatKey)}
      back={matchPath(summary.id)}
    >
      <Thumbnail position={summary.position} bottom={seat} />
    </QuestionPage>
  );
};
