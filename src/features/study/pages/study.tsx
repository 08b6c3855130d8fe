import { Hono } from "hono";
import type { Result } from "../../../base/result.ts";
import { mainPath, makePath, parsePath } from "../../../checkers/pdn/tree.ts";
import { ANYONE, byPlayers } from "../../../platform/access.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import type { Fields, Query } from "../../../ui/viewer.ts";
import { aidsIn, editIn, steeringIn } from "../../../web/analysis-fields.ts";
import { type App, type AppContext, isRefusal, Refused } from "../../../web/context.ts";
import { credentialIn, playersOf } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms } from "../../../web/forms.ts";
import { costs } from "../../../web/guards.ts";
import { pathIn, solvingIn, wholeNumber } from "../../../web/request.ts";
import { forbidStoring, fromHtmx, goTo, page, sendHtml, sendPdn } from "../../../web/respond.ts";
import { Count, Key } from "../../../web/schemas.ts";
import { chargeFor } from "../../analysis/client.ts";
import { progressOf } from "../../learn/client.ts";
import { problemsSolved, withProblems } from "../../learn/domain/progress.ts";
import { ownPerson, takersOf } from "../../person/client/browser.ts";
import { explorerIn, PLACE, studyIn } from "../client.ts";
import type { StudyCommand } from "../domain/commands.ts";
import { EDITABLE_TAGS } from "../domain/commands.ts";
import type { Place } from "../domain/edit.ts";
import { FILTERS, type Search } from "../domain/search.ts";
import type { GameFormat, ListFormat, StudyPageFormat } from "../formats.ts";
import { MODES } from "../formats.ts";
import { GameTags, StudyName } from "../schemas.ts";
import { TEXTS } from "../texts.ts";
import { checkRoomOnList, hideFromList } from "./lists.ts";

// A study's pages, and the forms that change it.

const LONGEST_SEARCH = 300;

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
    mode: MODES.find((mode) => mode === fields.mode),
    aids: aidsIn(type === "game" ? fields : {}),
    steering: steeringIn(fields),
    solving: solvingIn(fields),
    browse: fields.game === undefined || fields.browse === "1",
    tried: null,
  };
}

async function show(c: AppContext, asked: StudyPageFormat): Promise<Response> {
  const study = studyIn(c);
  const format = asked.type === "game" ? await withAids(c, asked) : asked;
  const reply = await study.read(byPlayers(playersOf(c)), format);
  if ("solved" in reply && reply.solved)
    await progressOf(c, (progress) => withProblems(progress, study.id, [gameIdOf(c)]));
  forbidStoring(c);
  return "html" in reply ? sendHtml(c, reply.html, reply.fault) : goTo(c, reply.path, reply.query);
}

async function withAids(c: AppContext, format: GameFormat): Promise<GameFormat> {
  const { ask, explore } = format.aids;
  if (ask) await chargeFor(c, format.steering);
  return { ...format, exploring: explore ? await explorerIn(c, explore) : undefined };
}

async function showList(c: AppContext, fault?: Fault, type: ListFormat["type"] = "list"): Promise<Response> {
  const { fields, viewer } = c.var;
  const page = Math.max(1, wholeNumber(fields.page) ?? 1);
  return show(c, {
    type,
    viewer,
    solved: problemsSolved(await progressOf(c), studyIn(c).id),
    search: searchIn(fields),
    page,
    fault,
    draft: fault && fields,
  });
}

function gameIdOf(c: AppContext): number {
  return wholeNumber(c.req.param("game")) ?? 0;
}

async function submit(c: AppContext, command: StudyCommand<never>): Promise<Result<Place, Fault>> {
  return studyIn(c).submit(credentialIn(c), command, PLACE);
}

const LIST: FormPage = { back: (c) => goTo(c, studyPath(studyIn(c).id)), refused: showList };

/** Sends a command about the whole study, and goes back to its page. */
async function submitFromList(c: AppContext, command: StudyCommand<never>): Promise<FormAnswer> {
  const reply = await submit(c, command);
  return reply.ok ? LIST.back(c) : reply.fault;
}

function gamePath(c: AppContext): string {
  return `${studyPath(studyIn(c).id)}/${gameIdOf(c)}`;
}

/** Keeps the reader's search, and their view of the board. */
function backToGame(c: AppContext, more: Query = {}): Response {
  const { q, result, mode = "edit", ask, explore, flip } = c.var.fields;
  return goTo(c, gamePath(c), { q, result, mode, ask, explore, flip, ...more });
}

