import type { FC } from "hono/jsx";
import { type Game, rewind } from "../../../checkers/rules/game.ts";
import { parseMove } from "../../../checkers/rules/notation.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { matchPath, playPath } from "../../../ui/addresses.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { PlayBoard, StillBoard } from "../../../ui/board/board.tsx";
import { TypedMove } from "../../../ui/board/typed.tsx";
import { Form, Live } from "../../../ui/controls.tsx";
import { explain } from "../../../ui/faults.ts";
import { fullTitle, Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { turnOf } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import { isAskedToJoin } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { type Texts, useViewer } from "../texts.ts";
import { againstOf, briefOf, inWords, versus } from "../widgets/describe.ts";
import { TermsList } from "./invitation.tsx";
import { Lead } from "./lead.tsx";
import { bottomOf, linkIn, targetIn } from "./links.ts";
import { NextStep, NoteLine } from "./next-step.tsx";
import { PlayerBar } from "./players.tsx";
import { Toolbar } from "./toolbar.tsx";

function iconOf({ waitsOnYou }: Summary): string {
  return ASSETS[waitsOnYou ? "icon-turn.svg" : "icon.svg"];
}

function titleOf(t: Texts, summary: Summary): string {
  return `${summary.waitsOnYou ? "● " : ""}${briefOf(t.lang, summary)} · ${againstOf(t.lang, summary)}`;
}

export const MatchPage: FC<MatchProps> = (props) => {
  const { t, viewer } = useViewer();
  const { match, summary, options } = props;
  const url = viewer.origin + matchPath(match.id);
  const preview = {
    url,
    title: t.match.previewTitle(versus(t.lang, summary)),
    description: inWords(t.lang, { ...summary, you: null }, "plain"),
    image: `${url}/board.png?v=${match.version}`,
  };
  return (
    <Layout
      lean
      title={titleOf(t, summary)}
      icon={iconOf(summary)}
      url={withQuery(playPath(match.id, options.key), { ply: options.ply, flip: options.flip })}
      preview={preview}
    >
      <MatchFragment {...props} />
    </Layout>
  );
};

/**
 * What the page includes, what htmx swaps and what the socket pushes. Each part has a place and a size
 * of its own, whatever is in it, so that nothing moves under a finger.
 */
export const MatchFragment: FC<MatchProps> = (props) => {
  const { t } = useViewer();
  const { match, summary, options } = props;
  const game = rewind(match.game, options.ply ?? match.game.ply);
  const past = game !== match.game;
  const bottom = bottomOf(props);
  const invited = isAskedToJoin(match);
  const data = {
    url: linkIn(props, "", { ply: past && game.ply, path: options.path?.join("x") }),
    socket: linkIn(props, "/socket"),
    revision: match.revision,
    version: match.version,
    past,
    title: fullTitle(titleOf(t, summary)),
    icon: iconOf(summary),
  };
  return (
    <Live id="match" class={invited ? "match invited" : "match"} data={data}>
      <h1 class="unseen">{versus(t.lang, summary)}</h1>
      <Lead {...props} game={game} />
      {invited ? <TermsList {...props} /> : <PlayerBar {...props} side={opposite(bottom)} game={game} />}
      <MatchBoard {...props} game={game} />
      {!invited && <PlayerBar {...props} side={bottom} game={game} />}
      {match.you && !invited && !match.result && (
        <TypedMove
          target={targetIn(props, "/moves", { version: match.version })}
          draft={options.draft?.move}
        />
      )}
      <NextStep {...props} past={past} />
      <NoteLine {...props} />
      <Toolbar {...props} game={game} />
    </Live>
  );
};

const MatchBoard: FC<MatchProps & { readonly game: Game }> = (props) => {
  const { t } = useViewer();
  const { idle } = t.board;
  const { match, options, game } = props;
  const board = { id: "board", game, bottom: bottomOf(props) };
  const target = targetIn(props, "/moves", { version: match.version, seen: null });
  const why =
    (game !== match.game && idle.past) ||
    (match.result && idle.over) ||
    (!match.you && idle.watching) ||
    (isAskedToJoin(match) && explain(t.lang, { reason: "not_accepted" })) ||
    (match.you?.side !== turnOf(match) && idle.waiting);
  if (why) {
    return (
      <Form {...target} id="board" class="board">
        <StillBoard {...board} why={why} />
      </Form>
    );
  }
  const hint =
    options.hint && match.terms.opponent === "computer" ? parseMove(game.position, options.hint) : null;
  return (
    <PlayBoard
      {...board}
      target={target}
      path={options.path ?? []}
      cancel={linkIn(props)}
      hint={hint?.ok ? hint.value : null}
    />
  );
};
