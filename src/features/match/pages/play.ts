import { Hono } from "hono";
import * as v from "valibot";
import { lineIn } from "../../../checkers/rules/notation.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { playPath } from "../../../ui/addresses.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { credentialIn, deviceOf, keepCookie } from "../../../web/cookies.ts";
import { type FormAnswer, type FormPage, form, forms } from "../../../web/forms.ts";
import { clientOf } from "../../../web/guards.ts";
import { gestureIn, pathIn, solvingIn, wholeNumber } from "../../../web/request.ts";
import { forbidStoring, fromHtmx, goTo, sendHtml } from "../../../web/respond.ts";
import { Count, Moves } from "../../../web/schemas.ts";
import { dropWaiting } from "../../../web/waiting.ts";
import { ownPerson, tellPerson } from "../../person/client/browser.ts";
import { credentialOfPerson } from "../../person/domain/state.ts";
import { matchIn } from "../client.ts";
import { againstPlayer } from "../domain/listing.ts";
import { DONE, type PageFormat, QUESTIONS, type ViewOptions } from "../formats.ts";
import { awayIn, HOLIDAY_FORM, NewMessage, NewOffer, offerKindOf, Version } from "../schemas.ts";
import { BOARD, backToMatch, type FormatFor, optionsIn, show, submit } from "./board.ts";

// The pages and forms of play. They are served at the match's address, and again under each personal link.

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

/** Leads to the rematch if it has begun, and otherwise back to the match. */
async function toRematch(c: AppContext): Promise<Response> {
  const credential = credentialIn(c);
  const { rematchId } = await matchIn(c).read(credential, { type: "summary" });
  if (rematchId) return goTo(c, playPath(rematchId, credential.key));
  return fromHtmx(c) ? show(c, {}) : backToMatch(c);
}

/** With it, a form that is sent twice is carried out once. */
const SEEN = { seen: Count };
const OFFER = { ...NewOffer.entries, ...SEEN };
const Colour = v.picklist(SIDES);

function offer(
  c: AppContext,
  type: "offer" | "accept",
  fields: Record<keyof typeof OFFER, number>,
): Promise<FormAnswer> {
  const kind = offerKindOf(c);
  return submit(c, { type, kind, ...fields }, kind === "rematch" ? { onward: () => toRematch(c) } : {});
}

const boardForms = forms(BOARD, [
  form("/moves", { version: Version }, (c, { version }) => {
    const { fields, viewer } = c.var;
    const gesture = gestureIn(fields);
    if (!gesture) return { reason: "unreadable_move" };
    dropWaiting(c, matchIn(c).id);
    const confirm = viewer.settings.confirm && fields.confirmed !== "1";
    return submit(c, { type: "gesture", version, gesture, confirm });
  }),
  form("/offers/:kind", OFFER, (c, fields) => offer(c, "offer", fields)),
  form("/offers/:kind/accept", OFFER, (c, fields) => offer(c, "accept", fields)),
  form("/offers/:kind/dismiss", { by: Colour, ...SEEN }, (c, fields) =>
    submit(c, { type: "dismiss", kind: offerKindOf(c), ...fields }),
  ),
  form("/messages", { ...NewMessage.entries, ...SEEN }, (c, { message, seen }) =>
    submit(c, { type: "say", text: message, seen }),
  ),
  form("/read", { count: Count }, (c, { count }) =>
    // The script's beacon has no use for a page.
    submit(c, { type: "read", count }, c.var.fields.panel ? {} : { onward: () => c.body(null, 204) }),
  ),
  form("/extend", OFFER, (c, fields) => submit(c, { type: "extend", ...fields })),
  form("/resign", { side: Colour, ...SEEN }, (c, fields) => submit(c, { type: "resign", ...fields })),
  form("/cancel", SEEN, (c, fields) => submit(c, { type: "cancel", ...fields })),
  form("/block", SEEN, async (c, fields) => {
    const credential = credentialOfPerson(await ownPerson(c));
    const [host] = (await matchIn(c).read(credential, { type: "holders" }))?.rivals ?? [];
    if (!host) return { reason: "not_your_seat" };
    await tellPerson(c, { type: "block", against: againstPlayer(host), blocked: true });
    return submit(c, { type: "cancel", ...fields }, { onward: () => backToMatch(c, { done: "blocked" }) });
  }),
  form("/hint", {}, async (c) => {
    const request = {
      credential: credentialIn(c),
      format: { type: "hint" },
      client: clientOf(c),
    } as const;
    const hint = await matchIn(c).call((match) => match.read(request));
    if (!hint.ok) return hint.fault;
    return fromHtmx(c) ? show(c, { hint: hint.value }) : backToMatch(c, { hint: hint.value });
  }),
]);

/** A page that has forms of its own. */
function pageAt(path: string, format: FormatFor): FormPage {
  return {
    back: (c) => backToMatch(c, {}, path),
    refused: (c, fault) => show(c, { fault, draft: c.var.fields }, format),
  };
}

const holidayForms = forms(pageAt("/holiday", holidayFormat), [
  form("/holiday", HOLIDAY_FORM, (c, fields) => submit(c, { type: "holiday", ...awayIn(fields) })),
  form("/holiday/end", {}, (c) => submit(c, { type: "holiday", until: null })),
]);

const PLAN = {
  version: Version,
  edit: v.picklist(["add", "remove"]),
  line: Moves,
  removed: v.optional(Count),
};

const planForms = forms(pageAt("/plans", plansFormat), [
  form("/plans", PLAN, (c, { line, removed, ...fields }) => {
    const after = fromHtmx(c)
      ? { format: plansFormat }
      : { onward: () => backToMatch(c, { removed }, "/plans") };
    const device = deviceOf(c) ?? randomToken();
    keepCookie(c, "damas-device", device);
    return submit(c, { type: "plan", lines: [line], device, ...fields }, after);
  }),
]);

export const playing: Hono<App> = new Hono<App>()
  .get("/", (c) => {
    const { ply, path, hint, done } = c.var.fields;
    forbidStoring(c);
    return show(c, {
      ply: wholeNumber(ply),
      path: path ? pathIn(path) : undefined,
      hint: hint && pathIn(hint.replace("-", "x"))[1] ? hint : undefined,
      done: DONE.find((each) => each === done),
    });
  })
  .get("/rematch", toRematch)
  .get("/holiday", (c) => show(c, {}, holidayFormat))
  .get("/plans", (c) => show(c, {}, plansFormat))
  .get("/review/:ply?", async (c) => {
    const mistake = { ply: wholeNumber(c.req.param("ply")), solving: solvingIn(c.var.fields) };
    const options = optionsIn(c, { mistake });
    return sendHtml(c, await matchIn(c).read(credentialIn(c), { type: "review", options }));
  })
  .get("/socket", (c) => matchIn(c).socket(credentialIn(c), { type: "fragment", options: optionsIn(c) }));

for (const name of QUESTIONS)
  playing.get(`/${name}`, (c) => {
    // Back must not bring a question that has been answered out of the browser's cache.
    forbidStoring(c);
    return show(c, {}, () => ({ type: "question", name, options: optionsIn(c) }));
  });

playing.route("/", boardForms).route("/", holidayForms).route("/", planForms);
