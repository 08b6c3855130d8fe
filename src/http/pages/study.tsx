import { Hono } from "hono";
import type { Fault } from "../../faults.ts";
import { lineRefusal } from "../../match/commands.ts";
import { anyImporter } from "../../objects/importer.tsx";
import { ok } from "../../result.ts";
import { parseFen, parseSetup } from "../../rules/fen.ts";
import { type Game, gameFrom, lineOf, playLine, rewind } from "../../rules/game.ts";
import { explore } from "../../rules/gesture.ts";
import { PLY_LIMIT } from "../../rules/outcome.ts";
import { piecesOf, SIDES, START } from "../../rules/position.ts";
import { BRUSHES, paint } from "../../rules/setup.ts";
import { isSquare } from "../../rules/square.ts";
import { type Analysis, AnalysisPage, analysisQuery, TITLE_LENGTH } from "../../views/study/analysis.tsx";
import { EditorPage } from "../../views/study/editor.tsx";
import { ImportPage } from "../../views/study/import.tsx";
import { RulesPage } from "../../views/study/rules.tsx";
import type { App, Fields } from "../context.ts";
import { charge } from "../guards.ts";
import { gestureIn, lineIn, pathIn, wholeNumber } from "./request.ts";
import { fromHtmx, goTo, page, sendHtml } from "./respond.ts";

/** The game in an address, as far as it is valid. */
function gameIn({ fen, moves }: Fields): { game: Game; fault: Fault | null } {
  const start = fen ? parseFen(fen) : ok(START);
  if (!start.ok) return { game: gameFrom(START), fault: start.fault };
  const line = lineIn(moves);
  const played = playLine(gameFrom(start.value), line.slice(0, PLY_LIMIT));
  if (!played.ok) return { game: played.fault.game, fault: lineRefusal(played.fault) };
  return {
    game: played.value,
    fault: line.length > PLY_LIMIT ? { reason: "pdn_too_long", limit: PLY_LIMIT } : null,
  };
}

function analysisIn(fields: Fields): { analysis: Analysis; fault: Fault | null } {
  const { game, fault } = gameIn(fields);
  const shown = rewind(game, wholeNumber(fields.ply) ?? game.ply);
  const explored = explore(shown, fault ? null : gestureIn(fields), pathIn(fields.path));
  // The game's own next move steps along it. Any other starts a new line from here.
  const along = explored.game === shown || explored.game.last?.text === lineOf(game, shown.ply)[0];
  return {
    analysis: {
      game: along ? game : explored.game,
      ply: explored.game.ply,
      path: explored.path,
      flip: fields.flip === "1",
      title: fields.title?.trim().slice(0, TITLE_LENGTH).toWellFormed() || undefined,
    },
    fault: fault ?? explored.fault,
  };
}

const START_SETUP = { pieces: SIDES.flatMap((side) => piecesOf(START, side)), turn: START.turn };

export const study: Hono<App> = new Hono<App>()
  .get("/rules", (c) => {
    const { fields } = c.var;
    return page(c, <RulesPage attempt={{ lesson: fields.lesson ?? "", gesture: gestureIn(fields) }} />);
  })
  .get("/board", (c) => {
    const { fields } = c.var;
    const { analysis, fault } = analysisIn(fields);
    // The address always names the position on the board. With htmx, the script sets it.
    if (!fault && gestureIn(fields) && !fromHtmx(c)) return goTo(c, "/board", analysisQuery(analysis));
    return page(c, <AnalysisPage analysis={analysis} fault={fault} draft={fault ? fields : {}} />, fault);
  })
  .get("/board/edit", (c) => {
    const { fields } = c.var;
    const given = fields.fen ? parseSetup(fields.fen) : ok(START_SETUP);
    const brush = BRUSHES.find((each) => each === fields.brush) ?? "red-man";
    const square = wholeNumber(fields.put) ?? 0;
    const before = given.ok ? given.value : START_SETUP;
    const fault = given.ok ? null : given.fault;
    return page(
      c,
      <EditorPage
        setup={isSquare(square) ? paint(before, brush, square) : before}
        brush={brush}
        fault={fault}
      />,
      fault,
    );
  })
  .get("/import", (c) => page(c, <ImportPage />))
  .post("/import", async (c) => {
    await charge(c, "import");
    const { upload, fields } = c.var;
    const { text = "" } = fields;
    const uploaded = upload !== undefined && upload.size > 0;
    const bytes = uploaded ? await upload.bytes() : new TextEncoder().encode(text);
    const { html, fault } = await anyImporter(c.env).page(bytes, c.var.viewer, uploaded ? undefined : text);
    return sendHtml(c, html, fault);
  });
