import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { BUILD } from "../../../src/ui/assets.ts";
import { api, Browser, type Table } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { evict, matchAt, seeded } from "../../support/inside.ts";
import { Tab, until } from "../../support/tab.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();

async function versions(tab: Tab): Promise<number[]> {
  return (await tab.boards()).map((html) => Number(/data-version="(\d+)"/.exec(html)?.[1]));
}

function watch(id: string): Promise<Tab> {
  return Tab.open(new Browser(), `/m/${id}/socket`);
}

async function seatedTab(id: string, key: string, browser = new Browser()): Promise<Tab> {
  await browser.sit(id, key);
  return Tab.open(browser, `/m/${id}/socket`);
}

/** A tab for each player and for a watcher, with nothing unread. */
async function gather({ id, red, black }: Table): Promise<[red: Tab, black: Tab, watcher: Tab]> {
  const tabs: [Tab, Tab, Tab] = [await seatedTab(id, red), await seatedTab(id, black), await watch(id)];
  for (const tab of tabs) await tab.boards();
  return tabs;
}

/** For each tab, whether each board that it has been sent holds the text. */
function holding(tabs: readonly Tab[], text: string): Promise<boolean[][]> {
  return Promise.all(tabs.map(async (tab) => (await tab.boards()).map((html) => html.includes(text))));
}

describe("a socket", () => {
  test("is sent the present board, and then each move", async () => {
    const table = await api.table();
    await api.play(table, "11-15");
    const tab = await watch(table.id);
    expect(await versions(tab)).toEqual([1]);
    await api.play(table, "24-20", "8-11");
    expect(await versions(tab)).toEqual([2, 3]);
  });

  test("is sent nothing for a refusal or a repeat", async () => {
    const table = await api.table();
    await api.play(table, "11-15");
    const tab = await watch(table.id);
    await api.post(table.id, table.red, "/moves", { move: "11-15", version: 0 });
    await api.post(table.id, table.red, "/moves", { move: "9-13" });
    expect(await versions(tab)).toEqual([1]);
  });

  test("is sent a move and the computer's reply as one board", async () => {
    const { id, key } = await seeded({ opponent: "computer" });
    const tab = await watch(id);
    await api.post(id, key, "/moves", { move: "11-15" });
    expect(await versions(tab)).toEqual([0, 2]);
  });

  test("keeps its seat and its language while the match hibernates", async () => {
    const table = await api.table();
    const spanish = new Browser({ headers: { "Accept-Language": "es" } });
    const tabs = [await seatedTab(table.id, table.black, spanish), ...(await gather(table))];
    await tabs[0]?.boards();
    await evict(matchAt(table.id));
    await api.play(table, "11-15");
    const titles = tabs.map(async (tab) => /data-title="([^"]*?) ·/.exec((await tab.boards()).join())?.[1]);
    expect(await Promise.all(titles)).toEqual([
      "● Te toca",
      "Your opponent’s turn",
      "● Your turn",
      "Black’s turn",
    ]);
  });

  test("hears of a loss on time", async () => {
    const { id } = await api.table({ daysPerMove: 1 });
    pass(DAY - 1);
    const tab = await watch(id);
    pass(1);
    await runDurableObjectAlarm(matchAt(id));
    expect(await holding([tab], "Black won")).toEqual([[false, true]]);
  });

  test("that sends anything but a ping is closed", async () => {
    const tab = await watch((await api.table()).id);
    tab.send("11-15");
    expect(await tab.closed()).toBe(1003);
  });

  test("is let go when its page closes it, and the others play on", async () => {
    const table = await api.table();
    const [leaving, staying] = [await watch(table.id), await watch(table.id)];
    leaving.close();
    await until(() =>
      runInDurableObject(matchAt(table.id), (_, state) => state.getWebSockets().length === 1),
    );
    await api.play(table, "11-15");
    expect(await versions(staying)).toEqual([0, 1]);
  });

  test("that has been silent for five minutes is dropped at the next push", async () => {
    const table = await api.table();
    const silent = await watch(table.id);
    pass(299_999);
    await api.play(table, "11-15");
    expect(await versions(silent)).toEqual([0, 1]);
    pass(1);
    await api.play(table, "22-18");
    expect(await silent.closed()).toBe(1012);
  });

  test("is closed for good when its match expires", async () => {
    const { id } = (await api.create()).match;
    const tab = await watch(id);
    pass(30 * DAY);
    await runDurableObjectAlarm(matchAt(id));
    expect(await tab.closed()).toBe(4000);
  });
});

