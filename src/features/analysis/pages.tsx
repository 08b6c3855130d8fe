import { Hono } from "hono";
import { ok } from "../../base/result.ts";
import { gameAt } from "../../checkers/pdn/tree.ts";
import { writePdn } from "../../checkers/pdn/write.ts";
import { makeFen, parseFen, parseSetup } from "../../checkers/rules/fen.ts";
import { piecesOf, SIDES, START } from "../../checkers/rules/position.ts";
import { BRUSHES, checkSetup, paint } from "../../checkers/rules/setup.ts";
import { isSquare } from "../../checkers/rules/square.ts";
import { headingOf, lineThrough, pageOf, queryOn } from "../../ui/analysis/address.ts";
import { Notice } from "../../ui/controls.tsx";
import { EmbeddedGame, EmbedLayout } from "../../ui/embed.tsx";
import { hrefFor, inTheme } from "../../ui/viewer.ts";
import { aidsIn, stateIn, steeringIn, wholeState } from "../../web/analysis-fields.ts";
import type { App } from "../../web/context.ts";
import { embed } from "../../web/embed.tsx";
import { charge } from "../../web/guards.ts";
import { wholeNumber } from "../../web/request.ts";
import { fromHtmx, goTo, KEPT_A_DAY, page, sendHtml, sendPdn, sendPicture } from "../../web/respond.ts";
import { explorerIn } from "../study/client.ts";
import { anyAnalyst, chargeFor, rank } from "./client.ts";
import { TEXTS } from "./texts.ts";
import { EditorPage } from "./views/editor.tsx";
import { OpeningsPage } from "./views/openings.tsx";
import { AnalysisPage } from "./views/page.tsx";
import type { DrawnBoard } from "./views/render.tsx";
import { drawBoard } from "./views/render.tsx";
import { BoardReviewPage } from "./views/review.tsx";

const START_SETUP = { pieces: SIDES.flatMap((side) => piecesOf(START, side)), turn: START.turn };

/** The characters of a game that the Worker replays itself. A longer one is drawn in an object, which has more CPU. */
const LONGEST_HERE = 700;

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
    const { ask, explore } = aidsIn(fields);
    if (ask) await chargeFor(c, steeringIn(fields));
    const asked = {
      viewer: c.var.viewer,
      fields,
      inPlace: fromHtmx(c),
      exploring: explore ? await explorerIn(c, explore) : undefined,
    };
    const long = (fields.game ?? fields.moves ?? "").length > LONGEST_HERE;
    const drawn: DrawnBoard = await (long
      ? anyAnalyst(c.env).drawBoard(asked)
      : drawBoard(c.env, asked, rank.bind(null, c.env)));
    return "html" in drawn ? sendHtml(c, drawn.html, drawn.fault) : goTo(c, "/board", drawn.query);
  })
  .get("/board/review", async (c) => {
    const state = wholeState(c);
    await charge(c, "engine");
    const review = await anyAnalyst(c.env).review(state.tree.start, lineThrough(state.tree, state.path));
    return page(c, <BoardReviewPage state={state} review={review} back={c.var.fields.back === "1"} />);
  })
  .get("/board.png", (c) => {
    const { tree, path, flip } = wholeState(c);
    return sendPicture(c, gameAt(tree, path), flip, KEPT_A_DAY);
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
