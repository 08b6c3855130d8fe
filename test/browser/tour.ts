import type { Page } from "playwright-core";
import { LIMITS } from "../../src/features/match/domain/limits.ts";
import { NAME_LENGTH } from "../../src/ui/viewer.ts";
import type { Server } from "../support/server.ts";
import type { TEXTS } from "../support/texts.ts";
import { holds, pickUp, tapMove } from "./board.ts";
import { FORK, JUMPS, OPENING, SHORT_GAME } from "./games.ts";
import { follow, open, press, reads } from "./harness.ts";
import { hostMatch } from "./match.ts";

/** The widest name there can be, with nowhere to break. */
export const LONG_NAME: string = "W".repeat(NAME_LENGTH);

/** Takes a page through every kind of page and state, and yields the name of each as it gets there. */
export async function* tour(page: Page, server: Server, t: typeof TEXTS.en): AsyncGenerator<string> {
  for (const address of [
    "/",
    "/rules",
    "/board?game=KoWs(Vr%22Even%22)&ask=1&explore=mine",
    "/openings",
    "/learn",
    "/learn/in-and-out",
    "/embed/board?moves=11-15",
    "/puzzles/1?help=hint",
    "/puzzles/endings",
    "/board/edit",
    "/s",
    "/settings",
    "/alerts",
    "/privacy",
    "/nowhere",
  ]) {
    await open(page, address);
    yield address;
  }
  await open(page, "/import");
  await page.locator("textarea").fill(`[Black "${LONG_NAME}"]\n1. 11-15 *\n\n[Event "Bad"]\n1. 11-20 *`);
  await follow(page, t.studies.importing.submit);
  yield "a study";
  await page.locator(".entries a").first().click();
  await page.locator("#games").waitFor();
  yield "a game of a study";

  const red = await hostMatch(server, { name: LONG_NAME, moves: OPENING, daysPerMove: 14 });
  await open(page, red.path);
  yield "an invitation to join";
  await open(page, red.personalLink);
  yield "a personal link";
  await red.openIn(page);
  yield "waiting for a friend";
  const black = await red.invite(LONG_NAME);
  await black.say("W".repeat(LIMITS.messageLength));
  await black.send("/offers/draw");
  await page.getByRole("link", { name: t.match.accept.draw, exact: true }).waitFor();
  await pickUp(page, 9);
  yield "a picked piece, a message and an offer";
  await follow(page, t.match.accept.draw);
  yield "agreeing to a draw";
  await red.move("4-8");
  await open(page, red.path);
  yield "waiting for a move";
  await open(page, `${red.path}/plans?line=17-13,9-14`);
  yield "conditional moves";
  await open(page, `${red.path}?ply=2`);
  yield "looking back";
  await open(page, `${red.path}/holiday`);
  yield "going away";
  await open(page, `${red.path}/resign`);
  yield "resigning";

  const solo = await hostMatch(server, { fen: JUMPS, opponent: "computer" });
  await solo.openIn(page);
  await page.getByLabel(t.board.typeMove).fill("4-8");
  await page.keyboard.press("Enter");
  await page.locator("#lead [role=alert]").waitFor();
  yield "a typed move that is refused";
  // On a touch screen the field lies over the next step for as long as it has the focus.
  await page.locator("#status").tap();
  await page.route("**/hint", (route) => route.abort());
  await press(page, t.match.hint);
  await reads(page, "[role=alert]", t.site.unsent);
  yield "a refusal and a failed send";
  await (await hostMatch(server, { fen: FORK, opponent: "self" })).openIn(page);
  await tapMove(page, "1x10");
  await holds(page, 10, "red-man");
  yield "a fork";

  const won = await hostMatch(server, { name: LONG_NAME, moves: SHORT_GAME.slice(0, -1) });
  await won.invite(LONG_NAME);
  await won.move("30x23x16");
  await won.openIn(page);
  yield "a finished game";
  await follow(page, t.analysis.review);
  yield "a review";
  await open(page, "/t");
  yield "a new tournament";
  await page.getByLabel(t.tournament.create.name).fill(LONG_NAME);
  await page.locator('[name="format"][value="swiss"]').check();
  yield "the options of a Swiss";
  await follow(page, t.tournament.create.submit);
  const tournament = page.url();
  await follow(page, t.tournament.addNames);
  await page.locator("#names").fill(`${LONG_NAME}\nAna`);
  await follow(page, t.tournament.manage.check);
  yield "names to check";
  await follow(page, t.tournament.manage.add);
  yield "managing a tournament";
  await follow(page, t.tournament.manage.sheet);
  yield "links to print";
  await open(page, tournament);
  yield "a tournament to enter";
  await follow(page, t.tournament.start);
  yield "a tournament under way";
  await open(page, `${tournament}/results`);
  yield "results to enter";
  await page.locator('[value="draw"]').check();
  await follow(page, t.tournament.results.save);
  await follow(page, t.tournament.season.next);
  await follow(page, t.tournament.season.title);
  yield "a season";
  await open(page, "/");
  yield "a list of games";
  await open(page, "/games");
  yield "a record";
  await page.locator("#opponents a").first().click();
  await page.locator("#totals ~ #results .spread a").waitFor();
  await page.waitForLoadState();
  yield "a record against one opponent";
  await open(page, "/settings");
  const link = await page.locator("#my-link").inputValue();
  await follow(page, t.people.signOut.link);
  yield "signing out";
  await open(page, "/people");
  await follow(page, t.people.add);
  await page.request.post("/settings", { form: { name: LONG_NAME } });
  await open(page, "/people");
  yield "the people of a shared device";
  await open(page, link);
  yield "someone else's link";
}
