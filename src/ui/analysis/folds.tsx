import type { FC } from "hono/jsx";
import { makeFen } from "../../checkers/rules/fen.ts";
import type { Game } from "../../checkers/rules/game.ts";
import { ButtonLink, Fold, LiveLink } from "../controls.tsx";
import { EmbedField } from "../embed.tsx";
import { CopyField } from "../share.tsx";
import { type Query, useViewer, withQuery } from "../viewer.ts";

// What the pages that hold an analysis board have in common.

/** The address of a position's picture. It names only the last move, so it is short however long the game. */
export function pictureOf({ position, last }: Game, flip: boolean): string {
  return withQuery("/board.png", {
    fen: makeFen(last?.before.position ?? position),
    moves: last?.text,
    flip,
  });
}

interface ShareProps {
  readonly game: Game;
  readonly flip: boolean;
  /** The addresses of the game as a file, and of its embed. */
  readonly pdn: string;
  readonly embed: string;
}

export const ShareFold: FC<ShareProps> = ({ game, flip, pdn, embed }) => {
  const { t } = useViewer();
  return (
    <Fold id="publish" title={t.analysis.share}>
      <div class="row">
        <ButtonLink id="pdn" href={pdn} download label={t.analysis.download} />{" "}
        <ButtonLink id="picture" href={pictureOf(game, flip)} label={t.analysis.picture} />
      </div>
      <CopyField id="fen" label={t.analysis.fen} value={makeFen(game.position)} />
      <EmbedField address={embed} />
    </Fold>
  );
};

/** `query` is `/board`'s. A link that sets the engine to work is not for crawlers. */
export const ReviewLink: FC<{ readonly query: Query }> = ({ query }) => {
  const { t, href } = useViewer();
  return (
    <ButtonLink
      id="review"
      href={href("/board/review", query)}
      rel="nofollow"
      label={t.analysis.reviewGame}
    />
  );
};

/** A swap replaces the page's address, so Back can't undo it. */
export const Undo: FC<{ readonly address: string | undefined }> = ({ address }) => {
  const { t } = useViewer();
  return address ? (
    <p class="note">
      {t.analysis.deleted}{" "}
      <LiveLink id="undo" href={address}>
        {t.site.undo}
      </LiveLink>
    </p>
  ) : null;
};
