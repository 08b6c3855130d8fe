import { Hono } from "hono";
import * as v from "valibot";
import type { Result } from "../../../base/result.ts";
import { mainPath, makePath, parsePath } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import { TEXTS } from "../../../ui/texts.ts";
import type { Query } from "../../../ui/viewer.ts";
import { editIn } from "../../../web/analysis-fields.ts";
import type { App, AppContext, Fields } from "../../../web/context.ts";
import { isRefusal, Refused, unwrap } from "../../../web/context.ts";
import { ownPlayers, playersOf, storedPlayersOf } from "../../../web/cookies.ts";
import { charge, costs } from "../../../web/guards.ts";
import { pathIn, wholeNumber } from "../../../web/request.ts";
import { forbidStoring, fromHtmx, goTo, page, sendHtml, sendPdn } from "../../../web/respond.ts";
import { check, GameTags, StudyName } from "../../../web/schemas.ts";
import type { StudyCommand } from "../domain/commands.ts";
import type { Place } from "../domain/decide.ts";
import type { Search } from "../domain/search.ts";
import { FILTERS } from "../domain/search.ts";
import type { GameFormat, StudyPageFormat } from "../views/render.tsx";
import { callStudy, chargedAddress, checkRoomOnList, dropFromLists, readStudy, studyIdOf } from "./calls.ts";

// A study's pages, and the forms that change it.

const LONGEST_SEARCH = 100;

function searchIn({ q = "", result }: Fields): Search {
  return {
    words: q.trim().slice(0, LONGEST_SEARCH).toWellFormed(),
    filter: FILTERS.find((each) => each === result),
  };
}

export function gameFormat(c: AppContext, type: GameFormat["type"], fields: Fields): GameFormat {
  return {
    type,
    viewer: c.var.viewer,
    search: searchIn(fields),
    game: type === "game" ? gameIdOf(c) : wholeNumber(fields.game),
    path: parsePath(fields.ply ?? "") ?? mainPath(0),
    inHand: pathIn(fields.path),
    flip: fields.flip === "1",
    answer: fields.answer === "1",
    undoable: fields.undo === "1",
    ask: false,
    tried: null,
  };
}

async function show(c: AppContext, format: StudyPageFormat): Promise<Response> {
  const reply = await readStudy(c, await playersOf(c), format);
  forbidStoring(c);
  return "html" in reply ? sendHtml(c, reply.html, reply.fault) : goTo(c, reply.path, reply.query);
}

function showList(c: AppContext, fault?: Fault): Promise<Response> {
  const { fields, viewer } = c.var;
  const page = Math.max(1, wholeNumber(fields.page) ?? 1);
  return show(c, { type: "list", viewer, search: searchIn(fields), page, fault, draft: fault && fields });
}

async function submit(c: AppContext, command: StudyCommand<never>): Promise<Result<Place, Fault>> {
  const players = await playersOf(c);
  return callStudy(c, studyIdOf(c), (study) =>
    study.submit({ players, command, address: chargedAddress(c) }),
  );
}

/** Sends a command about the whole study, and goes back to its page. */
async function submitFromList(c: AppContext, command: StudyCommand<never>): Promise<Response> {
  const reply = await submit(c, command);
  return reply.ok ? goTo(c, studyPath(studyIdOf(c))) : showList(c, reply.fault);
}

function gameIdOf(c: AppContext): number {
  return wholeNumber(c.req.param("game")) ?? 0;
}

/** The address of a game, with the reader's search and their view of the board. */
function backToGame(c: AppContext, more: Query = {}): { path: string; query: Query } {
  const { q, result, answer, flip } = c.var.fields;
  return { path: `${studyPath(studyIdOf(c))}/${gameIdOf(c)}`, query: { q, result, answer, flip, ...more } };
}

/** A page that asks the owner before something that can't be undone. */
async function question(c: AppContext, kind: "void" | "delete" | "remove"): Promise<Response> {
  const { id, key } = await readStudy(c, await playersOf(c), { type: "view" });
  if (key === null) throw new Refused({ reason: "not_your_study" });
  const words = TEXTS[c.var.viewer.lang].studies.questions[kind];
  const back = kind === "remove" ? backToGame(c).path : studyPath(id);
  return page(
    c,
    <QuestionPage
      question={words}
      action={c.req.path}
      fields={{ old: kind === "void" && key }}
      back={back}
    />,
  );
}

