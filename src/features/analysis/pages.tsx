import { Hono } from "hono";
import { ok } from "../../base/result.ts";
import { gameAt, treeOf } from "../../checkers/pdn/tree.ts";
import { writePdn } from "../../checkers/pdn/write.ts";
import { makeFen, parseFen, parseSetup } from "../../checkers/rules/fen.ts";
import { piecesOf, SIDES, START } from "../../checkers/rules/position.ts";
import { BRUSHES, checkSetup, paint } from "../../checkers/rules/setup.ts";
import { isSquare } from "../../checkers/rules/square.ts";
import { playPath } from "../../ui/addresses.ts";
import { boardPage, lineThrough, queryOn } from "../../ui/analysis/address.ts";
import { BoardReviewPage } from "../../ui/analysis/review.tsx";
import { TEXTS } from "../../ui/texts.ts";
import { entriesOf } from "../../ui/viewer.ts";
import { editedIn, editIn, stateIn } from "../../web/analysis-fields.ts";
import { type App, type AppContext, matchIdOf, Refused } from "../../web/context.ts";
import { charge } from "../../web/guards.ts";
import { readMatch } from "../../web/objects.ts";
import { wholeNumber } from "../../web/request.ts";
import { fromHtmx, goTo, page, sendPdn, sendPicture } from "../../web/respond.ts";
import { isBetweenPeople } from "../match/domain/summary.ts";
import { credentialIn } from "../match/pages/play.ts";
import { MatchAnalysisPage } from "../match/views/analysis.tsx";
import { anyAnalyst } from "./object.ts";
import { EditorPage } from "./views/editor.tsx";
import { AnalysisPage, type BoardReply, type BoardState, headingOf, pageOf } from "./views/page.tsx";

/** The address always names what is on the board, so an edit leads to a new one. With htmx, the script sets it. */
function afterEdit(c: AppContext, { state, fault }: BoardReply): Response | null {
  const moved = !fault && editIn(c.var.fields) && !fromHtmx(c);
  return moved ? goTo(c, c.req.path, queryOn(pageOf(state), state)) : null;
}

/** For a file or a review, of which a part would mislead. */
function wholeState(c: AppContext): BoardState {
  const { state, fault } = stateIn(c.var.fields);
  if (fault) throw new Refused(fault);
  return state;
}

const START_SETUP = { pieces: SIDES.flatMap((side) => piecesOf(START, side)), turn: START.turn };

export const analysis: Hono<App> = new Hono<App>()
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
    if (fields.ask !== "1" || reply.fault) return page(c, <AnalysisPage {...reply} />, reply.fault);
    await charge(c, "engine");
    const verdict = await anyAnalyst(c.env).analyse(gameAt(reply.state.tree, reply.state.path).position);
    return page(c, <AnalysisPage {...reply} verdict={verdict} />);
  })
  .get("/board/review", async (c) => {
    const state = wholeState(c);
    await charge(c, "engine");
    const review = await anyAnalyst(c.env).review(state.tree.start, lineThrough(state.tree, state.path));
    return page(c, <BoardReviewPage state={state} review={review} />);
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

/** Served at a match's address, and again under each personal link. */
export const matchAnalysis: Hono<App> = new Hono<App>().get("/analysis", async (c) => {
  const { fields } = c.var;
  const credential = await credentialIn(c);
  const match = await readMatch(c, credential, { type: "replay" });
  const own =
    fields.game || fields.moves
      ? {}
      : Object.fromEntries(entriesOf(boardPage(treeOf(match.start, match.moves)).fields));
  const reply = editedIn({ ...fields, ...own, fen: makeFen(match.start) });
  if (!reply.fault && !isBetweenPeople(match.summary))
    return goTo(c, "/board", queryOn(pageOf(reply.state), reply.state));
  const home = playPath(matchIdOf(c), credential.key);
  return (
    afterEdit(c, reply) ?? page(c, <MatchAnalysisPage {...reply} match={match} home={home} />, reply.fault)
  );
});
