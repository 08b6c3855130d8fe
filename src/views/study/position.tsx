import type { FC } from "hono/jsx";
import { makeFen } from "../../rules/fen.ts";
import { legalMoves } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { randomToken } from "../../tokens.ts";
import { ButtonForm, Form } from "../controls.tsx";
import { LevelChoice } from "../fields.tsx";
import { CopyField } from "../share.tsx";
import { useViewer } from "../viewer.ts";

interface PositionToolsProps {
  readonly position: Position;
  /** False inside a match that two people are playing, where the computer's moves would be hints. */
  readonly computer: boolean;
}

/** What can be done from any position: copy it, or play it as the side to move. */
export const PositionTools: FC<PositionToolsProps> = ({ position, computer }) => {
  const { t } = useViewer();
  const fen = makeFen(position);
  const fields = { fen, side: position.turn, nonce: randomToken() };
  const playable = legalMoves(position).length > 0;
  return (
    <>
      <CopyField id="fen" label={t.study.fen} value={fen} />
      {playable && (
        <ButtonForm action="/m" fields={fields}>
          {t.study.playFriend}
        </ButtonForm>
      )}
      {playable && computer && (
        <Form action="/m" class="stack" fields={{ ...fields, opponent: "computer", draws: "tournament" }}>
          <LevelChoice id="level" value={5} />
          <button type="submit">{t.study.playComputer}</button>
        </Form>
      )}
    </>
  );
};
