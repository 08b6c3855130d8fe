import { Hono } from "hono";
import * as v from "valibot";
import type { Result } from "../../../base/result.ts";
import { ok } from "../../../base/result.ts";
import { readPdn } from "../../../checkers/pdn/read.ts";
import type { Fault } from "../../../platform/faults.ts";
import { hashToken, isToken, randomToken } from "../../../platform/tokens.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { TEXTS } from "../../../ui/texts.ts";
import { stateIn } from "../../../web/analysis-fields.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { Refused, secretsOf, unwrap } from "../../../web/context.ts";
import { ownPlayers, playersOf, storedPlayersOf } from "../../../web/cookies.ts";
import { clientOf, costs } from "../../../web/guards.ts";
import { rememberMade } from "../../../web/misses.ts";
import { callMatch } from "../../../web/objects.ts";
import { goTo, page, sendHtml } from "../../../web/respond.ts";
import { check, StudyName } from "../../../web/schemas.ts";
import { headingOf } from "../../analysis/views/page.tsx";
import type { BodyOf, DataFormat } from "../../match/views/render.tsx";
import type { Source, StudyRequest } from "../client.ts";
import { studyStub } from "../client.ts";
import type { StudyGame } from "../domain/game.ts";
import { gameToStore } from "../domain/game.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";
import { anyImporter } from "../object/importer.tsx";
import { ImportPage, SavePage } from "../views/import.tsx";
import { callStudy, chargedAddress, checkRoomOnList, readStudy, studiesOf } from "./calls.ts";

// The forms that put games in a study: a file, a copy, a match, or what is on the analysis board.

interface Addition {
  readonly games: Source;
  /** For a new study. */
  readonly name: string;
  readonly kept: boolean;
  /** Tells one form from another that has the same fields. */
  readonly content?: string;
}

/**
 * Adds games to the study that the form names, or else to a new one. A new one's id and key follow from
 * the form's nonce, so the same form sent twice names the same study.
 */
async function add(c: AppContext, { games, name, kept, content }: Addition): Promise<Result<Added, Fault>> {
  const { to, nonce: given = "", text: _, ...fields } = c.var.fields;
  const players = await playersOf(c);
  const form = JSON.stringify([
    isToken(given) ? given : randomToken(),
    secretsOf(c),
    c.req.path,
    fields,
    content,
  ]);
  const [fresh, key, nonce] = await Promise.all([
    hashToken(`id ${form}`),
    hashToken(`key ${form}`),
    hashToken(form),
  ]);
  const id = to || fresh;
  if (!to && kept) await checkRoomOnList(c, players, id);
  if (!to) rememberMade(c, "study", id);
  // With no cookie, a study has an owner whom no browser can be.
  const owners = to || players.length > 0 ? players : [await hashToken(key)];
  const request: StudyRequest = {
    players: owners,
    command: { type: "add", nonce, games },
    address: chargedAddress(c),
    ...(!to && { seed: { id, key, name, kept, players: owners } }),
  };
  const reply = await (to
    ? callStudy(c, to, (study) => study.submit(request))
    : studyStub(c.env, id).submit(request));
  return reply.ok ? ok({ path: studyPath(id), game: reply.value.game }) : reply;
}

interface Added {
  /** The last of them. */
  readonly game: number | undefined;
  readonly path: string;
}

/** A list shows its last page for any past it, and that is where added games are. */
const LAST_PAGE = STUDY_LIMITS.games;
const NO_ROOM: readonly Fault["reason"][] = ["study_full", "study_day_full", "study_site_full"];

async function digestOf(bytes: Uint8Array): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

/** A match that is over, with the tag that holds this browser's name in it. */
async function matchToSave(c: AppContext, id: string, players: readonly string[]): Promise<StudyGame[]> {
  if (!isToken(id)) throw new Refused({ reason: "no_such_match" });
  const read = async <Format extends DataFormat>(format: Format): Promise<BodyOf<Format>> =>
    unwrap(
      await callMatch(
        c,
        (match) => match.read({ credential: { key: null, players }, format, client: clientOf(c) }),
        id,
      ),
    );
  const { result, you } = await read({ type: "summary" });
  // A study has the computer's advice, which a match that is still going must not.
  if (!result) throw new Refused({ reason: "not_over_yet" });
  const pdn = await read({ type: "pdn", origin: c.var.viewer.origin });
  const own = you && { ownTag: you === "red" ? "Black" : "White" };
  return unwrap(readPdn(new TextEncoder().encode(pdn))).map((game) => ({ ...gameToStore(game), ...own }));
}

function analysisToSave(c: AppContext): StudyGame[] {
  const { state, fault } = stateIn(c.var.fields);
  if (fault) throw new Refused(fault);
  const tags = { ...(state.title && { Event: headingOf(TEXTS[c.var.viewer.lang], state) }) };
  return [gameToStore({ tags, result: "*", tree: state.tree })];
}

export const newStudy: Hono<App> = new Hono<App>()
  .get("/import", (c) => page(c, <ImportPage fields={{ to: c.var.fields.to ?? "" }} />))
  .post("/import", costs("import"), async (c) => {
    const { upload, fields, viewer } = c.var;
    const pasted = new TextEncoder().encode(fields.text?.trimEnd());
    const files = [upload ? await upload.bytes() : [], pasted].filter(
      (file): file is Uint8Array => file.length > 0,
    );
    const stem = upload?.name.replace(/\.(pdn|txt)$/i, "").slice(0, STUDY_LIMITS.nameLength);
    const name = v.parse(StudyName, stem ?? "");
    const content = (await Promise.all(files.map(digestOf))).join(" ");
    const added = await add(c, { games: { files }, name, kept: false, content });
    if (added.ok) return goTo(c, added.value.path, { page: fields.to && LAST_PAGE });
    if (!NO_ROOM.includes(added.fault.reason)) throw new Refused(added.fault);
    return sendHtml(c, unwrap<string>(await anyImporter(c.env).links(files, viewer, added.fault, fields)));
  })
  .get("/s/new", async (c) => {
    const { match, fen, moves, game, title, edited } = c.var.fields;
    const studies = await studiesOf(c, await storedPlayersOf(c));
    return page(
      c,
      <SavePage studies={studies} fields={{ match, fen, moves, game, title, edited }} title={title} />,
    );
  })
  .post("/s", costs("import"), async (c) => {
    const { fields } = c.var;
    const players = await ownPlayers(c);
    const { name } = unwrap(check(v.object({ name: v.optional(StudyName, "") }), fields));
    const games = fields.match ? await matchToSave(c, fields.match, players) : analysisToSave(c);
    const { path, game } = unwrap(await add(c, { games: { games }, name, kept: true }));
    return goTo(c, `${path}/${game}`);
  })
  .post("/s/:id/copy", costs("import"), async (c) => {
    const { id, name } = await readStudy(c, await ownPlayers(c), { type: "view" });
    const copyName = TEXTS[c.var.viewer.lang].studies
      .copyOf(name)
      .slice(0, STUDY_LIMITS.nameLength)
      .toWellFormed();
    return goTo(c, unwrap(await add(c, { games: { study: id }, name: copyName, kept: true })).path);
  });
