import { NOTHING } from "../../../platform/door.ts";
import type { Fault } from "../../../platform/faults.ts";
import { tournamentPath } from "../../../ui/addresses.ts";
import type { AppContext } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import type { FormAnswer, FormPage } from "../../../web/forms.ts";
import { forbidStoring, fromHtmx, goTo, sendHtml } from "../../../web/respond.ts";
import { tournamentIn } from "../client.ts";
import type { TournamentCommand } from "../domain/commands.ts";
import type { BoardsPage, TournamentFormat, TournamentOptions } from "../formats.ts";

// How a tournament's routes answer: each calls the tournament, and sends what it drew.

/** The two pages that forms are on, and lead back to. */
export type Place = "page" | "manage";

export function optionsIn(c: AppContext, fault?: Fault): TournamentOptions {
  const { viewer, fields } = c.var;
  return {
    viewer,
    key: c.req.param("key") ?? null,
    issued: fields.issued ?? (fault && aboutIn(c)),
    fault,
    draft: fault && fields,
  };
}

export function pageFormat(c: AppContext, fault?: Fault): BoardsPage {
  return { type: "page", part: fromHtmx(c) ? "fragment" : "whole", options: optionsIn(c, fault) };
}

/** With a refusal, it shows the reason and what was typed. */
export async function show(
  c: AppContext,
  format: Extract<TournamentFormat, { options: TournamentOptions }>,
): Promise<Response> {
  const html = await tournamentIn(c).read(credentialIn(c), format);
  forbidStoring(c);
  return sendHtml(c, html, format.options.fault);
}

export function backTo(c: AppContext, place: Place, issued?: string): Response {
  return goTo(
    c,
    tournamentPath(tournamentIn(c).id, c.req.param("key")) + (place === "manage" ? "/manage" : ""),
    { issued },
  );
}

export function pageAt(place: Place): FormPage {
  return {
    back: (c) => backTo(c, place),
    refused: (c, fault) =>
      show(c, place === "page" ? pageFormat(c, fault) : { type: place, options: optionsIn(c, fault) }),
  };
}

export async function submit(
  c: AppContext,
  command: TournamentCommand,
  onward: () => Response | Promise<Response>,
): Promise<FormAnswer> {
  const reply = await tournamentIn(c).submit(credentialIn(c), command, NOTHING);
  return reply.ok ? onward() : reply.fault;
}

/** The entrant or the game that the route names. */
export function aboutIn(c: AppContext): string {
  return c.req.param("about") ?? "";
}