describe("what is private", () => {
  test("a message reaches the two players, and never a watcher", async () => {
    const table = await api.table();
    const tabs = await gather(table);
    await api.post(table.id, table.red, "/messages", { message: "Between us" });
    await api.play(table, "11-15");
    expect(await holding(tabs, "Between us")).toEqual([[true, true], [true, true], [false]]);
  });

  test("a plan stirs no page, and only its maker hears that it was cleared", async () => {
    const table = await api.table();
    const tabs = await gather(table);
    const body = { version: 0, lines: [["11-15", "24-20"]] };
    await api.call("PUT", `/matches/${table.id}/plans`, { key: table.black, body });
    expect(await Promise.all(tabs.map(versions))).toEqual([[], [], []]);
    await api.play(table, "9-13");
    expect(await holding(tabs, TEXTS.en.match.plansLost.left)).toEqual([[false], [true], [false]]);
  });

  test("a seat's key reaches no other viewer", async () => {
    const table = await api.table();
    const keyed = await Tab.open(
      new Browser({ cookies: false }),
      `/m/${table.id}/seat/${table.red}/play/socket`,
    );
    const [, ...others] = await gather(table);
    await keyed.boards();
    await api.play(table, "11-15");
    expect(await holding([keyed, ...others], table.red)).toEqual([[true], [false], [false]]);
  });

  test("each visitor to a free seat gets a join key of their own", async () => {
    const { match, key } = await api.create();
    const tabs = [await watch(match.id), await watch(match.id)];
    await api.post(match.id, key, "/moves", { move: "11-15" });
    const boards = await Promise.all(tabs.map((tab) => tab.boards()));
    expect(new Set(boards.join().match(/name="key" value="\w+"/g)).size).toBe(4);
  });

  test("sockets opened with a link that is then voided become watchers", async () => {
    const table = await api.table();
    const path = `/m/${table.id}/seat/${table.red}/play/socket`;
    const owner = new Browser();
    const tabs = [
      await seatedTab(table.id, table.red, owner),
      await seatedTab(table.id, table.red),
      await Tab.open(new Browser({ cookies: false }), path),
    ];
    for (const tab of tabs) await tab.boards();
    await owner.confirm(`/m/${table.id}/void`);
    await api.post(table.id, table.black, "/messages", { message: "Between us" });
    expect(await holding(tabs, "/seat/")).toEqual([[true, true], [false], [false]]);
    await expect(Tab.open(new Browser({ cookies: false }), path)).rejects.toThrow("refused with 404");
  });
});

describe("the caps on sockets", () => {
  test("a player's eleventh tab takes the place of their oldest", async () => {
    const table = await api.table();
    const ana = new Browser();
    const oldest = await seatedTab(table.id, table.red, ana);
    const others: Tab[] = [];
    for (let count = 0; count < 10; count++) {
      pass(1);
      others.push(await Tab.open(ana, `/m/${table.id}/socket`));
    }
    expect(await oldest.closed()).toBe(4000);
    await api.play(table, "11-15");
    expect(await Promise.all(others.map(versions))).toEqual(Array(10).fill([0, 1]));
  });

  test("the 501st watcher is refused, and a player is not", async () => {
    const table = await api.table();
    // Made in place, which is far quicker than 499 requests. A socket closes if its other end is collected.
    const crowd = await runInDurableObject(matchAt(table.id), (_, state) =>
      Array.from({ length: 499 }, () => {
        const pair = new WebSocketPair();
        state.acceptWebSocket(pair[1], ["watcher"]);
        pair[1].serializeAttachment({ build: BUILD, since: Date.now() });
        return pair;
      }),
    );
    expect(await versions(await watch(table.id))).toEqual([0]);
    await expect(watch(table.id)).rejects.toThrow("refused with 409");
    const player = await Tab.open(new Browser(), `/m/${table.id}/seat/${table.red}/play/socket`);
    expect([await versions(player), crowd.length]).toEqual([[0], 499]);
  });
});

test("a socket that another build accepted is told to reconnect, and its attachment is not read", async () => {
  const table = await api.table();
  const tab = await Tab.open(new Browser(), `/m/${table.id}/socket`);
  await runInDurableObject(matchAt(table.id), (_, state) => {
    const firstRelease = { credential: { key: null, players: [] }, look: {}, away: false, since: 0 };
    for (const socket of state.getWebSockets()) socket.serializeAttachment(firstRelease);
  });
  await evict(matchAt(table.id));
  expect((await api.play(table, "11-15")).version).toBe(1);
  expect(await tab.closed()).toBe(1012);
});
