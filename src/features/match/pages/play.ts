import { Hono } from "hono";
import { gameAt, treeOf } from "../../../checkers/pdn/tree.ts";
import type { Fault } from "../../../platform/faults.ts";
import { playPath } from "../../../ui/addresses.ts";
import type { Query } from "../../../ui/viewer.ts";
import { analysisOf } from "../../../web/analysis-fields.ts";
import { type App, type AppContext, matchIdOf, offerKindOf, Refused, unwrap } from "../../../web/context.ts";
import { othersWaiting, playersOf, writeWaiting } from "../../../web/cookies.ts";
import { clientOf } from "../../../web/guards.ts";
import { callMatch, openSocket, readMatch } from "../../../web/objects.ts";
import {
  gestureIn,
  holidayIn,
  lineIn,
  pathIn,
  sideIn,
  solvingIn,
  wholeNumber,
} from "../../../web/request.ts";
import { forbidStoring, fromHtmx, goTo, sendHtml, sendPdn, sendPicture } from "../../../web/respond.ts";
import { check, NewMessage } from "../../../web/schemas.ts";
import type { Command } from "../domain/commands.ts";
import type { Credential } from "../domain/seats.ts";
import type { PageFormat, ViewOptions } from "../views/render.tsx";
import { PANELS, QUESTIONS } from "../views/render.tsx";

// A match's own routes. Each reads its fields, calls the match, and sends what the match drew.

/** Sends a form's command to the match. Accepted, it answers 303, or for htmx the new board. */
export async function submit(c: AppContext, command: Command, after: After = {}): Promise<Response> {
  const { format = boardFormat, onward } = after;
  const credential = await credentialIn(c);
  const seen = wholeNumber(c.var.fields.seen);
  const reply = await callMatch(c, (match) =>
    match.submit({
      credential,
      command: { ...command, ...(seen !== undefined && { seen }) },
      format: fromHtmx(c) && !onward ? format(c, {}) : { type: "nothing" },
      client: clientOf(c),
    }),
  );
  if (!reply.ok) return refused(c, reply.fault, format);
  if (reply.value) return sendHtml(c, reply.value);
  return onward ? onward() : backToMatch(c);
}

/** Where a form leads, if not back to the board. */
interface After {
  /** What htmx gets, and what a refusal is shown on. */
  readonly format?: FormatFor;
  readonly onward?: () => Response | Promise<Response>;
}

type FormatFor = (c: AppContext, options: Partial<ViewOptions>) => PageFormat;

/** A refusal shows the match as it is now, with the reason and with what was typed. */
export function refused(c: AppContext, fault: Fault, format = boardFormat): Promise<Response> | Response {
  if (fault.reason !== "move_in_hand") return show(c, { fault, draft: c.var.fields }, format);
  return fromHtmx(c) ? show(c, { path: fault.path }) : backToMatch(c, { path: fault.path.join("x") });
}

async function show(c: AppContext, options: Partial<ViewOptions>, format = boardFormat): Promise<Response> {
  return sendHtml(c, await readMatch(c, await credentialIn(c), format(c, options)), options.fault);
}

/** Under a personal link the key in the address is the credential. Elsewhere the cookie is. */
export async function credentialIn(c: AppContext): Promise<Credential> {
  return { key: c.req.param("key") ?? null, players: await playersOf(c) };
}

function optionsIn(c: AppContext, more?: Partial<ViewOptions>): ViewOptions {
  const { viewer, fields } = c.var;
  return {
    viewer,
    key: c.req.param("key") ?? null,
    flip: fields.flip === "1",
    panel: PANELS.find((panel) => panel === fields.panel),
    othersWait: othersWaiting(c, matchIdOf(c)).length > 0 || undefined,
    ...more,
  };
}

function boardFormat(c: AppContext, options: Partial<ViewOptions>): PageFormat {
  return { type: fromHtmx(c) ? "fragment" : "page", options: optionsIn(c, options) };
}

function holidayFormat(c: AppContext, options: Partial<ViewOptions>): PageFormat {
  return { type: "holiday", options: optionsIn(c, options) };
}

function plansFormat(c: AppContext, options: Partial<ViewOptions>): PageFormat {
  const { fields } = c.var;
  const sketch =
    c.req.method === "GET"
      ? { line: lineIn(fields.line), gesture: gestureIn(fields), version: wholeNumber(fields.version) }
      : { line: [], gesture: null };
  return {
    type: "plans",
    sketch: { ...sketch, removed: wholeNumber(fields.removed) },
    options: optionsIn(c, options),
  };
}

export function backToMatch(c: AppContext, query: Query = {}, page = ""): Response {
  const path = playPath(matchIdOf(c), c.req.param("key") ?? null) + page;
  const { flip, panel } = optionsIn(c);
  return goTo(c, path, { flip, panel, ...query });
}

/** Sends a command that is made on the board that its player saw. */
function onVersion(
  c: AppContext,
  command: (version: number) => Command,
  after?: After,
): Promise<Response> | Response {
  const version = wholeNumber(c.var.fields.version);
  if (version !== undefined) return submit(c, command(version), after);
  return refused(c, { reason: "bad_field", field: "version", expected: null }, after?.format);
}

function offer(c: AppContext, type: "offer" | "accept"): Promise<Response> | Response {
  const kind = offerKindOf(c);
  return onVersion(
    c,
    (version) => ({ type, kind, version }),
    kind === "rematch" ? { onward: () => toRematch(c) } : {},
  );
}

