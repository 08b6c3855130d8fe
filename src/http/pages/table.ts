import type { Fault } from "../../faults.ts";
import type { Order, Submitted } from "../../objects/match.ts";
import type { Html, Screen } from "../../objects/screens.tsx";
import type { Result } from "../../result.ts";
import { playPath } from "../../views/addresses.ts";
import type { Look, Visitor } from "../../views/match/look.ts";
import type { AppContext } from "../context.ts";
import { askMatch, clientOf } from "../limits.ts";
import { matchIdOf } from "../params.ts";
import { playersOf } from "./cookies.ts";
import { fromHtmx, goTo, sendHtml } from "./respond.ts";

// How a page request reaches its match, and how the answer goes back.

/** Under a personal link the key in the address is the credential. Elsewhere the cookie is. */
export async function visitorOf(c: AppContext, look: Partial<Look> = {}): Promise<Visitor> {
  return {
    credential: { key: c.req.param("key") ?? null, players: await playersOf(c) },
    look: { viewer: c.var.viewer, flip: c.var.fields.flip === "1", ...look },
  };
}

/** The match's address for this visitor. */
export function basePath(c: AppContext): string {
  return playPath(matchIdOf(c), c.req.param("key") ?? null);
}

function matchScreen(c: AppContext): Screen {
  return { name: fromHtmx(c) ? "fragment" : "page" };
}

export async function show(c: AppContext, look: Partial<Look>, screen = matchScreen(c)): Promise<Response> {
  const visitor = await visitorOf(c, look);
  return sendHtml(c, await askMatch<Html>(c, (match) => match.show(visitor, screen)), look.fault);
}

interface Sending {
  readonly screen?: Screen;
  /** Where an accepted form leads, if not back to the match. */
  readonly onward?: () => Response;
}

/**
 * Sends a form's action to the match. A refusal shows the present board with the reason and with
 * what was typed. An accepted form answers 303, or for htmx the board itself.
 */
export async function submit(
  c: AppContext,
  action: Result<Order["action"], Fault>,
  sending: Sending = {},
): Promise<Response> {
  const { screen = matchScreen(c), onward } = sending;
  const { fields } = c.var;
  if (!action.ok) return show(c, { fault: action.fault, draft: fields }, screen);
  const { credential, look } = await visitorOf(c, { draft: fields });
  const order = { credential, action: action.value, client: clientOf(c) };
  const { receipt, html } = await askMatch<Submitted>(c, (match) =>
    match.submit(order, look, screen, fromHtmx(c) && !onward),
  );
  if (!receipt.ok) return sendHtml(c, html ?? "", receipt.fault);

  const { path, hint, rematchId } = receipt.value;
  if (onward) return onward();
  if (rematchId) return goTo(c, playPath(rematchId, credential.key));
  if (html !== null) return sendHtml(c, html);
  const where = basePath(c) + (screen.name === "plans" ? "/plans" : "");
  return goTo(c, where, { flip: look.flip, path: path?.join("x"), hint });
}
