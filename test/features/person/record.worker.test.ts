import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { GAMES_A_PAGE } from "../../../src/features/person/domain/record.ts";
import { settled } from "../../support/background.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { evict, ring } from "../../support/inside.ts";
import { atRandom, withOutages } from "../../support/outages.ts";
import {
  friends,
  linkOf,
  matchBetween,
  mergeInto,
  objectAt,
  personAt,
  playerOf,
  secondDevice,
  storedIn,
} from "../../support/people.ts";
import { Tab } from "../../support/tab.ts";
import { TEXTS } from "../../support/texts.ts";

holdClock();

const { record: words, site } = TEXTS.en;

async function rowsOn(browser: Browser, path: string, list: string): Promise<string[]> {
  await settled();
  return (await (await browser.get(path)).all(`${list} a.item`)).map(({ text }) => text.replace(/\s+/g, " "));
}

async function finish(
  red: Browser,
  black: Browser,
  loser: Browser | null,
  moves: string[] = [],
): Promise<string> {
  pass(MINUTE);
  const path = await matchBetween(red, black, moves);
  if (loser) await loser.confirm(`${path}/resign`);
  else for (const each of [red, black]) await each.confirm(`${path}/draw`);
  return path;
}

/** The calls to objects that some work makes, whoever makes them. */
async function callsDuring(work: () => Promise<unknown>): Promise<number> {
  let calls = 0;
  await settled();
  await withOutages(
    () => void calls++ ?? null,
    async () => {
      await work();
      await settled();
    },
  );
  return calls;
}

describe("the record", () => {
  test("has each game, my totals, and my score against each person and level, across all our matches", async () => {
    const [ana, bea] = await friends();
    await finish(bea, ana, ana, ["11-15", "23-18"]);
    await finish(ana, bea, null);
    await finish(ana, bea, bea);
    pass(MINUTE);
    await ana.confirm(`${(await ana.post("/m", { opponent: "computer", level: "3" })).path}/resign`);
    pass(MINUTE);
    await ana.confirm(
      `${(await ana.post("/m", { opponent: "computer", level: "3", fen: "B:WK30:BK1,K2" })).path}/resign`,
    );
    await ana.confirm(`${(await ana.host()).path}/cancel`);

    expect(await rowsOn(ana, "/games", "#opponents")).toEqual([
      "Computer, level 3 You trail 0–1",
      "Bea You lead 2–1, 1 drawn",
    ]);
    expect(await rowsOn(ana, "/games", "#results")).toEqual([
      "Lost Computer, level 3 Set position · 1 Jan",
      "Lost Computer, level 3 1 Jan",
      "Won Bea 1 Jan",
      "Drawn Bea 1 Jan",
      "Lost Bea Cross · 1 Jan",
      "Won Bea 1 Jan",
    ]);
    expect(await (await ana.get("/games")).text("#totals")).toBe(words.totals({ won: 2, lost: 2, drawn: 1 }));
    expect(await rowsOn(bea, "/", "#people")).toEqual(["Ana You trail 1–2, 1 drawn"]);
    expect(await rowsOn(bea, "/", "#results")).toHaveLength(3);
  });

  test("is narrowed to one opponent, and downloaded, by an address that opens nothing of theirs", async () => {
    const [ana, bea, first] = await friends();
    await finish(ana, new Browser(), ana);
    await matchBetween(ana, bea);
    await settled();

    const all = await ana.get("/games");
    const narrowed = await ana.click(all, "#opponents li:nth-child(2) a");
    expect([await narrowed.text("h1"), (await narrowed.all("#results li")).length]).toEqual([
      words.against("Bea"),
      1,
    ]);
    expect(all.html + narrowed.html).not.toContain(playerOf(bea));
    const sites = async (page) => (await ana.click(page, "#download")).html.match(/\/m\/\w+/g);
    expect([await sites(narrowed), (await sites(all)).length]).toEqual([[first], 2]);
    expect(await (await new Browser().get(narrowed.path)).text("main p")).toBe(words.none);
  });

  test("comes in pages, each for the same two calls at most", async () => {
    const ana = new Browser();
    await ana.get("/");
    for (let game = 0; game <= GAMES_A_PAGE; game++) {
      pass(MINUTE);
      await ana.post(`${(await ana.post("/m", { opponent: "self" })).path}/resign`, {
        side: "red",
        seen: "1",
      });
    }
    await settled();
    const second = await ana.click(await ana.get("/games"), 'a[rel="next"]');
    expect([(await second.all("#results li")).length, await second.all('a[rel="next"]')]).toEqual([1, []]);
    expect(await callsDuring(() => ana.get("/games"))).toBe(1);
    pass(4 * DAY);
    expect(await callsDuring(() => ana.get("/games"))).toBe(2);
  });

  test.each([
    ["everywhere", (bea) => bea.post("/erase")],
    ["in each match", (bea, paths) => Promise.all(paths.map((path) => bea.confirm(`${path}/erase`)))],
  ])("drops a name that its owner erases %s, even if the first calls are lost", async (_, erase) => {
    const [ana, bea, finished] = await friends();
    const paths = [finished, await matchBetween(ana, bea)];
    await ana.get("/");
    // So many moves that Ana's list is no longer told of them.
    for (const [ply, move] of ["11-15", "24-20", "8-11", "28-24"].entries())
      await [ana, bea][ply % 2].post(`${paths[1]}/moves`, { move, version: String(ply) });
    await settled();
    expect(await storedIn(personAt(ana))).toContain("Bea");

    await withOutages(
      ({ method }) => (method === "notify" ? "before" : null),
      async () => {
        await erase(bea, paths);
        await settled();
      },
    );
    pass(HOUR);
    for (const path of paths) await ring(objectAt(path));
    expect(await storedIn(personAt(ana))).not.toContain("Bea");
    expect(await rowsOn(ana, "/games", "#opponents")).toEqual([`${site.nameless} You lead 1–0`]);
  });

  test("keeps one score against someone who signs out, merges, or comes on another device", async () => {
    const [ana, bea] = await friends();
    await bea.confirm("/sign-out");
    await finish(ana, await secondDevice(bea), ana);
    const [, laptop] = await friends(ana);
    await mergeInto(await linkOf(bea), laptop);
    await ana.confirm("/sign-out");
    expect(await rowsOn(ana, "/games", "#opponents")).toEqual(["Bea You lead 2–1"]);
    expect(await rowsOn(laptop, "/games", "#opponents")).toEqual(["Ana You trail 1–2"]);
  });

  test("loses a game whose seat is taken away", async () => {
    const [ana, , path] = await friends();
    const other = new Browser();
    await other.confirm(await (await ana.get(path)).attribute("#personal-link", "value"));
    expect(await rowsOn(other, "/games", "#results")).toHaveLength(1);
    await ana.confirm(`${path}/void`);
    await settled();
    expect(await storedIn(personAt(other))).not.toContain("Bea");
    expect(await rowsOn(other, "/games", "#results")).toEqual([]);
  });

  test("has a tournament's games", async () => {
    const cup = await Cup.started("AB");
    const browser = new Browser();
    await cup.openIn(browser, cup.keys.A);
    await cup.playOut();
    expect(await rowsOn(browser, "/games", "#results")).toContain("Won B Winter cup · 1 Jan");
  });
});

