import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/base/duration.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup, organiserOf } from "../../support/cup.ts";
import { bindings, evict, matchAt, query } from "../../support/inside.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import { withOutages } from "../../support/outages.ts";
import { textsIn } from "../../support/page.ts";
import { storedIn } from "../../support/people.ts";
import { until } from "../../support/tab.ts";

holdClock();

const rule = (cup: Cup, matchId: string, winner: string | null, key = cup.key) =>
  cup.call("PUT", `/games/${matchId}/result`, key, { winner });

describe("a ruling", () => {
  test("ends a game, is shown as one in both places, and can be corrected after the end", async () => {
    const cup = await Cup.started("AB");
    const [{ matchId, red }] = await cup.going();
    expect([
      (await rule(cup, matchId, "red", cup.keys.A)).status,
      (await rule(cup, "x".repeat(24), "red")).status,
    ]).toEqual([403, 404]);
    expect((await rule(cup, matchId, null)).body).toMatchObject({
      status: "over",
      games: [{ ruled: true, result: { winner: null, reason: "ruling" } }],
    });
    await rule(cup, matchId, "red");
    expect((await api.read(matchId)).result).toEqual({ winner: "red", reason: "ruling" });
    expect(await (await new Browser().get(`/m/${matchId}`)).text()).toContain("organiser");
    const page = await new Browser().get(cup.path);
    expect([await page.text("#headline"), await textsIn(page, "td a")]).toEqual([
      `${cup.nameOf(red)} won the tournament!`,
      ["2*", "0*"],
    ]);
  });

  test("that corrects a played game corrects each player's record", async () => {
    const cup = await Cup.started("AB");
    const browser = new Browser();
    await cup.openIn(browser, cup.keys.A);
    const [{ matchId }] = await cup.going();
    await cup.playOut();
    await rule(cup, matchId, null);
    await until(async () =>
      Boolean((await (await browser.get("/games")).text("#results"))?.includes("Drawn")),
    );
  });

  test("counts though the game is deleted or fails, and the tournament goes on", async () => {
    const cup = await Cup.started("ABC", { atOnce: 1 });
    const [deleted] = await cup.going();
    await runInDurableObject(matchAt(deleted.matchId), (_, { storage }) => storage.deleteAll());
    await evict(matchAt(deleted.matchId));
    await rule(cup, deleted.matchId, "red");
    const [failing] = await cup.going();
    await withOutages(
      ({ binding, method }) => (binding === "MATCH" && method === "submit" ? "before" : null),
      () => rule(cup, failing.matchId, "red"),
    );
    await cup.playOut();
    expect((await cup.read()).status).toBe("over");
  });
});

test("a tournament that is put back from a backup hears of the games that ended since, and finds those that began", async () => {
  const cup = await Cup.started("ABCD", { format: "swiss", rounds: 3 });
  const stub = bindings.TOURNAMENT.getByName(cup.id);
  const [backup] = await query(stub, "SELECT * FROM record");
  await cup.playOut();
  const whole = await cup.read();
  await runInDurableObject(stub, (_, { storage: { sql } }) => {
    sql.exec(`DELETE FROM moves; DELETE FROM record`);
    sql.exec(`INSERT INTO record VALUES (${Object.keys(backup).map(() => "?")})`, ...Object.values(backup));
  });
  await evict(stub);
  pass(2 * DAY);
  expect(await cup.read()).toEqual(whole);
});

test("a pasted register shows its names for checking, and adds no one until then", async () => {
  const cup = await Cup.started("AB", { format: "swiss" });
  const organiser = await organiserOf(cup);
  const preview = await organiser.submit(await organiser.get(`${cup.path}/manage`), "#add", {
    names: "Name\tEmail\nVega, Dani\tdani@example.org\nEva Sol\teva@example.org",
  });
  expect([await preview.text("#left-out"), (await cup.table()).length]).toEqual([
    expect.stringContaining("Line 2: dani@example.org"),
    2,
  ]);
  await organiser.submit(preview, "#add", { names: "Vega, Dani\nEva" });
  expect((await cup.read()).entrants.map(({ name }) => name)).toEqual(["A", "B", "Vega, Dani", "Eva"]);
  expect(await storedIn(bindings.TOURNAMENT.getByName(cup.id))).not.toContain("example.org");
});

