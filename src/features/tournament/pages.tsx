import { Hono } from "hono";
import * as v from "valibot";
import { SIDES } from "../../checkers/rules/position.ts";
import type { Fault } from "../../platform/faults.ts";
import { hashToken, randomToken } from "../../platform/tokens.ts";
import { entrantPath, playPath, tournamentPath } from "../../ui/addresses.ts";
import { type App, type AppContext, Refused, secretsOf, tournamentIdOf, unwrap } from "../../web/context.ts";
import { playersOf, writeSettings } from "../../web/cookies.ts";
import { charge, costs } from "../../web/guards.ts";
import { callTournament, readTournament } from "../../web/objects.ts";
import { sideIn, wholeNumber } from "../../web/request.ts";
import { forbidStoring, fromHtmx, goTo, sendFile, sendHtml, sendPdn } from "../../web/respond.ts";
import { check, NameList, NewEntrant } from "../../web/schemas.ts";
import { credentialIn } from "../match/pages/play.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import type { TournamentOptions } from "./views/render.tsx";

// A tournament's own routes. Each reads its fields, calls the tournament, and sends what it drew.

/** The two pages that forms are on, and lead back to. */
type Place = "page" | "manage";

/** Sends a form's command to the tournament. Returns its refusal, or null. */
async function send(c: AppContext, command: TournamentCommand): Promise<Fault | null> {
  const request = { credential: await credentialIn(c), command, format: { type: "nothing" } } as const;
  const reply = await callTournament(c, (tournament) => tournament.submit(request));
  return reply.ok ? null : reply.fault;
}

async function submit(
  c: AppContext,
  command: TournamentCommand,
  place: Place,
  onward = () => backTo(c, place),
): Promise<Response> {
  const fault = await send(c, command);
  return fault ? show(c, place, fault) : onward();
}

function backTo(c: AppContext, place: Place, issued?: string): Response {
  return goTo(
    c,
    tournamentPath(tournamentIdOf(c), c.req.param("key")) + (place === "manage" ? "/manage" : ""),
    { issued },
  );
}

function optionsIn(c: AppContext): TournamentOptions {
  return { viewer: c.var.viewer, key: c.req.param("key") ?? null };
}

/** With a refusal, it shows the reason and what was typed. */
async function show(c: AppContext, type: Place | "links" | "end" | "link", fault?: Fault): Promise<Response> {
  const { fields } = c.var;
  const seen = fromHtmx(c) ? fields.seen : undefined;
  const options = { ...optionsIn(c), seen, issued: fields.issued, fault, draft: fault && fields };
  const html = await readTournament(c, await credentialIn(c), { type, options });
  forbidStoring(c);
  return html ? sendHtml(c, html, fault) : c.body(null, 204);
}

async function ask(c: AppContext, type: "withdraw" | "reissue" | "forfeit"): Promise<Response> {
  const format = { type, about: c.req.param("about") ?? "", options: optionsIn(c) };
  return sendHtml(c, await readTournament(c, await credentialIn(c), format));
}

