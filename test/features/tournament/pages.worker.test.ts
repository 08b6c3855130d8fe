import { describe, expect, test, vi } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { holdClock, pass, START } from "../../support/clock.ts";
import { Cup, organiserOf } from "../../support/cup.ts";
import { alarmOf, bindings, ring, tablesOf } from "../../support/inside.ts";
import { type Call, withOutages } from "../../support/outages.ts";
import type { Page } from "../../support/page.ts";
import { textsIn } from "../../support/page.ts";
import { Tab } from "../../support/tab.ts";

holdClock();

async function entered(path: string, name: string, browser = new Browser()): Promise<[Browser, Page]> {
  return [browser, await browser.submit(await browser.get(path), "/enter", { name })];
}

describe("the API", () => {
  test("runs a round robin to its end, with a late arrival", async () => {
    const cup = await Cup.started("ABC", { atOnce: 1 });
    expect(await cup.read()).toMatchObject({
      name: "Winter cup",
      status: "playing",
      games: [{ result: null }],
    });
    expect([(await cup.enter("D")).status, (await cup.enter("D", cup.key)).status]).toEqual([409, 201]);
    await cup.playOut();
    const { status, games } = await cup.read();
    expect([status, games.length, await cup.table()]).toEqual([
      "over",
      6,
      ["1 A 6", "2 B 4", "3 C 2", "4 D 0"],
    ]);
    expect(await api.read(games[0].matchId)).toMatchObject({ tournamentId: cup.id, result: games[0].result });
  });

  test("refuses with the right codes", async () => {
    const cup = await Cup.open(["Ana"]);
    const replies = [
      await api.call("POST", "/tournaments", { body: { name: " " } }),
      await api.call("POST", "/tournaments", { body: { name: "Cup", atOnce: 11 } }),
      await api.call("GET", `/tournaments/${"a".repeat(24)}`),
      await cup.enter("ana"),
      await cup.enter("\u200b"),
      await cup.call("POST", "/start", cup.key),
      await cup.call("POST", "/start"),
      await cup.call("POST", "/end", cup.keys.Ana),
      await cup.call("DELETE", `/entrants/${cup.ids.Ana}`, "x".repeat(24)),
      await cup.call("GET", "", "x".repeat(24)),
    ];
    expect(replies.map(({ status }) => status)).toEqual([400, 400, 404, 409, 400, 409, 403, 403, 403, 403]);
  });

  test("a withdrawal forfeits, and an early end cancels", async () => {
    const cup = await Cup.started("ABCD", { atOnce: 1 });
    await cup.call("DELETE", `/entrants/${cup.ids.A}`, cup.keys.A);
    const { body } = await cup.call("POST", "/end", cup.key);
    expect(body.games.map(({ result }) => result?.reason)).toEqual(["cancelled", "forfeit"]);
    expect([body.status, await cup.table()]).toEqual(["over", ["1 B 2", "1 C 2", "1 D 2", "4 A 0"]]);
    expect(await (await new Browser().get(`/m/${body.games[0].matchId}`)).text()).toContain(
      "organiser cancelled it",
    );
  });
});

