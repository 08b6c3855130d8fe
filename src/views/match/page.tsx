import type { FC } from "hono/jsx";
import { turnOf } from "../../match/state.ts";
import { type Summary, summarize } from "../../match/summary.ts";
import { type Game, moveNumberOf, rewind } from "../../rules/game.ts";
import { parseMove } from "../../rules/notation.ts";
import { opposite } from "../../rules/position.ts";
import { matchPath, playPath } from "../addresses.ts";
import { ASSETS } from "../assets.ts";
import { PlayBoard, StillBoard } from "../board/board.tsx";
import { BoardLayout, Status } from "../board/layout.tsx";
import { PieceList, TypedMove } from "../board/typed.tsx";
import { Form, Live, Notice } from "../controls.tsx";
import { describe, titleOf } from "../describe.ts";
import { fullTitle, Layout } from "../layout.tsx";
import { useViewer, withQuery } from "../viewer.tsx";
import { Actions } from "./actions.tsx";
import { History, Replay } from "./history.tsx";
import { Welcome } from "./holding.tsx";
import { Invitation, JoinForm, Tell } from "./invitation.tsx";
import { More } from "./more.tsx";
import { PlayerBar } from "./players.tsx";
import { Prompts } from "./prompts.tsx";
import type { Scene } from "./routes.ts";
import { bottomOf, linkIn, targetIn } from "./routes.ts";

function iconOf({ waitsOnYou }: Summary): string {
  return ASSETS[waitsOnYou ? "icon-turn.svg" : "icon.svg"];
}

export const MatchPage: FC<{ readonly scene: Scene }> = ({ scene }) => {
  const { t, viewer } = useViewer();
  const { match, key, look } = scene;
  const summary = summarize(match);
  const forAnyone = summarize({ ...match, you: null });
  const url = viewer.origin + matchPath(match.id);
  const preview = {
    "og:type": "website",
    "og:site_name": "Damas",
    "og:url": url,
    "og:title": t.match.previewTitle(describe(t, forAnyone).players),
    "og:description": describe(t, forAnyone).preview,
    "og:image": `${url}/board.png?v=${match.version}`,
    "og:image:width": "1200",
    "og:image:height": "630",
  };
  return (
    <Layout
      title={titleOf(t, summary)}
      icon={iconOf(summary)}
      url={withQuery(playPath(match.id, key), { ply: look.ply, flip: look.flip })}
      head={
        <>
          {Object.entries(preview).map(([property, content]) => (
            <meta property={property} content={content} />
          ))}
          <meta name="twitter:card" content="summary_large_image" />
        </>
      }
    >
      <MatchFragment scene={scene} />
    </Layout>
  );
};

/** What the page includes, what htmx swaps and what the socket pushes. */
export const MatchFragment: FC<{ readonly scene: Scene }> = ({ scene }) => {
  const { t } = useViewer();
  const { match, you, look } = scene;
  const summary = summarize(match);
  const words = describe(t, summary);
  const game = rewind(match.game, look.ply ?? match.game.ply);
  const past = game !== match.game;
  const bottom = bottomOf(scene);
  // Without a second person, a hint and an undo are wanted often enough to go right under the board.
  const alone = match.terms.opponent !== "friend";
  const data = {
    url: linkIn(scene, "", { ply: past && game.ply, path: look.path?.join("x") }),
    socket: linkIn(scene, "/socket"),
    revision: match.revision,
    version: match.version,
    past,
    title: fullTitle(titleOf(t, summary)),
    icon: iconOf(summary),
  };
  return (
    <Live id="match" class="stage" data={data}>
      <BoardLayout
        lead={
          <>
            <h1 class="unseen">{words.players}</h1>
            {past ? (
              <Status
                side={null}
                news={t.match.lookingBack(
                  game.last && { number: moveNumberOf(game.last.before), text: game.last.text },
                )}
                headline={words.headline}
                detail={t.match.latest(match.game.last?.text ?? "")}
              />
            ) : (
              <Status
                {...words}
                news={match.rematch?.opened ? t.match.rematchBegun : words.news}
                side={match.result ? match.result.winner : turnOf(match)}
                urgent={!match.result && turnOf(match) === you}
              />
            )}
            <Notice fault={look.fault} />
            {summary.status === "waiting" &&
              (you ? <Invitation scene={scene} /> : <JoinForm scene={scene} />)}
          </>
        }
        board={
          <>
            <PlayerBar scene={scene} summary={summary} side={opposite(bottom)} game={game} />
            <MatchBoard scene={scene} game={game} />
            <PlayerBar scene={scene} summary={summary} side={bottom} game={game} />
          </>
        }
      >
        <Prompts scene={scene} summary={summary} />
        <Welcome scene={scene} />
        <Replay scene={scene} shown={game.ply} />
        {you && match.joined && !match.result && turnOf(match) !== you && <Tell scene={scene} />}
        {alone && <Actions scene={scene} summary={summary} />}
        {you && !match.result && (
          <TypedMove
            target={targetIn(scene, "/moves", { version: match.version })}
            draft={look.draft?.move}
          />
        )}
        <History scene={scene} summary={summary} shown={game.ply} />
        {!alone && <Actions scene={scene} summary={summary} />}
        <div id="more" class="folds">
          <PieceList position={game.position} playing={past || !match.result} />
          <More scene={scene} game={game} />
        </div>
      </BoardLayout>
    </Live>
  );
};

const MatchBoard: FC<{ readonly scene: Scene; readonly game: Game }> = ({ scene, game }) => {
  const { idle } = useViewer().t.board;
  const { match, you, look } = scene;
  const board = { id: "board", game, bottom: bottomOf(scene) };
  const target = targetIn(scene, "/moves", { version: match.version });
  const why =
    (game !== match.game && idle.past) ||
    (match.result && idle.over) ||
    (you === null && idle.watching) ||
    (you !== turnOf(match) && idle.waiting);
  if (why) {
    return (
      <Form {...target} id="board" class="board">
        <StillBoard {...board} why={why} />
      </Form>
    );
  }
  const hint = look.hint && match.terms.opponent === "computer" ? parseMove(game.position, look.hint) : null;
  return (
    <PlayBoard
      {...board}
      target={target}
      path={look.path ?? []}
      cancel={linkIn(scene)}
      hint={hint?.ok ? hint.value : null}
    />
  );
};
