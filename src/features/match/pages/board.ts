import { NOTHING } from "../../../platform/door.ts";
import { playPath } from "../../../ui/addresses.ts";
import type { Query } from "../../../ui/viewer.ts";
import type { AppContext } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import type { FormAnswer, FormPage } from "../../../web/forms.ts";
import { fromHtmx, goTo, sendHtml } from "../../../web/respond.ts";
import { othersWait } from "../../../web/waiting.ts";
import { matchIn } from "../client.ts";
import type { Command } from "../domain/commands.ts";
import { PANELS, type PageFormat, type ViewOptions } from "../formats.ts";

// How a match's routes answer: each calls the match once, and sends what the match drew.

export type FormatFor = (c: AppContext, options: Partial<ViewOptions>) => PageFormat;

/** What follows a form that is accepted, if not the board. */
interface After {
  /** What htmx gets. */
  readonly format?: FormatFor;
  /** What the board then says was done. */
  readonly done?: ViewOptions["done"];
  /** Keeps what the form chose. */
  readonly remember?: () => Promise<void>;
  readonly onward?: () => Response | Promise<Response>;
}

/** Sends a form's command to the match. Accepted, it answers 303, or for htmx the new board. */
export async function submit(c: AppContext, command: Command, after: After = {}): Promise<FormAnswer> {
  const { format = boardFormat, done, remember, onward } = after;
  const wanted = fromHtmx(c) && !onward ? format(c, { done }) : NOTHING;
  const reply = await matchIn(c).submit(credentialIn(c), command, wanted);
  if (!reply.ok) return reply.fault;
  await remember?.();
  if (reply.value) return sendHtml(c, reply.value);
  return onward ? onward() : backToMatch(c, { done });
}

/** A refusal shows the match as it is now, with the reason and with what was typed. */
export const BOARD: FormPage = {
  back: (c) => backToMatch(c),
  refused(c, fault) {
    if (fault.reason !== "move_in_hand") return show(c, { fault, draft: c.var.fields });
    return fromHtmx(c) ? show(c, { path: fault.path }) : backToMatch(c, { path: fault.path.join("x") });
  },
};

export async function show(
  c: AppContext,
  options: Partial<ViewOptions>,
  format = boardFormat,
): Promise<Response> {
  return sendHtml(c, await matchIn(c).read(credentialIn(c), format(c, options)), options.fault);
}

export function optionsIn(c: AppContext, more?: Partial<ViewOptions>): ViewOptions {
  const { viewer, fields } = c.var;
  return {
    viewer,
    key: c.req.param("key") ?? null,
    flip: fields.flip === "1",
    panel: PANELS.find((panel) => panel === fields.panel),
    othersWait: othersWait(c, matchIn(c).id) || undefined,
    ...more,
  };
}

function boardFormat(c: AppContext, options: Partial<ViewOptions>): PageFormat {
  return { type: fromHtmx(c) ? "fragment" : "page", options: optionsIn(c, options) };
}

export function backToMatch(c: AppContext, query: Query = {}, page = ""): Response {
  const path = playPath(matchIn(c).id, c.req.param("key") ?? null) + page;
  const { flip, panel } = optionsIn(c);
  return goTo(c, path, { flip, panel, ...query });
}