describe("a game of a tournament", () => {
  test("has no clock for someone who has never used their link, and a loss on time reaches the table", async () => {
    const cup = await Cup.started("AB", { daysPerMove: 2 });
    const [{ matchId, red, black }] = await cup.going();
    pass(5 * DAY);
    // As a chat app does, to preview the link.
    await new Browser().get(`/m/${matchId}/seat/${cup.keyOf(red)}`);
    await new Browser().get(`${cup.path}/seat/${cup.keyOf(red)}`);
    expect((await api.read(matchId)).deadline).toBeNull();
    expect((await api.read(matchId, cup.keyOf(red))).deadline).toBe(new Date(START + 7 * DAY).toISOString());
    expect((await api.post(matchId, cup.keyOf(red), "/moves", { move: "11-15" })).body.deadline).toBeNull();
    pass(5 * DAY);
    await cup.openIn(new Browser(), cup.keyOf(black));
    pass(2 * DAY);
    await ring(bindings.MATCH.getByName(matchId));
    expect((await cup.read()).games[0].result).toEqual({ winner: "red", reason: "timeout" });
  });

  test("alerts both players when it begins, and a move in it calls no other object but to show its board and to alert", async () => {
    const cup = await Cup.open("AB");
    for (const key of Object.values(cup.keys)) await cup.openIn(new Browser(), key);
    const callsOf = async (action: () => Promise<unknown>, alerts: number): Promise<string[]> => {
      const calls: string[] = [];
      const note = ({ binding, method }: Call) => {
        calls.push(`${binding}.${method}`);
        return null;
      };
      await withOutages(note, async () => {
        await action();
        await vi.waitFor(() => expect(calls.filter((call) => call === "PLAYER.notify")).toHaveLength(alerts));
      });
      return calls;
    };
    await callsOf(() => cup.call("POST", "/start", cup.key), 2);
    const [{ matchId, red }] = await cup.going();
    const move = () => api.post(matchId, cup.keyOf(red), "/moves", { move: "11-15", version: 0 });
    expect(await callsOf(move, 1)).toEqual(["MATCH.submit", "TOURNAMENT.show", "PLAYER.notify"]);
  });

  test("is closed to the organiser, and has no rematch", async () => {
    const cup = await Cup.started("AB");
    const [{ matchId }] = await cup.going();
    await api.post(matchId, cup.keys.A, "/messages", { message: "Secret" });
    expect((await api.post(matchId, cup.key, "/moves", { move: "11-15" })).status).toBe(403);
    expect((await (await organiserOf(cup)).get(`/m/${matchId}`)).html).not.toContain("Secret");
    await cup.playOut();
    expect((await api.post(matchId, cup.keys.A, "/offers/rematch")).body.code).toBe("not_possible");
  });

  test("passes the opening and the voiding of its link to all the entrant's games", async () => {
    const cup = await Cup.started("ABC");
    const own = (await cup.going()).filter(({ red, black }) => [red, black].includes(cup.ids.A));
    const browser = new Browser();
    await browser.sit(own[0].matchId, cup.keys.A);
    expect(await textsIn(await browser.get("/"), ".game b")).toEqual(
      Array(2).fill(expect.stringContaining("Winter cup")),
    );
    const voided = await browser.confirm(`/m/${own[0].matchId}/void`);
    const [, key] = (await voided.attribute("#personal-link", "value"))?.split(`${cup.path}/seat/`) ?? [];
    const statusWith = async (key: string) =>
      (await api.call("GET", `/matches/${own[1].matchId}`, { key })).status;
    expect([await statusWith(cup.keys.A), await statusWith(key)]).toEqual([403, 200]);
  });

  test("a reissued link voids the old one, is announced, and opens nothing private from before", async () => {
    const cup = await Cup.started("AB");
    const [{ matchId, red, black }] = await cup.going();
    const [key, old] = [cup.keyOf(black), new Browser()];
    await cup.openIn(old, key);
    await api.post(matchId, cup.keyOf(red), "/messages", { message: "Before" });
    await api.call("PUT", `/matches/${matchId}/note`, { key, body: { note: "Mine" } });
    await api.call("PUT", `/matches/${matchId}/plans`, {
      key,
      body: { version: 0, lines: [["11-15", "22-18"]] },
    });
    expect((await api.read(matchId, key)).you).toMatchObject({ note: "Mine", plans: [["11-15", "22-18"]] });

    const organiser = await organiserOf(cup);
    const issued = await organiser.confirm(`${cup.path}/entrants/${black}/reissue`);
    const fresh = (await issued.attribute(`#link-${black}`, "value"))?.split("/").at(-1);
    await api.post(matchId, cup.keyOf(red), "/messages", { message: "After" });
    expect(await api.read(matchId, fresh)).toMatchObject({
      you: { note: null, plans: [] },
      messages: [{ text: "After" }],
    });
    expect((await api.call("GET", `/matches/${matchId}`, { key })).status).toBe(403);
    expect((await old.get(`${cup.path}/seat/${key}`)).status).toBe(404);
    expect((await old.get(`/m/${matchId}`)).html).not.toContain("After");
    expect(await (await old.get(cup.path)).text("#changes")).toContain(
      `issued a new link for ${cup.nameOf(black)}`,
    );
    expect((await organiser.get(`${cup.path}/manage`)).html).not.toContain(fresh);
  });
});

