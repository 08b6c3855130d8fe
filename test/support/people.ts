import { hashToken } from "../../src/platform/tokens.ts";
import { settled } from "./background.ts";
import { Browser } from "./client.ts";
import { bindings, query, tablesOf } from "./inside.ts";
import type { Page } from "./page.ts";

// What tests do with people and their devices.

export function playerOf(browser: Browser): string {
  return hashToken(browser.cookies.get("__Host-damas").split(".")[0]);
}

export function personAt(browser: Browser): DurableObjectStub {
  return bindings.PLAYER.getByName(playerOf(browser));
}

export async function linkOf(browser: Browser): Promise<string> {
  return (await browser.get("/settings")).attribute("#my-link", "value");
}

/** Another browser of the same person. */
export async function secondDevice(browser: Browser): Promise<Browser> {
  const device = new Browser();
  await device.confirm(await linkOf(browser));
  return device;
}

export async function mergeInto(link: string, browser: Browser): Promise<Page> {
  return browser.submit(await browser.get(link), "#merge form");
}

/** The paths of all that the home page lists, sorted. */
export async function listedBy(browser: Browser): Promise<string[]> {
  const links = await (await browser.get("/")).all(".games a");
  return links
    .map(({ attributes }) => attributes.href)
    .filter((path) => /^\/[mts]\//.test(path))
    .sort();
}

/** Whether a match's, a tournament's or a study's page shows this browser a link that only its holders see. */
export async function holds(browser: Browser, path: string): Promise<boolean> {
  return /\/(seat|key)\/\w{24}/.test((await browser.get(path)).html);
}

/** All the rows of some objects, as one text. */
export async function storedIn(...stubs: DurableObjectStub[]): Promise<string> {
  const rows = [];
  for (const stub of stubs)
    for (const table of await tablesOf(stub)) rows.push(await query(stub, `SELECT * FROM ${table}`));
  return JSON.stringify(rows);
}

/** The object of a match, a tournament or a study. */
export function objectAt(path: string): DurableObjectStub {
  const [, kind, id] = path.split("/");
  return bindings[{ m: "MATCH", t: "TOURNAMENT", s: "STUDY" }[kind]].getByName(id);
}

/** Someone with a match against a friend, a tournament that they run and play in, and a study. */
export async function withEverything(name: string, browser = new Browser()) {
  const match = (await browser.host({ name })).path;
  await new Browser().join(match.slice(3), { name: "Rival" });
  const tournament = (await browser.post("/t", { name: "Cup" })).path;
  await browser.post(`${tournament}/enter`, { name });
  const study = (await browser.post("/s", { name: "Openings", moves: "11-15" })).url.pathname.replace(
    /\/1$/,
    "",
  );
  return { browser, match, tournament, study, all: [match, study, tournament] };
}

/** All of a player's list, what is in play first. */
export async function holdingsOf(player: string) {
  const stub = bindings.PLAYER.getByName(player);
  // Reading brings an earlier format up to date.
  await stub.read({ type: "open" });
  return query(
    stub,
    "SELECT kind, id, added_at AS addedAt, ended_at AS endedAt, label FROM holdings ORDER BY ended_at NOT NULL, ended_at DESC",
  );
}

/** A match between two browsers, with these moves made. */
export async function matchBetween(
  red: Browser,
  black: Browser,
  moves: string[] = [],
  terms = {},
): Promise<string> {
  const { path } = await red.host(terms);
  await black.join(path.slice(3));
  for (const [ply, move] of moves.entries()) {
    const mover = ply % 2 === 0 ? red : black;
    await mover.move(await mover.get(path), move);
  }
  return path;
}

/** Ana and Bea, who have played one game, which Ana won. */
export async function friends(ana = new Browser(), bea = new Browser()): Promise<[Browser, Browser, string]> {
  for (const [browser, name] of [
    [ana, "Ana"],
    [bea, "Bea"],
  ] as const)
    await browser.submit(await browser.get("/settings"), "/settings", { name });
  const path = await matchBetween(ana, bea);
  await bea.confirm(`${path}/resign`);
  await settled();
  return [ana, bea, path];
}

/** Presses Play again beside the latest opponent on the home page. */
export async function playAgain(browser: Browser): Promise<Page> {
  const page = await browser.submit(await browser.get("/"), "#people form");
  await settled();
  return page;
}
