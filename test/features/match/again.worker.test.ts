import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/base/duration.ts";
import { settled } from "../../support/background.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { ring } from "../../support/inside.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import {
  friends,
  listedBy,
  matchBetween,
  objectAt,
  personAt,
  playAgain,
  secondDevice,
  storedIn,
} from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

holdClock();

const { match: words } = TEXTS.en;

async function waitingFor(browser: Browser): Promise<string[]> {
  await settled();
  return (await (await browser.get("/")).all("#your-turn a")).map(({ attributes }) => attributes.href);
}

describe("Play again", () => {
  test("reaches the other's list and mail, on the same terms with the colours swapped, and they accept", async () => {
    turnEmailOn();
    const reader = await new Reader().confirmed();
    const [ana, bea] = await friends(new Browser(), reader.browser);
    pass(MINUTE);
    await ana.confirm(`${await matchBetween(ana, bea, [], { daysPerMove: "3", headStart: "2" })}/resign`);
    const { path } = await playAgain(ana);

    const mail = await reader.next("Ana invites you to play.");
    expect([await waitingFor(bea), (await bea.get(mail.link)).url.pathname]).toEqual([[path], path]);
    const invitation = await bea.get(path);
    expect(await invitation.text("#unusual")).toBe("Ana has a head start of 2 men.");
    await bea.submit(invitation, "/join");
    expect(await api.read(path.slice(3))).toMatchObject({
      status: "playing",
      daysPerMove: 3,
      players: { red: { name: "Bea" }, black: { name: "Ana" } },
      startFen: "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11",
    });
  });

  test("shows no one else who was invited, and lets no one else in, or them play before they accept", async () => {
    const [ana, bea, first] = await friends();
    const { path } = await playAgain(ana);
    const stranger = new Browser();
    const page = await stranger.get(path);
    const outside =
      page.html +
      JSON.stringify(await api.read(path.slice(3))) +
      (await stranger.get(`${path}/game.pdn`)).html;
    expect([outside.includes("Bea"), await page.forms('form[action$="/join"]')]).toEqual([false, []]);
    expect(await (await stranger.post(`${path}/join`)).notice()).toBe(reason("kept_for_another"));
    expect(await (await bea.post(`${path}/moves`, { move: "11-15", version: "0" })).notice()).toBe(
      reason("not_accepted"),
    );
    expect(await (await stranger.post("/m", { again: first.slice(3) })).notice()).toBe(
      reason("not_invitable"),
    );
  });

  test("makes one invitation, however often either presses it, and another after a no", async () => {
    const [ana, bea] = await friends();
    const home = await ana.get("/");
    const { path } = await ana.submit(home, "#people form");
    expect([(await playAgain(ana)).path, (await playAgain(bea)).path]).toEqual([path, path]);

    pass(1000);
    await bea.submit(await bea.get(path), "#decline");
    await settled();
    expect(await (await ana.get(path)).text(".headline")).toBe(words.again.declined);
    expect(await (await ana.get("/")).text("#their-turn .aside")).toBe(words.again.declined);
    pass(2 * DAY);
    expect(await listedBy(ana)).not.toContain(path);
    const second = await ana.submit(home, "#people form");
    expect([second.path === path, await waitingFor(bea)]).toEqual([false, [second.path]]);
  });

  test("is refused by someone who takes no more, whoever either becomes, until they allow it", async () => {
    const [ana, bea, first] = await friends();
    await bea.confirm(`${(await playAgain(ana)).path}/block`);
    for (const each of [ana, bea]) await each.confirm("/sign-out");
    const other = new Browser();
    await other.confirm(await (await ana.get(first)).attribute("#personal-link", "value"));
    for (const each of [ana, other])
      expect(await (await playAgain(each)).notice()).toBe(reason("not_invitable"));
    await ana.submit(await ana.get(first), "#rematch");
    expect(await waitingFor(bea)).toEqual([]);

    await bea.submit(await bea.click(await bea.get("/games"), "#opponents a"), "/unblock");
    const { path } = await playAgain(ana);
    expect(await waitingFor(bea)).toEqual([path]);
  });

  test("leads to a rematch that is on offer, and replaces one's own", async () => {
    const [ana, bea, first] = await friends();
    await ana.submit(await ana.get(first), "#rematch");
    await settled();
    expect((await playAgain(bea)).path).toBe(first);
    const { path } = await playAgain(ana);
    expect(await waitingFor(bea)).toEqual([path]);
  });

  test("follows the invited person through a signing out, a holiday and an erasure", async () => {
    const [ana, bea] = await friends();
    const old = await secondDevice(bea);
    const { path } = await playAgain(ana);
    await bea.confirm("/sign-out");
    await bea.post("/holiday", { until: "2100-01-09" });
    await bea.post("/erase");
    await settled();
    expect(await storedIn(objectAt(path), personAt(ana))).not.toContain("Bea");
    expect(await (await old.get(path)).forms('form[action$="/join"]')).toEqual([]);

    await bea.join(path.slice(3));
    expect(await api.read(path.slice(3))).toMatchObject({
      status: "playing",
      holidays: { red: expect.stringContaining("2100-01-10") },
    });
  });

  test("leaves both lists when no one has answered for thirty days", async () => {
    const [ana, bea, first] = await friends();
    const { path } = await playAgain(ana);
    await bea.get("/");
    pass(31 * DAY);
    await ring(objectAt(path));
    expect([await listedBy(ana), await listedBy(bea)]).toEqual([[first], [first]]);
  });
});