describe("the pages", () => {
  test.each([true, false])(
    "run a tournament from the menu to its winner, with cookies: %s",
    async (cookies) => {
      const organiser = new Browser({ cookies });
      const created = await organiser.submit(
        await organiser.click(await organiser.get("/"), '#menu a[href="/t"]'),
        "main form",
        { name: "Copa", format: "round-robin", "round-robin.atOnce": "1" },
      );
      const path = new URL((await created.attribute("#public-link", "value")) ?? "").pathname;
      const [ana, lobby] = await entered(path, "Ana", new Browser({ cookies }));
      if (cookies)
        for (const each of [ana, organiser])
          expect(await (await each.get("/")).text(`a[href="${path}"] b`)).toBe("Copa");

      const previewed = await organiser.submit(await organiser.click(created, "#manage"), "#add", {
        names: "1. Luis\n2. Eva",
      });
      const added = await organiser.submit(previewed, "#add");
      expect(await textsIn(await organiser.click(added, "#print"), ".slips h2")).toEqual(["Luis", "Eva"]);
      const started = await organiser.submit(await organiser.click(added, "#back"), "/start");
      // Luis and Eva meet first, and never come.
      const stalled = await organiser.click(await organiser.click(started, "#manage"), "#going a");
      await organiser.submit(stalled, "main form", { ruling: "void" });

      let game = await ana.click(await ana.get(lobby.path), "#own-games a");
      const first = idOf(game);
      game = await ana.click(await ana.confirm(`${game.path}/resign`), "#next-game");
      expect(idOf(game)).not.toBe(first);
      const over = await ana.click(await ana.confirm(`${game.path}/resign`), "#to-tournament");
      expect(await over.text("#headline")).toBe("Luis and Eva share first place!");
      expect(await textsIn(over, ".own a")).toEqual(["0", "0"]);
    },
  );

  test("keep what was typed when a name is taken, and keep the organiser's pages to the organiser", async () => {
    const cup = await Cup.open(["Ana"]);
    const [stranger, refused] = await entered(cup.path, "ANA");
    expect([refused.status, await refused.attribute("#name", "value")]).toEqual([409, "ANA"]);
    const organiser = await organiserOf(cup);
    const list = await organiser.submit(await organiser.get(`${cup.path}/manage`), "#add", {
      names: "Eva\nana",
    });
    expect([await list.notice(), await list.text("#names")]).toEqual([
      expect.stringContaining("“ana”"),
      "Eva\nana",
    ]);
    for (const page of [
      "manage",
      "links",
      "end",
      "results",
      `entrants/${cup.ids.Ana}/strike`,
      `entrants/${cup.ids.Ana}/reissue`,
      `entrants/${cup.ids.Ana}/withdraw`,
    ])
      expect((await stranger.get(`${cup.path}/${page}`)).status).toBe(403);
  });

  test("show my games first, and the others among the eight that lead", async () => {
    const cup = await Cup.started("ABCDEFGH");
    const browser = new Browser();
    const page = await cup.openIn(browser, cup.keys.B);
    expect([(await page.all("#own-games li")).length, (await page.all("#live-games li")).length]).toEqual([
      3, 6,
    ]);
    expect(await page.text("#own-games li")).toContain("Your turn");
  });

  test("can be framed, and there show no one's own part", async () => {
    const cup = await Cup.started("ABC");
    const browser = new Browser();
    await cup.openIn(browser, cup.keys.A);
    const embed = await browser.get(`/embed${cup.path}`);
    expect(embed.headers.get("Content-Security-Policy")).not.toContain("frame-ancestors");
    expect([await textsIn(embed, "tbody bdi"), await embed.all("form, .own, td a:not([target])")]).toEqual([
      ["A", "B", "C"],
      [],
    ]);
    const [pushed] = await (
      await Tab.open(browser, (await embed.attribute("#tournament", "data-socket")) ?? "")
    ).boards();
    expect([pushed.includes("<table"), /<form|class="own"/.test(pushed)]).toEqual([true, false]);
  });

  test("give the games as PDN, and the table as CSV in which a name stays text", async () => {
    const cup = await Cup.started(["=1+1", 'A "B";@C'], { games: 2 });
    const [first, second] = await cup.going();
    for (const { matchId, red } of [first, second])
      await api.post(matchId, cup.keyOf(red), "/moves", { move: "11-15" });
    await api.post(first.matchId, cup.keys["=1+1"], "/resign");
    const { html: pdn } = await new Browser().get(`${cup.path}/games.pdn`);
    expect((await api.call<{ games: object[] }>("POST", "/pdn", { body: pdn })).body.games).toMatchObject([
      { tags: { Event: "Winter cup", Round: "1", Black: "=1+1" }, moves: ["11-15"], result: "0-1" },
      { tags: { Event: "Winter cup", Round: "2", White: "=1+1" }, moves: ["11-15"], result: "*" },
    ]);
    const { html: csv } = await new Browser().get(`${cup.path}/table.csv`);
    expect(csv.split("\r\n").slice(1)).toEqual([`1,"A ""B"";'@C",2,0,1,,2,`, `2,"'=1+1",0,0,1,0,,`, ""]);
  });
});