/** A page that asks the owner before something that can't be undone. */
async function question(c: AppContext, kind: "void" | "delete" | "remove"): Promise<Response> {
  const { id, key } = await studyIn(c).read(byPlayers(playersOf(c)), { type: "view" });
  if (key === null) throw new Refused({ reason: "not_your_study" });
  const words = TEXTS[c.var.viewer.lang].studies.questions[kind];
  const back = kind === "remove" ? gamePath(c) : studyPath(id);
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

const listForms = forms(LIST, [
  form("/keep", {}, async (c) => {
    await ownPerson(c);
    await checkRoomOnList(c, studyIn(c).id);
    return submitFromList(c, { type: "keep" });
  }),
  form("/name", { name: StudyName }, (c, { name }) => submitFromList(c, { type: "rename", name })),
  form("/void", { old: Key }, async (c, { old }) =>
    submitFromList(c, {
      type: "void_link",
      old,
      key: randomToken(),
      players: await takersOf(c),
      device: null,
    }),
  ),
  form("/delete", {}, async (c) => {
    const reply = await submit(c, { type: "delete" });
    // A double tap's second request finds it gone.
    return reply.ok || reply.fault.reason === "no_such_study" ? goTo(c, "/") : reply.fault;
  }),
  form("/key/:key", {}, async (c) => {
    const players = [(await ownPerson(c)).player];
    await checkRoomOnList(c, studyIn(c).id);
    return submitFromList(c, { type: "claim", players });
  }),
  form("/:game/remove", {}, (c) => submitFromList(c, { type: "remove", game: gameIdOf(c) })),
]);

const GAME: FormPage = {
  back: (c) => backToGame(c),
  refused: (c, fault) => show(c, { ...gameFormat(c, "game", c.var.fields), fault, draft: c.var.fields }),
};

const gameForms = forms(GAME, [
  form("/:game/edit", { revision: Count }, async (c, { revision }) => {
    const { fields } = c.var;
    const format = gameFormat(c, "game", fields);
    const edit = fields.edit === "undo" ? ({ type: "undo" } as const) : editIn(fields);
    if (!edit) return show(c, format);
    const reply = await submit(c, {
      type: "edit",
      game: gameIdOf(c),
      revision,
      path: format.path,
      edit,
      seen: fields["seen-moves"],
      entering: format.mode === "enter",
    });
    if (!reply.ok) return reply.fault;
    const { path = format.path, inHand = [] } = reply.value;

    if (fromHtmx(c)) return show(c, { ...format, path, inHand });
    return backToGame(c, { ply: makePath(path), path: inHand.join("x") });
  }),
  form("/:game/tags", GameTags.entries, async (c, { Result: result, ...tags }) => {
    const seen = Object.fromEntries(EDITABLE_TAGS.map((name) => [name, c.var.fields[`seen.${name}`] ?? ""]));
    const reply = await submit(c, {
      type: "describe",
      game: gameIdOf(c),
      tags,
      seen,
      result,
      problem: c.var.fields.problem === "1",
    });
    return reply.ok ? backToGame(c) : reply.fault;
  }),
]);

/** Served under `/s/:id`. */
export const study: Hono<App> = new Hono<App>()
  .get("/", (c) =>
    showList(c).catch(async (error: unknown) => {
      // A study that the server's operator has deleted could tell no list.
      if (isRefusal(error, "no_such_study")) await hideFromList(c, studyIn(c).id);
      throw error;
    }),
  )
  .get("/print", (c) => showList(c, undefined, "print"))
  .get("/games.pdn", costs("import"), async (c) => {
    const [{ name }, game] = [
      await studyIn(c).read(ANYONE, { type: "view" }),
      wholeNumber(c.var.fields.game),
    ];
    const words = [...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["damas"]), ...(game ? [game] : [])];
    return sendPdn(c, words.join("-"), await studyIn(c).read(ANYONE, { type: "pdn", game }));
  })
  .get("/void", (c) => question(c, "void"))
  .get("/delete", (c) => question(c, "delete"))
  .get("/:game/remove", (c) => question(c, "remove"))
  .get("/key/:key", async (c) => {
    const { id, name, key } = await studyIn(c).read(byPlayers(playersOf(c)), { type: "view" });
    if (key !== null) return goTo(c, studyPath(id));
    await studyIn(c).read(credentialIn(c), PLACE);
    const words = TEXTS[c.var.viewer.lang].studies;
    const question = { ...words.questions.claim, text: words.questions.claim.text(name || words.untitled) };
    forbidStoring(c);
    return page(c, <QuestionPage question={question} action={c.req.path} back={studyPath(id)} />);
  })
  .route("/", listForms)
  .route("/", gameForms)
  .get("/:game", async (c) => {
    const { fields } = c.var;

    return show(c, { ...gameFormat(c, "game", fields), tried: editIn(fields), draft: fields });
  });
