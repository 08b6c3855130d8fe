import { Hono } from "hono";
import { gameAt, treeOf } from "../../../checkers/pdn/tree.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { ANYONE } from "../../../platform/access.ts";
import { matchPath, playPath } from "../../../ui/addresses.ts";
import { boardPage, pageOf, queryOn } from "../../../ui/analysis/address.ts";
import { pictureOf } from "../../../ui/analysis/folds.tsx";
import { EmbeddedGame, EmbedLayout } from "../../../ui/embed.tsx";
import { entriesOf, hrefFor } from "../../../ui/viewer.ts";
import { afterEdit, analysisOf, editedIn } from "../../../web/analysis-fields.ts";
import type { App } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import { embed } from "../../../web/embed.tsx";
import { goTo, KEPT_A_DAY, page, sendPdn, sendPicture } from "../../../web/respond.ts";
import { matchIn } from "../client.ts";
import { isBetweenPeople } from "../domain/summary.ts";
import { TEXTS } from "../texts.ts";
import { MatchAnalysisPage } from "../views/analysis.tsx";
import { headlineOf, versus } from "../widgets/describe.ts";

// A match as a file, a picture, an embed or a board to analyse.

/** These are the same for everyone. */
export const files: Hono<App> = new Hono<App>()
  .get("/game.pdn", async (c) => {
    const match = matchIn(c);
    const pdn = await match.read(ANYONE, { type: "pdn", origin: c.var.viewer.origin });
    return sendPdn(c, `damas-${match.id.slice(0, 8)}`, pdn);
  })
  .get("/board.png", async (c) => {
    const { start, moves } = await matchIn(c).read(ANYONE, { type: "replay" });
    const { tree, path, flip } = analysisOf(treeOf(start, moves), c.var.fields);
    const game = gameAt(tree, path);
    // Kept under the position's own address, since a match's changes its picture.
    const key = c.var.viewer.origin + pictureOf(game, flip);
    const kept = await caches.default.match(key);
    const picture = kept ?? sendPicture(c, game, flip, KEPT_A_DAY);
    if (!kept) await caches.default.put(key, picture.clone());
    const answer = new Response(picture.body, picture);
    answer.headers.set("Cache-Control", c.var.fields.v ? KEPT_A_DAY : "no-cache");
    return answer;
  });

/** Served at a match's address, and again under each personal link. */
export const analysing: Hono<App> = new Hono<App>().get("/analysis", async (c) => {
  const { fields } = c.var;
  const credential = credentialIn(c);
  const match = await matchIn(c).read(credential, { type: "replay" });
  const own =
    fields.game || fields.moves
      ? {}
      : Object.fromEntries(entriesOf(boardPage(treeOf(match.start, match.moves)).fields));
  const reply = editedIn({ ...fields, ...own, fen: makeFen(match.start) });
  if (!reply.fault && !isBetweenPeople(match.summary))
    return goTo(c, "/board", queryOn(pageOf(reply.state), reply.state));
  const home = playPath(matchIn(c).id, credential.key);
  return (
    afterEdit(c, reply) ?? page(c, <MatchAnalysisPage {...reply} match={match} home={home} />, reply.fault)
  );
});

export const matchEmbeds: Hono<App> = new Hono<App>().get("/m/:id", async (c) => {
  const { fields, viewer } = c.var;
  const { summary, start, moves } = await matchIn(c).read(ANYONE, { type: "replay" });
  const analysis = analysisOf(treeOf(start, moves), fields);
  const page = { action: c.req.path, fields: {}, opensAt: moves.length };
  return embed(
    c,
    <EmbedLayout title={versus(viewer.lang, summary)} source={hrefFor(viewer, matchPath(summary.id))}>
      <EmbeddedGame analysis={analysis} page={page}>
        {analysis.path.ply === moves.length ? headlineOf(TEXTS[viewer.lang], summary) : null}
      </EmbeddedGame>
    </EmbedLayout>,
  );
});
