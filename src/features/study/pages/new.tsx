import { Hono } from "hono";
import * as v from "valibot";
import { ok, type Result } from "../../../base/result.ts";
import { readPdn } from "../../../checkers/pdn/read.ts";
import { byKey } from "../../../platform/access.ts";
import type { Fault } from "../../../platform/faults.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { headingOf } from "../../../ui/analysis/address.ts";
import { wholeState } from "../../../web/analysis-fields.ts";
import { type App, type AppContext, Refused, unwrap } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import { form, forms, NONCE, tokensOfForm } from "../../../web/forms.ts";
import { clientOf, costs } from "../../../web/guards.ts";
import { rememberMade } from "../../../web/misses.ts";
import { UPLOAD_PATH } from "../../../web/request.ts";
import { forbidStoring, goTo, page, sendHtml } from "../../../web/respond.ts";
import { matchIn } from "../../match/client.ts";
import { ownPerson, takersOf } from "../../person/client/browser.ts";
import { keptStudies } from "../../person/client/lists.ts";
import { credentialOfPerson } from "../../person/domain/state.ts";
import { PLACE, studyIn } from "../client.ts";
import type { AddCommand, Source } from "../domain/commands.ts";
import type { Place } from "../domain/edit.ts";
import { gameToStore, type StudyGame } from "../domain/game.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";
import type { StudySeed } from "../domain/state.ts";
import type { Imported } from "../object/importer.tsx";
import { anyImporter } from "../object/importer.tsx";
import { nameFrom, StudyName } from "../schemas.ts";
import { TEXTS } from "../texts.ts";
import { ImportPage, SavePage } from "../views/import.tsx";
import { StudiesPage } from "../views/index.tsx";
import { checkRoomOnList } from "./lists.ts";

// The forms that put games in a study: a file, a copy, a match, or what is on the analysis board.

/** Where added games are: their study's address, and the last of them. */
type Added = Result<{ readonly path: string; readonly game: number | undefined }, Fault>;

/** Adds games to the study in the form's `to`, or else to a new one. */
async function add(c: AppContext, games: Source, name: string): Promise<Added> {
  const { id, key } = tokensOfForm(c);
  const command = { type: "add", nonce: id, games } as const;
  const { to } = c.var.fields;
  const reply = to
    ? await studyIn(c, to).submit(credentialIn(c), command, PLACE)
    : await create(c, { name, kept: true, id, key }, command);
  return reply.ok ? ok({ path: studyPath(to || id), game: reply.value.game }) : reply;
}

async function create(
  c: AppContext,
  seed: Omit<StudySeed, "players">,
  command: AddCommand<Source>,
): Promise<Result<Place, Fault>> {
  const players = await takersOf(c);
  await checkRoomOnList(c, seed.id);
  const request = { credential: byKey(seed.key), command, format: PLACE, client: clientOf(c) };
  return studyIn(c, seed.id)
    .toCreate()
    .create({ ...seed, players }, request);
}

/** A list shows its last page for any past it, and that is where added games are. */
const LAST_PAGE = STUDY_LIMITS.games;

async function importFiles(c: AppContext): Promise<Response> {
  const upload = { body: c.req.raw.body, type: c.req.header("Content-Type") ?? "" };
  const uploader = {
    viewer: c.var.viewer,
    credential: credentialIn(c),
    players: await takersOf(c),
    client: clientOf(c),
    secret: tokensOfForm(c).key,
  };
  const imported: Imported = await anyImporter(c.env).upload(upload, uploader);
  if ("html" in imported) return sendHtml(c, imported.html, imported.fault);
  rememberMade(c, "no_such_study", imported.id);
  return goTo(c, studyPath(imported.id), { page: imported.added && LAST_PAGE });
}

/** A match that is over, with the tag that holds this browser's name in it. */
async function gamesOfMatch(c: AppContext, id: string): Promise<StudyGame[]> {
  const [match, credential] = [matchIn(c, id), credentialIn(c)];
  const { result, you } = await match.read(credential, { type: "summary" });
  // A study has the computer's advice, which a match that is still going must not.
  if (!result) throw new Refused({ reason: "not_over_yet" });
  const pdn = await match.read(credential, { type: "pdn", origin: c.var.viewer.origin });
  const own = you && { ownTag: you === "red" ? "Black" : "White", savedBy: (await ownPerson(c)).player };
  return unwrap(readPdn(pdn)).map((game) => ({ ...gameToStore(game), made: true, ...own }));
}

function gamesOfBoard(c: AppContext): StudyGame[] {
  const state = wholeState(c);
  const tags = { ...(state.title && { Event: headingOf(TEXTS[c.var.viewer.lang], state) }) };
  return [{ ...gameToStore({ tags, result: "*", tree: state.tree }), ...(!state.book && { made: true }) }];
}

async function savePage(c: AppContext, fault?: Fault): Promise<Response> {
  const { match, fen, moves, game, title, edited, book, name = title } = c.var.fields;
  const studies = await keptStudies(c);
  const fields = { match, fen, moves, game, title, edited, book };
  return page(c, <SavePage {...{ studies, fields, name, fault }} />, fault);
}

const saveForm = forms({ back: (c) => goTo(c, "/"), refused: savePage }, [
  form("/s", { name: v.optional(StudyName, ""), ...NONCE }, async (c, { name }) => {
    await ownPerson(c);
    const { match } = c.var.fields;
    const games = match ? await gamesOfMatch(c, match) : gamesOfBoard(c);
    const added = await add(c, { games }, name);
    return added.ok ? goTo(c, `${added.value.path}/${added.value.game}`, { mode: "edit" }) : added.fault;
  }),
]);

const copyForm = forms({ back: (c) => goTo(c, studyPath(studyIn(c).id)) }, [
  form("/s/:id/copy", NONCE, async (c) => {
    const reader = credentialOfPerson(await ownPerson(c));
    const original = await studyIn(c).read(reader, { type: "view" });
    const name = nameFrom(TEXTS[c.var.viewer.lang].studies.copyOf(original.name));
    const added = await add(c, { study: original.id, reader }, name);
    return added.ok ? goTo(c, added.value.path) : added.fault;
  }),
]);

export const starting: Hono<App> = new Hono<App>()
  .get("/import", (c) => page(c, <ImportPage fields={{ to: c.var.fields.to ?? "" }} />))
  .get("/s", async (c) => {
    forbidStoring(c);
    return page(c, <StudiesPage studies={await keptStudies(c)} />);
  })
  .get("/s/new", (c) => savePage(c))
  .post(UPLOAD_PATH, importFiles)
  .on("POST", ["/s", "/s/:id/copy"], costs("import"))
  .route("/", saveForm)
  .route("/", copyForm);