/** These are served at the tournament's address, and again under each personal link. */
export const tournamentRoutes: Hono<App> = new Hono<App>()
  .get("/", (c) => {
    const key = c.req.param("key");
    // A browser that keeps cookies doesn't stay where a key is in its address bar.
    return key && secretsOf(c).length > 0 ? goTo(c, entrantPath(tournamentIdOf(c), key)) : show(c, "page");
  })
  .get("/next", async (c) => {
    const credential = await credentialIn(c);
    const id = await readTournament(c, credential, { type: "next" });
    return id ? goTo(c, playPath(id, credential.key)) : backTo(c, "page");
  })
  .post("/enter", async (c) => {
    const { fields, viewer } = c.var;
    const form = check(NewEntrant, fields);
    if (!form.ok) return show(c, "page", form.fault);
    const players = await playersOf(c);
    // Only a browser's own list is made by entering: the tournament's places are few anyway.
    if (players.length > 0) await charge(c, "seat");
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = (players.length === 0 && form.value.key) || randomToken();
    const { name } = form.value;
    return submit(c, { type: "enter", id: randomToken(), name, key, players, present: true }, "page", () => {
      writeSettings(c, { ...viewer.settings, name });
      return goTo(c, tournamentPath(tournamentIdOf(c), players.length > 0 ? null : key));
    });
  })
  .post("/start", (c) => submit(c, { type: "start" }, "page"))
  .get("/manage", (c) => show(c, "manage"))
  .get("/links", (c) => show(c, "links"))
  .post("/entrants", async (c) => {
    // A stranger's list is not worth reading.
    const { organiser } = await readTournament(c, await credentialIn(c), { type: "summary" });
    if (!organiser) throw new Refused({ reason: "not_organiser" });
    const { names = "", nonce = randomToken() } = c.var.fields;
    const list = check(v.object({ names: NameList }), { names });
    if (!list.ok) return show(c, "manage", list.fault);
    // The ids follow from the form, so the same form sent twice names the same entrants.
    const entrants = await Promise.all(
      list.value.names.map(async (name, index) => ({
        id: await hashToken(`${nonce} ${index} ${name}`),
        name,
        key: randomToken(),
      })),
    );
    return submit(c, { type: "add", entrants }, "manage", () =>
      backTo(c, "manage", entrants[1] ? undefined : entrants[0]?.id),
    );
  })
  .get("/entrants/:about/withdraw", (c) => ask(c, "withdraw"))
  .post("/entrants/:about/withdraw", async (c) => {
    const fault = await send(c, { type: "withdraw", entrant: c.req.param("about") });
    // Before the start an entrant leaves no trace, so a double tap's second request finds no one.
    if (fault && fault.reason !== "no_such_entrant") return show(c, "page", fault);
    return c.var.fields.own ? goTo(c, tournamentPath(tournamentIdOf(c))) : backTo(c, "manage");
  })
  .get("/entrants/:about/reissue", (c) => ask(c, "reissue"))
  .post("/entrants/:about/reissue", (c) => {
    const entrant = c.req.param("about");
    const reissues = wholeNumber(c.var.fields.reissues) ?? 0;
    return submit(c, { type: "reissue", entrant, reissues, key: randomToken() }, "manage", () =>
      backTo(c, "manage", entrant),
    );
  })
  .get("/games/:about/forfeit", (c) => ask(c, "forfeit"))
  .post("/games/:about/forfeit", (c) => {
    const { loser } = unwrap(check(v.object({ loser: v.picklist([...SIDES, "none"]) }), c.var.fields));
    return submit(
      c,
      { type: "forfeit", matchId: c.req.param("about"), loser: sideIn(loser) ?? null },
      "manage",
    );
  })
  .get("/end", (c) => show(c, "end"))
  .post("/end", (c) => submit(c, { type: "end" }, "page"))
  // A refused form leaves its own address in the bar, where it may be opened again, or shared.
  .on("GET", ["/enter", "/start", "/entrants"], (c) => backTo(c, "page"));

const ANYONE = { key: null, players: [] };

/** A tournament's files, and its personal links: an entrant's, or the organiser's. */
export const tournamentFilesAndLinks: Hono<App> = new Hono<App>()
  .get("/games.pdn", costs("import"), async (c) => {
    const pdn = await readTournament(c, ANYONE, { type: "pdn", origin: c.var.viewer.origin });
    return sendPdn(c, `damas-${tournamentIdOf(c).slice(0, 8)}`, pdn);
  })
  .get("/table.csv", async (c) => {
    const csv = await readTournament(c, ANYONE, { type: "csv", lang: c.var.viewer.lang });
    return sendFile(c, `damas-${tournamentIdOf(c).slice(0, 8)}.csv`, "text/csv", csv);
  })
  .get("/seat/:key", (c) => show(c, "link"))
  .post("/seat/:key", async (c) => {
    const players = await playersOf(c);
    if (players.length > 0) await charge(c, "seat");
    const fault = await send(c, { type: "claim", players });
    if (fault) throw new Refused(fault);
    return goTo(c, tournamentPath(tournamentIdOf(c), players.length > 0 ? null : c.req.param("key")));
  });
