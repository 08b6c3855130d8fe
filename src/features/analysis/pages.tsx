import { Hono } from "hono";
import { ok } from "../../base/result.ts";
import { gameAt } from "../../checkers/pdn/tree.ts";
import { writePdn } from "../../checkers/pdn/write.ts";
import { makeFen, parseFen, parseSetup } from "../../checkers/rules/fen.ts";
import { piecesOf, SIDES, START } from "../../checkers/rules/position.ts";
import { BRUSHES, checkSetup, paint } from "../../checkers/rules/setup.ts";
import { isSquare } from "../../checkers/rules/square.ts";
import type { BoardState } from "../../ui/analysis/address.ts";
import { headingOf, lineThrough, MINE, pageOf, queryOn } from "../../ui/analysis/address.ts";
import type { Advice } from "../../ui/analysis/board.tsx";
import { Notice } from "../../ui/controls.tsx";
import { EmbeddedGame, EmbedLayout } from "../../ui/embed.tsx";
import { hrefFor, inTheme } from "../../ui/viewer.ts";
import { afterEdit, editedIn, stateIn, steeringIn, wholeState } from "../../web/analysis-fields.ts";
import type { App, AppContext } from "../../web/context.ts";
import { embed } from "../../web/embed.tsx";
import { charge } from "../../web/guards.ts";
import { wholeNumber } from "../../web/request.ts";
import { goTo, page, sendPdn, sendPicture } from "../../web/respond.ts";
import { explorerIn, findingsFor } from "../study/client.ts";
import { anyAnalyst, chargeFor, rank } from "./client.ts";
import { TEXTS } from "./texts.ts";
import { EditorPage } from "./views/editor.tsx";
import { OpeningsPage } from "./views/openings.tsx";
import { AnalysisPage } from "./views/page.tsx";
import { BoardReviewPage } from "./views/review.tsx";

const START_SETUP = { pieces: SIDES.flatMap((side) => piecesOf(START, side)), turn: START.turn };

async function adviceOn(c: AppContext, { tree, path, aids, study }: BoardState): Promise<Advice> {
  const source = study?.split("/")[2] ?? MINE;
  if (!aids?.ask && !aids?.explore) return { source };
  const [{ position }, steering] = [gameAt(tree, path), steeringIn(c.var.fields)];
  if (aids.ask) await chargeFor(c, steering);
  return {
    source,
    ranking: aids.ask ? await rank(c.env, position, steering) : undefined,
    explorer: aids.explore
      ? await findingsFor(c.env, await explorerIn(c, aids.explore), position)
      : undefined,
  };
}

export const analysisPages: Hono<App> = new Hono<App>()
  .on("GET", ["/board", "/board/review"], (c, next) => {
    if (c.var.fields.book === "1") c.set("viewer", inTheme(c.var.viewer, "green"));
    return next();
  })
  .get("/openings", (c) => page(c, <OpeningsPage />))
  .get("/board", async (c) => {
    const { fields } = c.var;
    // With `was`, the FEN is a pasted one, and the other fields are the game that it would replace.
    if (fields.was !== undefined) {
      const pasted = parseFen(fields.fen ?? "");
      if (pasted.ok) return goTo(c, "/board", { fen: makeFen(pasted.value), flip: fields.flip });
      const { state } = stateIn({ ...fields, fen: fields.was });
      return page(c, <AnalysisPage state={state} fault={pasted.fault} draft={fields} />, pasted.fault);
    }
    const reply = editedIn(fields);
    const onward = afterEdit(c, reply);
    if (onward) return onward;
    return page(c, <AnalysisPage {...reply} advice={await adviceOn(c, reply.state)} />, reply.fault);
  })
  .get("/board/review", async (c) => {
    const state = wholeState(c);
    await charge(c, "engine");
    const review = await anyAnalyst(c.env).review(state.tree.start, lineThrough(state.tree, state.path));
    return page(c, <BoardReviewPage state={state} review={review} back={c.var.fields.back === "1"} />);
  })
  .get("/board.png", (c) => {
    const { tree, path, flip } = wholeState(c);
    return sendPicture(c, gameAt(tree, path), flip, "public, max-age=86400");
  })
  .get("/board.pdn", (c) => {
    const state = wholeState(c);
    const tags = { Event: state.title ? headingOf(TEXTS[c.var.viewer.lang], state) : "?" };
    return sendPdn(c, "damas", writePdn({ tags, result: "*", tree: state.tree }));
  })
  .get("/board/edit", (c) => {
    const { fields } = c.var;
    const given = fields.fen ? parseSetup(fields.fen) : ok(START_SETUP);
    const brush = BRUSHES.find((each) => each === fields.brush) ?? "red-man";
    const square = wholeNumber(fields.put) ?? 0;
    const before = given.ok ? given.value : START_SETUP;
    const setup = isSquare(square) ? paint(before, brush, square) : before;
    const fault = given.ok ? null : given.fault;
    const flip = fields.flip === "1";
    const checked = checkSetup(setup);
    if (fields.done && checked.ok) return goTo(c, "/board", { fen: makeFen(checked.value), flip });
    return page(c, <EditorPage setup={setup} brush={brush} flip={flip} fault={fault} />, fault);
  });

export const analysisEmbeds: Hono<App> = new Hono<App>().get("/board", (c) => {
  const { fields, viewer } = c.var;
  const { state, fault } = stateIn(fields);
  const page = { ...pageOf({ ...state, aids: undefined }), action: c.req.path };
  const source = hrefFor(viewer, "/board", queryOn(page, state));
  const view = (
    <EmbedLayout title={headingOf(TEXTS[viewer.lang], state)} source={source}>
      <Notice fault={fault} />
      <EmbeddedGame analysis={state} page={page} />
    </EmbedLayout>
  );
  return embed(c, view, fault);
});
