import { expect, test } from "vitest";
import { api, Browser } from "../../support/client.ts";
import { Cup, organiserOf } from "../../support/cup.ts";
import { bindings, evict, matchAt } from "../../support/inside.ts";
import { withOutages } from "../../support/outages.ts";
import { storedIn } from "../../support/people.ts";
import { Tab, until } from "../../support/tab.ts";

async function callsDuring(work: () => Promise<unknown>): Promise<string[]> {
  const calls: string[] = [];
  await withOutages(({ binding, method }) => {
    calls.push(`${binding}.${method}`);
    return null;
  }, work);
  return calls;
}

test("a page hears of a move and a result while the tournament sleeps between, and readers ask no match", async () => {
  const cup = await Cup.started("ABCD", { atOnce: 1 });
  const [{ matchId, red }] = await cup.going();
  expect(await callsDuring(() => new Browser().get(cup.path))).toEqual(["TOURNAMENT.read"]);
  const tab = await Tab.open(new Browser(), `${cup.path}/socket`);
  await tab.boards();
  await evict(bindings.TOURNAMENT.getByName(cup.id));
  await api.post(matchId, cup.keyOf(red), "/moves", { move: "11-15" });
  await until(async () => (await tab.boards()).some((frame) => frame.startsWith('<div id="live-games"')));
  await api.post(matchId, cup.keyOf(red), "/resign");
  await until(async () => (await tab.boards()).join().includes("1 of 6 games finished"));
});

test("an entrant whose link is replaced gets no more of their own page", async () => {
  const [cup, browser] = [await Cup.started("AB"), new Browser()];
  await cup.openIn(browser, cup.keys.A);
  const tab = await Tab.open(browser, `${cup.path}/socket`);
  expect((await tab.boards()).join()).toContain(cup.keys.A);
  await (await organiserOf(cup)).confirm(`${cup.path}/entrants/${cup.ids.A}/reissue`);
  expect((await tab.boards()).at(-1)).not.toContain("/seat/");
});

test("in an arena a game that isn't on the page stops telling of its moves, until it leads", async () => {
  const cup = await Cup.open("ABCDEFGHIJ", { format: "arena" });
  for (const key of Object.values(cup.keys)) await cup.call("GET", "", key);
  await cup.call("POST", "/start", cup.key);
  const games = await cup.going();
  const { matchId, red, black } = games[4];
  const move = (id: string, move: string) =>
    callsDuring(() => api.post(matchId, cup.keyOf(id), "/moves", { move }));
  expect(await move(red, "11-15")).toContain("TOURNAMENT.show");
  await until(async () => (await storedIn(matchAt(matchId))).includes("unfollowed"));
  expect(await move(black, "24-20")).not.toContain("TOURNAMENT.show");
  await api.post(games[0].matchId, cup.keyOf(games[0].red), "/resign");
  expect((await new Browser().get(cup.path)).html).toContain(matchId);
  expect(await move(red, "8-11")).toContain("TOURNAMENT.show");
});
