import { expect, test } from "vitest";
import { api, Browser } from "../../support/client.ts";
import { holdClock } from "../../support/clock.ts";
import { Cup, organiserOf } from "../../support/cup.ts";
import { bindings, ring } from "../../support/inside.ts";
import { withOutages } from "../../support/outages.ts";
import { textsIn } from "../../support/page.ts";
import { storedIn } from "../../support/people.ts";

holdClock();

async function nextOf(cup: Cup, options = {}): Promise<Cup> {
  const { status, body } = await cup.call<{ tournament: { id: string } }>("POST", "/next", cup.key, options);
  expect(status).toBe(201);
  const next = new Cup(body.tournament.id, cup.key);
  Object.assign(next.keys, cup.keys);
  Object.assign(next.ids, cup.ids);
  return next;
}

async function played(cup: Cup): Promise<Cup> {
  await cup.call("POST", "/start", cup.key);
  await cup.playOut();
  return cup;
}

test("the next edition has the same people and keys, is made once, and the season adds them up", async () => {
  const first = await played(await Cup.open("ABC"));
  expect((await first.call("POST", "/next", first.keys.A)).status).toBe(403);
  const second = await nextOf(first, { format: "swiss", rounds: 1 });
  expect([(await nextOf(first)).id, await second.read()]).toMatchObject([
    second.id,
    { status: "open", format: "swiss", name: "Winter cup", season: [first.id, second.id] },
  ]);
  await second.call("DELETE", `/entrants/${second.ids.A}`, second.key);
  await second.call("DELETE", `/entrants/${second.ids.B}`, second.key);
  await second.enter("D");
  await played(second);
  const season = await new Browser().get(`${first.path}/season`);
  expect(await textsIn(season, "tbody tr")).toEqual(["1 A44", "2 B22", "2 C202", "4 D00"]);
});

test("the first address and an old slip lead to the latest, which is on each person's list", async () => {
  const first = await Cup.open("AB");
  const [organiser, ana] = [await organiserOf(first), new Browser()];
  await first.openIn(ana, first.keys.A);
  await played(first);
  const second = await organiser.submit(await organiser.get(first.path), "/continue");
  const third = await nextOf(new Cup(second.path.slice(3), first.key));
  expect(await (await new Browser().get(first.path)).attribute("#latest", "href")).toBe(third.path);
  expect(await (await ana.get("/")).all(`a[href="${third.path}"]`)).toHaveLength(1);
  const bea = await first.openIn(new Browser(), first.keys.B);
  expect([bea.path, await bea.text("#your-place")]).toEqual([third.path, expect.stringContaining("as B")]);
});

test("a slip that was never used can still be printed in the next edition", async () => {
  const first = await Cup.open("AB");
  const organiser = await organiserOf(first);
  await organiser.post(`${first.path}/entrants`, { names: "Eva", nonce: "a".repeat(24) });
  await first.call("POST", "/start", first.key);
  await first.call("POST", "/end", first.key);
  expect(await textsIn(await organiser.get(`${(await nextOf(first)).path}/links`), ".slips h2")).toEqual([
    "Eva",
  ]);
});

test("a new link or an erased name in one edition reaches the others, though calls are lost", async () => {
  const first = await played(await Cup.open(["Ana", "Bea"]));
  const [{ matchId }] = (await first.read()).games;
  const second = await nextOf(first);
  const organiser = await organiserOf(second);
  let calls = 0;
  await withOutages(
    ({ binding, method }) =>
      binding === "TOURNAMENT" && method === "submit" && ++calls > 1 ? "before" : null,
    () => organiser.confirm(`${second.path}/entrants/${second.ids.Ana}/reissue`),
  );
  const statuses = async () => [
    (await first.call("GET", "", first.keys.Ana)).status,
    (await api.call("GET", `/matches/${matchId}`, { key: first.keys.Ana })).status,
  ];
  await ring(bindings.TOURNAMENT.getByName(second.id));
  expect([calls > 1, await statuses()]).toEqual([true, [403, 403]]);

  await api.post(matchId, first.keys.Bea, "/erase");
  expect(await storedIn(...[first, second].map(({ id }) => bindings.TOURNAMENT.getByName(id)))).not.toContain(
    "Bea",
  );
});
