import type { FC } from "hono/jsx";
import { legalMoves } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import { type Position, piecesOf, SIDES } from "../../checkers/rules/position.ts";
import { Fold, Form, type Target } from "../controls.tsx";
import { TextField } from "../fields.tsx";
import { useViewer } from "../viewer.ts";

// The board in words: a move to type, and a position to read.

export const TypedMove: FC<{ readonly target: Target; readonly draft?: string | undefined }> = ({
  target,
  draft,
}) => {
  const { t } = useViewer();
  return (
    <Form {...target} id="typed">
      <TextField
        id="move"
        name="move"
        label={t.board.typeMove}
        button={t.board.play}
        value={draft}
        placeholder="11-15"
        required
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
      />
    </Form>
  );
};

interface PiecesProps {
  readonly position: Position;
  readonly playing: boolean;
}

export const Pieces: FC<PiecesProps> = ({ position, playing }) => {
  const { t } = useViewer();
  return (
    <ul>
      {SIDES.map((side) => (
        <li>{t.board.pieces(side, piecesOf(position, side))}</li>
      ))}
      {playing && <li>{t.board.legalMoves(legalMoves(position).map(makeMove))}</li>}
    </ul>
  );
};

export const PieceList: FC<PiecesProps> = (props) => {
  const { t } = useViewer();
  return (
    <Fold id="pieces" title={t.board.inWords}>
      <Pieces {...props} />
      <p class="aside">{t.board.legend()}</p>
    </Fold>
  );
};
