import { type Page, request } from "playwright-core";
import { randomToken } from "../../src/platform/tokens.ts";
import type { Server } from "../support/server.ts";
import { OPENING } from "./games.ts";
import { open, ready } from "./harness.ts";
import { hostMatch, Seat, startMatch } from "./match.ts";

/** Brings a new match to a state, and shows it in the page. Returns Red's seat. */
export type Arrange = (page: Page, server: Server, name?: string) => Promise<Seat>;

const TERMS = { moves: OPENING, daysPerMove: 14, draws: "tournament" };

/** Red's page, after `act` and with `query` in its address. */
function friends(act: (red: Seat, black: Seat) => Promise<unknown>, query = ""): Arrange {
  return async (page, server, name = "Guadalupe") => {
    const red = await hostMatch(server, { ...TERMS, name });
    await act(red, await red.invite(name));
    await red.openIn(page);
    if (query) await open(page, red.path + query);
    return red;
  };
}

function hosted(terms: object, act?: (red: Seat) => Promise<unknown>): Arrange {
  return async (page, server, name = "Guadalupe") => {
    const red = await hostMatch(server, { ...terms, name });
    await act?.(red);
    await red.openIn(page);
    return red;
  };
}

function stranger(terms: object, joined: boolean): Arrange {
  return async (page, server, name = "Guadalupe") => {
    const red = await hostMatch(server, { ...terms, name });
    if (joined) await red.invite(name);
    await open(page, red.path);
    return red;
  };
}

/** The guest's page. They came by no personal link, so they are asked to save theirs. */
const justJoined: Arrange = async (page, server, name) => {
  const red = await stranger({}, false)(page, server, name);
  await Promise.all([page.waitForEvent("load"), page.locator("#name").press("Enter")]);
  await ready(page);
  return red;
};

/** Play again, as its guest sees it. Another match waits on them too. */
const invitedAgain: Arrange = async (page, server, name = "Guadalupe") => {
  const { red, black } = await startMatch(server, { name });
  await (await startMatch(server)).red.openIn(page);
  await black.openIn(page);
  await red.send("/resign");
  const host = await request.newContext({ baseURL: server.url });
  await host.get(red.personalLink);
  await host.post(red.personalLink);
  const form = { again: red.path.slice(3), name, side: "black", headStart: "-2", nonce: randomToken() };
  const sent = await host.post("/m", { form });
  const [, id, key] = /\/m\/(\w+)\/seat\/(\w+)/.exec(await sent.text());
  await open(page, "/");
  await open(page, `/m/${id}`);
  return new Seat(server.url, { match: { id }, key });
};

/** With another match waiting. */
function busy(arrange: Arrange): Arrange {
  return async (page, server, name) => {
    await (await startMatch(server)).red.openIn(page);
    await open(page, "/");
    return arrange(page, server, name);
  };
}

/** The states in which a match's page differs. */
export const STATES = {
  invited: stranger({ daysPerMove: 14, draws: "tournament", opening: "three-move" }, false),
  watching: stranger(TERMS, true),
  "just joined": justJoined,
  inviting: hosted({}),
  "my turn, with a message": friends((_, black) => black.say("Careful this time, I have been practising!")),
  "their turn": friends((red) => red.move("4-8")),
  "looking back": friends((red) => red.move("4-8"), "?ply=2"),
  "offered a draw": friends((_, black) => black.send("/offers/draw")),
  "offering a draw": friends((red) => red.send("/offers/draw")),
  "asked for a takeback": friends(async (red, black) => {
    await red.move("4-8");
    await black.move("17-13");
    await black.send("/offers/takeback");
  }),
  "draw declined by a move": friends(async (red, black) => {
    await red.move("4-8");
    await red.send("/offers/draw");
    await black.move("17-13");
  }),
  "offered a draw, with a jump to make": friends(async (red, black) => {
    await red.move("9-13");
    await black.move("19-16");
    await black.send("/offers/draw");
  }),
  won: friends((_, black) => black.send("/resign")),
  "offered a rematch": friends(async (red, black) => {
    await red.send("/resign");
    await black.send("/offers/rematch");
  }),
  "offering a rematch": friends(async (red) => {
    await red.send("/resign");
    await red.send("/offers/rematch");
  }),
  computer: hosted({ opponent: "computer", level: 1 }, (red) => red.move("11-15")),
  "computer, over": hosted({ opponent: "computer", level: 1 }, (red) => red.send("/resign")),
  "one device": hosted({ opponent: "self" }, (red) => red.move("11-15")),
  "invited again": invitedAgain,
  "won, with another match waiting": busy(friends((_, black) => black.send("/resign"))),
} satisfies Record<string, Arrange>;
