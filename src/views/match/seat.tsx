import type { FC } from "hono/jsx";
import type { Summary } from "../../match/summary.ts";
import type { Side } from "../../rules/position.ts";
import { SIDES } from "../../rules/position.ts";
import { randomToken } from "../../tokens.ts";
import { matchPath, personalPath, playPath } from "../addresses.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Form } from "../controls.tsx";
import { describe } from "../describe.ts";
import { Layout } from "../layout.tsx";
import { QuestionPage } from "../site/question.tsx";
import { useViewer, withQuery } from "../viewer.tsx";
import type { QUESTIONS } from "./formats.tsx";
import type { Scene } from "./routes.ts";

interface SeatPageProps {
  readonly summary: Summary;
  readonly seat: Side;
  readonly seatKey: string;
  /** This browser holds the other seat. */
  readonly bothSeats: boolean;
}

/** What a personal link opens. A GET never takes a seat, since chat apps fetch links to preview them. */
export const SeatPage: FC<SeatPageProps> = ({ summary, seat, seatKey, bothSeats }) => {
  const { t } = useViewer();
  const { open } = t.match.seat;
  return (
    <QuestionPage
      question={
        bothSeats ? t.match.seat.both : { ...open, text: open.text(describe(t, summary).players, seat) }
      }
      action={personalPath(summary.id, seatKey)}
      back={matchPath(summary.id)}
    >
      <Thumbnail position={summary.position} bottom={seat} />
    </QuestionPage>
  );
};

export const MatchQuestion: FC<{ readonly scene: Scene; readonly name: (typeof QUESTIONS)[number] }> = ({
  scene,
  name,
}) => {
  const { t } = useViewer();
  const { match, key, look } = scene;
  const base = playPath(match.id, key);
  // With no cookie, the new key is the only way back to the seat, so the form holds it beforehand.
  const link = name === "void" && { old: match.you?.key, fresh: key !== null && randomToken() };
  return (
    <QuestionPage
      question={t.match.confirmations[name]}
      action={`${base}/${name}`}
      fields={{ flip: look.flip, seen: match.eventCount, side: name === "resign" && scene.you, ...link }}
      back={withQuery(base, { flip: look.flip })}
    />
  );
};

/** The last way back for someone who has lost their seat. */
export const CopyPage: FC<{ readonly id: string }> = ({ id }) => {
  const { lost } = useViewer().t.match;
  const action = `${matchPath(id)}/copy`;
  return (
    <Layout title={lost.copy} url={action}>
      <div class="narrow card stack">
        <h1>{lost.copy}</h1>
        <p>{lost.orCopy}</p>
        <Form class="row" action={action} fields={{ nonce: randomToken() }}>
          {SIDES.map((side) => (
            <button type="submit" name="side" value={side}>
              {lost.copyAs(side)}
            </button>
          ))}
        </Form>
      </div>
    </Layout>
  );
};