/** Leads to the rematch if it has begun, and otherwise back to the match. */
async function toRematch(c: AppContext): Promise<Response> {
  const credential = await credentialIn(c);
  const { rematchId } = await readMatch(c, credential, { type: "summary" });
  if (rematchId) return goTo(c, playPath(rematchId, credential.key));
  return fromHtmx(c) ? show(c, {}) : backToMatch(c);
}

/** These are served at the match's address, and again under each personal link. */
export const matchRoutes: Hono<App> = new Hono<App>()
  .get("/", (c) => {
    const { ply, path, hint, done } = c.var.fields;
    forbidStoring(c);
    return show(c, {
      ply: wholeNumber(ply),
      path: path ? pathIn(path) : undefined,
      hint: hint && pathIn(hint.replace("-", "x"))[1] ? hint : undefined,
      done: done === "voided" || done === "erased" ? done : undefined,
    });
  })
  .post("/moves", (c) => {
    const { fields, viewer } = c.var;
    const gesture = gestureIn(fields);
    if (!gesture) return refused(c, { reason: "unreadable_move" });
    writeWaiting(c, othersWaiting(c, matchIdOf(c)));
    const confirm = viewer.settings.confirm && fields.confirmed !== "1";
    return onVersion(c, (version) => ({ type: "gesture", version, gesture, confirm }));
  })
  .post("/offers/:kind", (c) => offer(c, "offer"))
  .post("/offers/:kind/accept", (c) => offer(c, "accept"))
  .post("/offers/:kind/dismiss", (c) =>
    submit(c, { type: "dismiss", kind: offerKindOf(c), by: sideIn(c.var.fields.by) }),
  )
  .get("/rematch", toRematch)
  .post("/read", (c) => {
    const command = { type: "read", count: wholeNumber(c.var.fields.count) ?? 0 } as const;
    // The script's beacon has no use for a page.
    return submit(c, command, c.var.fields.panel ? {} : { onward: () => c.body(null, 204) });
  })
  .post("/messages", (c) => {
    const form = check(NewMessage, { message: c.var.fields.message });
    return form.ok ? submit(c, { type: "say", text: form.value.message }) : refused(c, form.fault);
  })
  .post("/extend", (c) => submit(c, { type: "extend", version: wholeNumber(c.var.fields.version) }))
  .get("/holiday", (c) => show(c, {}, holidayFormat))
  .post("/holiday", (c) => {
    const form = holidayIn(c.var.fields);
    return form.ok
      ? submit(c, { type: "holiday", ...form.value }, { format: holidayFormat })
      : refused(c, form.fault, holidayFormat);
  })
  .post("/resign", (c) => submit(c, { type: "resign", side: sideIn(c.var.fields.side) }))
  .post("/cancel", (c) => submit(c, { type: "cancel" }))
  .post("/hint", async (c) => {
    const request = {
      credential: await credentialIn(c),
      format: { type: "hint" },
      client: clientOf(c),
    } as const;
    const hint = await callMatch(c, (match) => match.read(request));
    if (!hint.ok) return refused(c, hint.fault);
    return fromHtmx(c) ? show(c, { hint: hint.value }) : backToMatch(c, { hint: hint.value });
  })
  .get("/plans", (c) => show(c, {}, plansFormat))
  .post("/plans", (c) => {
    const { line, edit, removed } = c.var.fields;
    const onward = (): Response => backToMatch(c, { removed: wholeNumber(removed) }, "/plans");
    return onVersion(
      c,
      (version) => ({
        type: "plan",
        version,
        edit: edit === "remove" ? "remove" : "add",
        lines: [lineIn(line)],
      }),
      { format: plansFormat, ...(!fromHtmx(c) && { onward }) },
    );
  })
  .get("/review/:ply?", async (c) => {
    const mistake = { ply: wholeNumber(c.req.param("ply")), solving: solvingIn(c.var.fields) };
    const options = optionsIn(c, { mistake });
    return sendHtml(c, await readMatch(c, await credentialIn(c), { type: "review", options }));
  })
  .get("/socket", async (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw new Refused({ reason: "no_such_page" });
    const listener = {
      credential: await credentialIn(c),
      format: { type: "fragment", options: optionsIn(c) } as const,
      away: c.var.fields.away === "1",
    };
    return new Response(null, { status: 101, webSocket: unwrap(await openSocket(c, listener)) });
  });

for (const name of QUESTIONS) {
  matchRoutes.get(`/${name}`, (c) => show(c, {}, () => ({ type: "question", name, options: optionsIn(c) })));
}

// A refused form leaves its own address in the bar, where it may be opened again, or shared.
for (const path of "join copy moves messages name note read hint extend link-saved offers/*".split(" ")) {
  matchRoutes.get(`/${path}`, (c) => backToMatch(c));
}

const ANYONE = { key: null, players: [] };

/** A match's files, which are the same for everyone. */
export const matchFiles: Hono<App> = new Hono<App>()
  .get("/game.pdn", async (c) => {
    const pdn = await readMatch(c, ANYONE, { type: "pdn", origin: c.var.viewer.origin });
    return sendPdn(c, `damas-${matchIdOf(c).slice(0, 8)}`, pdn);
  })
  .get("/board.png", async (c) => {
    const { start, moves } = await readMatch(c, ANYONE, { type: "replay" });
    const { tree, path, flip } = analysisOf(treeOf(start, moves), c.var.fields);
    return sendPicture(c, gameAt(tree, path), flip, "no-cache");
  });