describe("a slow turn", () => {
  const LINE = ["11-15", "24-20", "8-11", "28-24", "4-8", "23-19", "15-18", "22x15", "11x18", "26-22"];

  /** What each of Ana's turns costs, with Bea's replies left out. The socket is one request more. */
  async function turnsOf(
    ana: Browser,
    path: string,
    bea: Browser,
    arrive: () => Promise<unknown>,
  ): Promise<number[]> {
    const costs = [];
    for (let ply = 0; ply < LINE.length; ply += 2) {
      const turn = async () => {
        await arrive();
        await ana.get(path);
        await ana.post(`${path}/moves`, { move: LINE[ply], version: String(ply) }, { "HX-Request": "true" });
      };
      costs.push(await callsDuring(turn));
      await bea.post(`${path}/moves`, { move: LINE[ply + 1], version: String(ply + 1) });
    }
    return costs;
  }

  test("from an alert is three calls, once the list has been left alone", async () => {
    const [ana, bea] = [new Browser(), new Browser()];
    const path = await matchBetween(ana, bea);
    await ana.get("/");
    expect(await turnsOf(ana, path, bea, async () => {})).toEqual([4, 4, 3, 3, 3]);
  });

  test("from the home page is five calls, however many matches wait", async () => {
    const [ana, bea] = [new Browser(), new Browser()];
    const path = await matchBetween(ana, bea);
    for (let more = 0; more < 6; more++) await matchBetween(ana, bea, more % 2 ? ["11-15"] : []);
    await ana.get("/");
    expect(await turnsOf(ana, path, bea, () => ana.get("/"))).toEqual([5, 5, 5, 5, 5]);
  });

  test("is one call while both are looking", async () => {
    const [ana, bea] = [new Browser(), new Browser()];
    const path = await matchBetween(ana, bea);
    for (const each of [ana, bea]) await Promise.all([each.get("/"), Tab.open(each, `${path}/socket`)]);
    expect(await turnsOf(ana, path, bea, async () => {})).toEqual([4, 2, 2, 2, 2]);
    expect(await rowsOn(ana, "/", "#your-turn")).toHaveLength(1);
  });
});

test("a list agrees with its matches on every device, through lost calls and evictions", async () => {
  const chance = chanceFrom(7);
  const people = [new Browser(), new Browser()];
  const paths = [];
  for (let count = 0; count < 3; count++) paths.push(await matchBetween(people[0], people[1]));
  const devices = [...people, await secondDevice(people[0]), await secondDevice(people[1])];
  const unlucky = atRandom(chanceFrom(7, 1), 0.3);
  const outage = ({ method }) => (method === "notify" ? unlucky() : null);
  const failures = new Set();

  for (let step = 0; step < 70; step++) {
    const path = pick(paths, chance);
    const { turn, version, legalMoves, eventCount } = await api.read(path.slice(3));
    const mover = devices[Number(turn === "black") + pick([0, 2], chance)];
    const [action, fields] = pick(
      [
        ...Array(3).fill(["moves", { move: pick(legalMoves, chance) }]),
        ["offers/takeback"],
        ["messages", { message: "Hola" }],
      ],
      chance,
    );
    const form = { ...fields, version: String(version), seen: String(eventCount) };
    // A list that is read while the change is on its way may show either.
    const act = () =>
      Promise.all([
        mover.post(`${path}/${action}`, form),
        chance() < 0.3 && pick(devices, chance).get("/"),
      ]).then(settled);
    for (const failure of await withOutages(outage, act)) failures.add(failure);
    await evict(pick([objectAt(path), ...people.map(personAt)], chance));
    pass(MINUTE);
    await ring(objectAt(path));
    if (chance() < 0.4) continue;

    const reader = pick(devices, chance);
    const listed = await (await reader.get("/")).all("#your-turn a");
    const titles = await Promise.all(paths.map(async (each) => (await reader.get(each)).text("title")));
    expect(listed.map(({ attributes }) => attributes.href).sort(), `Step ${step}`).toEqual(
      paths.filter((_, at) => titles[at].startsWith("●")).sort(),
    );
  }
  expect([...failures].sort()).toEqual(["PLAYER.notify after", "PLAYER.notify before"]);
});