describe("a head start", () => {
  test.each([1, 2, 3, -1, -2, -3])("of %d stays with its player through a rematch", async (headStart) => {
    const { id, red, black } = await api.table({ headStart });
    await api.post(id, red, "/resign");
    await api.post(id, red, "/offers/rematch");
    const { rematchId } = (await api.post(id, black, "/offers/rematch")).body;
    const lead = async (match) => {
      const [, blacks, reds] = (await api.read(match)).startFen
        .split(":")
        .map((men) => men.split(",").length);
      return reds - blacks;
    };
    expect([await lead(id), await lead(rematchId)]).toEqual([headStart, -headStart]);
  });

  test.each([{ opening: "three-move" }, { moves: ["11-15"] }, { fen: "B:W21:B1" }])(
    "is refused with %j",
    async (terms) => {
      const { body } = await api.call("POST", "/matches", { body: { headStart: 1, ...terms } });
      expect(body.detail).toBe(reason("head_start_and_position"));
    },
  );
});

test.each([
  [{}, undefined],
  [{ opening: "three-move" }, undefined],
  [{ headStart: -1 }, "You have a head start of 1 man."],
  [{ fen: "B:W21:B1" }, words.terms.setUp],
  [{ moves: ["11-15", "22-18"] }, words.terms.setUp],
])("an invitation on %j says %s, even after its host has moved", async (terms, text) => {
  const { match, key } = await api.create(terms);
  await api.post(match.id, key, "/moves", { move: match.legalMoves[0] });
  expect(await (await new Browser().get(`/m/${match.id}`)).text("#unusual")).toBe(text);
});

test("a note says that it is saved, and one from another device is shown before it is overwritten", async () => {
  const phone = new Browser();
  const { path } = await phone.host();
  const laptop = await secondDevice(phone);
  const stale = await laptop.get(path);
  const saved = await phone.submit(await phone.get(path), "/note", { note: "Hold the\r\nback row" });
  expect(await saved.text("#noted")).toBe(words.done.noted);

  const refused = await laptop.submit(stale, "/note", { note: "Trade" });
  expect([await refused.notice(), await refused.text("#note-text"), await refused.text("#noted")]).toEqual([
    reason("note_changed"),
    "Hold the\nback row\nTrade",
    "",
  ]);
  await laptop.submit(refused, "/note", { note: "Trade first" });
  expect(await (await phone.get(path)).text("#note-text")).toBe("Trade first");
});

test.each(["resign", "draw", "cancel"])(
  "the question /%s isn't asked again once it is answered",
  async (name) => {
    const ana = new Browser();
    const path = name === "cancel" ? (await ana.host()).path : await matchBetween(ana, new Browser());
    await ana.confirm(`${path}/${name}`);
    const again = await ana.get(`${path}/${name}`);
    expect([await again.all(".question"), (await again.all("#match")).length]).toEqual([[], 1]);
  },
);