describe("what is kept", () => {
  test("erasing my name reaches the table, from Settings before the start and from one game after it", async () => {
    const cup = await Cup.open(["Luis", "Eva"]);
    const [ana] = await entered(cup.path, "Ana");
    await ana.confirm("/erase");
    const { games } = (await cup.call("POST", "/start", cup.key)).body;
    const [own] = games.filter(({ red, black }) => [red, black].includes(cup.ids.Luis));
    await api.post(own.matchId, cup.keys.Luis, "/erase");
    const paths = [
      cup.path,
      `${cup.path}/games.pdn`,
      `${cup.path}/table.csv`,
      ...games.map(({ matchId }) => `/m/${matchId}`),
    ];
    for (const path of paths) expect((await new Browser().get(path)).html).not.toMatch(/\b(Ana|Luis)\b/);
    expect(await textsIn(await ana.get(cup.path), "tbody bdi")).toEqual(["Entrant 1", "Eva", "Entrant 3"]);
  });

  test("a tournament that never starts goes after 30 days, and one that has started sleeps", async () => {
    const [idle, started] = [await Cup.open("AB"), await Cup.started("AB")];
    const [first, second] = [idle, started].map(({ id }) => bindings.TOURNAMENT.getByName(id));
    expect([await alarmOf(first), await alarmOf(second)]).toEqual([30 * DAY, null]);
    pass(30 * DAY);
    await Promise.all([ring(first), ring(second)]);
    expect([
      await tablesOf(first),
      (await idle.call("GET", "")).status,
      (await started.read()).status,
    ]).toEqual([[], 404, "playing"]);
  });
});

test("a list of names is read only for the organiser, and a long run of commas like any other text", async () => {
  const cup = await Cup.open("");
  const stranger = new Browser();
  // Read first, this one would be refused for its length.
  const refused = await stranger.post(`${cup.path}/preview`, { names: "x".repeat(1000) });
  expect([refused.status, await refused.text(".notice")]).toEqual([
    403,
    expect.stringContaining("organiser"),
  ]);
  const organiser = await organiserOf(cup);
  await organiser.submit(
    await organiser.post(`${cup.path}/preview`, { names: `Ana\nBea${",".repeat(20_000)}` }),
    "#add",
  );
  expect(await cup.table()).toEqual(["1 Ana 0", "1 Bea 0"]);
});
