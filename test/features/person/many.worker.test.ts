import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { HOUR } from "../../../src/base/duration.ts";
import { hashToken, randomToken } from "../../../src/platform/tokens.ts";
import { api, Browser, idOf } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { alarmOf, bindings, evict } from "../../support/inside.ts";
import { withOutages } from "../../support/outages.ts";
import { linkOf, mergeInto, personAt } from "../../support/people.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();

/** A browser with a long list of finished matches. A stand-in answers for each, and notes the call. */
async function veteran(count: number, listing = false) {
  const secret = randomToken();
  const player = bindings.PLAYER.getByName(hashToken(secret));
  const ids = Array.from({ length: count }, randomToken);
  await runInDurableObject(player, async (object) => {
    for (const [index, id] of ids.entries())
      await object.submit({ type: "list", holding: { kind: "match", id, endedAt: index + 1 } });
  });
  const called: string[] = [];
  const getByName = (id: string): object => {
    const answer = async ({ format }): Promise<object> => {
      // A list's own questions are counted only where they are the subject.
      if (format.type !== "listing") return { ok: called.push(id) > 0, value: `${id}\n` };
      if (listing) called.push(id);
      return { ok: true, value: "asking" };
    };
    return { read: answer, submit: answer };
  };
  vi.spyOn(bindings, "MATCH", "get").mockReturnValue({ getByName } as never);
  const browser = new Browser();
  browser.cookies.set("damas", secret);
  return { browser, player, ids, called };
}

describe("a long list", () => {
  test("is one file up to the limit on calls", async () => {
    const { browser, ids } = await veteran(984);
    expect((await browser.get("/games.pdn")).html.trim().split("\n").sort()).toEqual(ids.sort());
  });

  test("of 10,000 is downloaded in parts, with each game once", async () => {
    const { browser, ids } = await veteran(10_000);
    const parts = await browser.get("/games.pdn");
    const games: string[] = [];
    for (let part = 1; part <= 20; part++) {
      const lines = (await browser.click(parts, `a[href*="part=${part}&"]`)).html.trim().split("\n");
      expect(lines.length).toBeLessThan(700);
      games.push(...lines);
    }
    expect(games.sort()).toEqual(ids.sort());
  });

  test("is asked a part at a time, the latest first, if its matches have never said how they ended", async () => {
    const { browser, ids, called } = await veteran(2000, true);
    const page = await browser.get("/games");
    expect(called).toEqual(ids.slice(-400).reverse());
    expect(await page.text(".note")).toContain(TEXTS.en.record.unread(2000));
  });

  test.each([
    ["is erased", (browser) => browser.post("/erase"), TEXTS.en.home.notes.erasing],
    ["is signed out of", (browser) => browser.confirm("/sign-out"), TEXTS.en.people.signOut.signingOut],
    ["is merged", async (browser) => mergeInto(await linkOf(new Browser()), browser), expect.any(String)],
  ])("%s a hundred matches at a time, the latest first, through evictions", async (_, act, note) => {
    const { browser, ids, called } = await veteran(450);
    expect(await (await act(browser)).text(".note")).toEqual(note);
    expect(called.slice(0, 100)).toEqual(ids.slice(-100).reverse());
    const player = personAt(browser);
    const steps: number[] = [];
    for (called.length = 0; await alarmOf(player); steps.push(called.splice(0).length)) {
      await evict(player);
      await runDurableObjectAlarm(player);
    }
    expect(steps.filter(Boolean)).toEqual([100, 100, 100, 50]);
  });
});

test.each([
  [3, null],
  [Infinity, "Ana"],
])("erasing from a match that fails %d times leaves the name %s, and then rests", async (failures, name) => {
  const browser = new Browser();
  const id = idOf(await browser.host({ name: "Ana" }));
  const player = bindings.PLAYER.getByName(hashToken(browser.cookies.get("__Host-damas") ?? ""));
  let tries = 0;
  await withOutages(
    ({ binding, method }) =>
      binding === "MATCH" && method === "submit" && tries++ < failures ? "before" : null,
    async () => {
      await browser.post("/erase");
      for (let ring = 0; ring < 50 && (await runDurableObjectAlarm(player)); ring++) pass(600 * HOUR);
    },
  );
  expect([tries, await alarmOf(player)]).toEqual([Math.min(failures + 1, 36), null]);
  expect((await api.read(id)).players.red).toEqual({ name });
});