/** Served under `/s/:id`. */
export const study: Hono<App> = new Hono<App>()
  .get("/", (c) =>
    showList(c).catch(async (error: unknown) => {
      // A study that the server's operator has deleted could tell no list.
      if (isRefusal(error, "no_such_study")) await dropFromLists(c, await storedPlayersOf(c), studyIdOf(c));
      throw error;
    }),
  )
  .get("/games.pdn", costs("import"), async (c) =>
    sendPdn(c, "damas", await readStudy(c, [], { type: "pdn", game: wholeNumber(c.var.fields.game) })),
  )
  .post("/keep", async (c) => {
    await checkRoomOnList(c, await ownPlayers(c), studyIdOf(c));
    return submitFromList(c, { type: "keep" });
  })
  .post("/name", (c) => {
    const form = check(v.object({ name: StudyName }), c.var.fields);
    return form.ok ? submitFromList(c, { type: "rename", ...form.value }) : showList(c, form.fault);
  })
  .get("/void", (c) => question(c, "void"))
  .post("/void", (c) =>
    submitFromList(c, { type: "void_link", old: c.var.fields.old ?? "", key: randomToken() }),
  )
  .get("/delete", (c) => question(c, "delete"))
  .post("/delete", async (c) => {
    const reply = await submit(c, { type: "delete" });
    // A double tap's second request finds it gone.
    return reply.ok || reply.fault.reason === "no_such_study" ? goTo(c, "/") : showList(c, reply.fault);
  })
  .get("/key/:key", async (c) => {
    const { id, name, key } = await readStudy(c, await playersOf(c), { type: "view" });
    if (key !== null) return goTo(c, studyPath(id));
    const words = TEXTS[c.var.viewer.lang].studies;
    const { claim } = words.questions;
    const url = `${studyPath(id)}/key/${encodeURIComponent(c.req.param("key"))}`;
    forbidStoring(c);
    return page(
      c,
      <QuestionPage
        question={{ ...claim, text: claim.text(name || words.untitled) }}
        action={url}
        back={studyPath(id)}
      />,
    );
  })
  .post("/key/:key", async (c) => {
    await checkRoomOnList(c, await ownPlayers(c), studyIdOf(c));
    return submitFromList(c, { type: "claim", key: c.req.param("key") });
  })
  .get("/:game", async (c) => {
    const { fields } = c.var;
    const ask = fields.ask === "1";
    if (ask) await charge(c, "engine");
    return show(c, { ...gameFormat(c, "game", fields), ask, tried: editIn(fields), draft: fields });
  })
  .post("/:game/edit", async (c) => {
    const { fields } = c.var;
    const format = gameFormat(c, "game", fields);
    const edit = fields.edit === "undo" ? ({ type: "undo" } as const) : editIn(fields);
    if (!edit) return show(c, format);
    const revision = wholeNumber(fields.revision) ?? 0;
    const reply = await submit(c, { type: "edit", game: gameIdOf(c), revision, path: format.path, edit });
    if (!reply.ok) return show(c, { ...format, fault: reply.fault, draft: fields });
    const { path = format.path, inHand = [] } = reply.value;
    const undoable = edit.type === "delete";
    if (fromHtmx(c)) return show(c, { ...format, path, inHand, undoable });
    const back = backToGame(c, { ply: makePath(path), path: inHand.join("x"), undo: undoable });
    return goTo(c, back.path, back.query);
  })
  .post("/:game/tags", async (c) => {
    const { Result: result, ...tags } = unwrap(check(GameTags, c.var.fields));
    unwrap(await submit(c, { type: "describe", game: gameIdOf(c), tags, result }));
    const { path, query } = backToGame(c);
    return goTo(c, path, query);
  })
  .get("/:game/remove", (c) => question(c, "remove"))
  .post("/:game/remove", (c) => submitFromList(c, { type: "remove", game: gameIdOf(c) }));