test("a new name, and one taken out by mistake, leave the old in no page and no object", async () => {
  const cup = await Cup.started(["Wrong", "Stray", "Eva"]);
  const [organiser, { games }] = [await organiserOf(cup), await cup.read()];
  await api.post(
    games.find(({ red, black }) => ![red, black].includes(cup.ids.Wrong))?.matchId ?? "",
    cup.keys.Stray,
    "/resign",
  );
  await organiser.post(`${cup.path}/entrants/${cup.ids.Wrong}/rename`, { name: "Right" });
  await organiser.confirm(`${cup.path}/entrants/${cup.ids.Stray}/strike`);
  expect(await cup.table()).toEqual(["1 Right 0", "1 Eva 0"]);
  expect(
    await storedIn(bindings.TOURNAMENT.getByName(cup.id), ...games.map(({ matchId }) => matchAt(matchId))),
  ).not.toMatch(/Wrong|Stray/);
});

test("chat can be turned off and on in games that have begun", async () => {
  const cup = await Cup.started("AB");
  const [organiser, [{ matchId }], browser] = [await organiserOf(cup), await cup.going(), new Browser()];
  await cup.openIn(browser, cup.keys.A);
  const chat = async (on: string) => {
    await organiser.post(`${cup.path}/chat`, { on });
    return [
      (await api.post(matchId, cup.keys.A, "/messages", { message: "Hola" })).status,
      (await browser.get(`/m/${matchId}`)).html.includes('name="message"'),
    ];
  };
  expect([await chat("0"), await chat("1")]).toEqual([
    [409, false],
    [200, true],
  ]);
});

test("everyone is told when it ends", async () => {
  turnEmailOn();
  const [cup, ana] = [await Cup.started("AB"), await new Reader().confirmed()];
  await cup.openIn(ana.browser, cup.key);
  await cup.playOut();
  expect((await ana.next()).link).toContain(cup.path);
});

test("an arena's unfinished games get the computer's verdicts, which one press accepts", async () => {
  const cup = await Cup.open("ABCD", { format: "arena", minutes: 10 });
  for (const key of Object.values(cup.keys)) await cup.call("GET", "", key);
  await cup.call("POST", "/start", cup.key);
  const [{ matchId, red, black }] = await cup.going();
  for (const [ply, move] of [
    "11-15",
    "22-18",
    "15x22",
    "25x18",
    "10-15",
    "18x11",
    "8x15",
    "24-19",
    "15x24",
    "28x19",
    "12-16",
    "19x12",
  ].entries())
    expect((await api.post(matchId, cup.keyOf(ply % 2 ? black : red), "/moves", { move })).status).toBe(200);
  pass(10 * MINUTE);
  const organiser = await organiserOf(cup);
  await organiser.submit(await organiser.click(await organiser.get(cup.path), "#settle"));
  const { status, games } = await cup.read();
  expect([status, games.map(({ result }) => result)]).toEqual([
    "over",
    [
      { winner: "black", reason: "ruling" },
      { winner: null, reason: "ruling" },
    ],
  ]);
});

test.each(["round-robin", "swiss"])(
  "the PDN of a %s adds up to its table, and the CSV marks who left",
  async (format) => {
    const cup = await Cup.started("ABCDE", { format, atOnce: 1, daysPerMove: 2, opening: "eleven-man" });
    await cup.call("DELETE", `/entrants/${(await cup.going())[0].red}`, cup.key);
    await rule(cup, (await cup.going())[0].matchId, null);
    await cup.playOut();
    const { html: pdn } = await new Browser().get(`${cup.path}/games.pdn`);
    const { games } = (await api.call<{ games: { tags; result }[] }>("POST", "/pdn", { body: pdn })).body;
    const points = {};
    for (const { tags, result } of games) {
      const first = { "1-0": 2, "0-1": 0, "1/2-1/2": 1 }[result];
      points[tags.Black] = (points[tags.Black] ?? 0) + first;
      points[tags.White] = (points[tags.White] ?? 0) + 2 - first;
    }
    for (const { name, points: expected } of (await cup.read()).entrants) expect(points[name]).toBe(expected);
    expect(new Set(games.map(({ tags }) => tags.Termination))).toEqual(
      new Set(["normal", "forfeit", "adjudication", format === "swiss" ? "bye" : "walkover"]),
    );
    expect(games[0].tags).toMatchObject({ TimeControl: "1/172800", Opening: "Eleven-man ballot" });
    const { html: csv } = await new Browser().get(`${cup.path}/table.csv?lang=es`);
    expect([csv.includes('"Nombre";"Puntos"'), csv.match(/;"sí"\r/g)]).toEqual([true, [';"sí"\r']]);
  },
);
