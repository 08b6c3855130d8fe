import { runInDurableObject } from "cloudflare:test";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { HOUR, MINUTE } from "../../src/base/duration.ts";
import { EVENT_TYPES } from "../../src/features/match/domain/events.ts";
import { directoryOf } from "../../src/features/operator/client.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import FORMAT_1 from "../fixtures/format-1.json";
import FORMAT_2 from "../fixtures/format-2.json";
import FORMAT_3 from "../fixtures/format-3.json";
import PLAYER_2 from "../fixtures/player-2.json";
import SEASON_STUDY_MAILBOX_2 from "../fixtures/season-study-mailbox-2.json";
import STUDY_1 from "../fixtures/study-1.json";
import TOURNAMENT_1 from "../fixtures/tournament-1.json";
import { api, Browser } from "../support/client.ts";
import { holdClock, pass, START } from "../support/clock.ts";
import { Cup } from "../support/cup.ts";
import type { Frozen } from "../support/frozen.ts";
import { thaw } from "../support/frozen.ts";
import { bindings, evict, query, ring } from "../support/inside.ts";
import { follow, Reader, turnEmailOn } from "../support/mail.ts";
import { relay } from "../support/nodemailer.ts";
import { holdingsOf } from "../support/people.ts";

// A fixture holds the rows of real objects, and is never edited: every later release must open it.

const OBJECTS = FORMAT_1 as unknown as readonly Frozen[];
const FIRST = "fw5c6ycugsoyxwec4ifwe2ih";
const REMATCH = "nqso3kc5lrlaizi4x5nusbcj";
const ANA_KEY = "st2t5dlnipo3hv5udtltmio2";
const BEN_KEY = "gcjchy3ufpt5prmufzfaalvs";
const ANA_PLAYER = "5kvqnz35244poddt6kwkup5w";
const PUSH_KEY = "BFpDgVhlGMzBf9VJaVvjA6597YwxnMFwmbFOFSHjkOa8hf-4sNF_a7WOLnwdPvc3MrUPe5ptSh_GLU75VEeZ28A";

/** Stands in for every push service, for as long as the file runs. */
const service = vi.fn(async (_url: string, _init: RequestInit) => new Response(null, { status: 201 }));
vi.stubGlobal("fetch", service);

function frozen(name: string): Frozen {
  const object = OBJECTS.find((each) => each.name === name);
  if (!object) throw new Error(`The fixture has no ${name}`);
  return object;
}

function anasBrowser(): Browser {
  const browser = new Browser();
  browser.cookies.set("damas", "anaanaanaanaanaanaanaana");
  return browser;
}

holdClock();
beforeAll(() => Promise.all(OBJECTS.map(thaw)).then(() => {}));
beforeEach(() => pass(41 * HOUR));

test("every type of event is frozen in some fixture", () => {
  const fixtures = import.meta.glob<Frozen[]>("../fixtures/format-*.json", {
    eager: true,
    import: "default",
  });
  const types = Object.values(fixtures)
    .flat()
    .flatMap(({ binding, tables }) => (binding === "MATCH" && tables.log ? tables.log.rows : []))
    .flatMap(([, , events]) => JSON.parse(String(events)).map(({ type }) => type));
  expect(new Set(types)).toEqual(new Set(EVENT_TYPES));
});

describe("format 1", () => {
  test("serves a finished match, with its seats and the message that wasn't erased", async () => {
    expect(await api.read(FIRST, BEN_KEY)).toMatchObject({
      version: 17,
      status: "over",
      fen: "W:W24,27,28,29,30,31,32:B1,2,3,4,5,6,12,21",
      moves: "11-15 22-18 15x22 25x18 10-15 18x11 8x15 23-18 15x22 26x17 9-14 17x10 7x14 21-17 14x21".split(
        " ",
      ),
      players: { red: { name: "Ana" }, black: { name: null } },
      draws: "tournament",
      daysPerMove: 2,
      offers: [],
      deadline: null,
      result: { winner: "red", reason: "resigned" },
      score: { red: 1, black: 0, draws: 0 },
      rematchId: REMATCH,
      you: { side: "black", plans: [] },
      messages: [{ by: "red", ply: 3, at: "2100-01-01T00:05:00.000Z", text: "¡Ojo!" }],
    });
  });

  test("serves its stored review", async () => {
    const review = await anasBrowser().get(`/m/${FIRST}/review`);
    expect(review.status).toBe(200);
    expect(await review.text()).toMatch(/23-18.*29-25.*21-17.*29-25/s);
  });

  test("carries on a rematch, with its clock, offer and plan", async () => {
    const id = randomToken();
    await thaw({ ...frozen(REMATCH), name: id });
    expect(await api.read(id, BEN_KEY)).toMatchObject({
      status: "playing",
      moves: ["9-13"],
      deadline: "2100-01-04T16:29:00.000Z",
      offers: [{ kind: "draw", by: "black" }],
      previousId: FIRST,
      score: { red: 0, black: 1, draws: 0 },
      you: { side: "red", plans: [["22-17", "13x22"]] },
    });
    const { body } = await api.post(id, ANA_KEY, "/moves", { move: "22-17", version: 1 });
    expect(body.moves).toEqual(["9-13", "22-17", "13x22"]);
  });

  test.each([
    [
      "against the computer",
      "224mlfejryqjx6a3a7hwdc4j",
      { opponent: "computer", level: 2, opening: "three-move", moves: ["11-15", "24-20", "15-18", "23x14"] },
    ],
    [
      "on one device",
      "ibguvz3u74aa56ouzljrduox",
      {
        opponent: "self",
        startFen: "B:W14:BK1",
        fen: "W:W:BK15",
        result: { winner: "red", reason: "captured" },
      },
    ],
    [
      "with a free seat",
      "xkwkgiabo5ggyjwcloc4vscd",
      { status: "waiting", players: { red: null, black: { name: "Cy" } } },
    ],
  ])("serves a match %s", async (_, id, served) => {
    expect(await api.read(id)).toMatchObject(served);
  });

  test("has its finished games in the record", async () => {
    const record = await anasBrowser().get("/games");
    expect([await record.attribute("#results a", "href"), await record.text("#opponents b")]).toEqual([
      `/m/${FIRST}`,
      "No name",
    ]);
  });

  test("knows a browser by its cookie, and lists its matches", async () => {
    expect(await holdingsOf(ANA_PLAYER)).toEqual([
      { kind: "match", id: REMATCH, addedAt: 4102590480000, endedAt: null, label: null },
      { kind: "match", id: FIRST, addedAt: 4102444800000, endedAt: 4102590360000, label: null },
    ]);
    const ana = anasBrowser();
    expect((await ana.get("/next")).path).toBe(`/m/${REMATCH}`);
    expect((await ana.get(`/m/${FIRST}`)).html).toContain("¡Ojo!");
  });

  test("opens a stored series through the personal link of either match", async () => {
    const [first, second] = [new Browser(), new Browser()];
    await first.sit(FIRST, BEN_KEY);
    await second.sit(REMATCH, BEN_KEY);
    expect((await first.get(`/m/${REMATCH}`)).html).toContain(BEN_KEY);
    expect((await second.get(`/m/${FIRST}`)).html).toContain("¡Ojo!");
  });

  test("is migrated once, when the match wakes", async () => {
    const stub = await thaw({ ...frozen(FIRST), name: randomToken() });
    expect(await query(stub, "SELECT version FROM format")).toEqual([{ version: 1 }]);
    for (const _ of ["first wake", "second wake"]) {
      await ring(stub);
      await evict(stub);
      expect(await query(stub, "SELECT version, relays FROM format, seats")).toEqual([
        { version: 3, relays: "[]" },
      ]);
    }
  });

  test("sends the push that was waiting, signed with the same key", async () => {
    await ring(bindings.PLAYER.getByName(ANA_PLAYER));
    const sent = service.mock.calls.map(([url, { headers }]) => [
      url,

      new Headers(headers).get("Authorization")?.split("k=").at(-1),
    ]);
    expect(sent).toEqual([["https://fcm.googleapis.com/fcm/send/fixture", PUSH_KEY]]);
  });
});

test("format 2 opens a series of three, and finishes a voiding that had reached only two", async () => {
  const objects = FORMAT_2.slice(0, 4) as unknown as readonly Frozen[];
  const [first] = await Promise.all(objects.map(thaw));
  const ids = objects.filter(({ binding }) => binding === "MATCH").map(({ name }) => name);
  const [voided, fresh] = ["itaifwqfbembltcyse5okzgs", "w3qnj35ob3yiqhalsamk5kkt"];
  const sidesOf = (key: string): Promise<unknown[]> =>
    Promise.all(ids.map(async (id) => (await api.call("GET", `/matches/${id}`, { key })).body.you?.side));

  expect(await api.read(ids[1], fresh)).toMatchObject({
    moves: ["11-15"],
    result: { winner: "black", reason: "resigned" },
    score: { red: 0, black: 2, draws: 0 },
    messages: [{ by: "red", text: "Otra, ¿no?" }],
    previousId: ids[0],
    rematchId: ids[2],
  });
  expect(await sidesOf(voided)).toEqual([undefined, undefined, "red"]);
  await ring(first);
  expect(await sidesOf(voided)).toEqual([undefined, undefined, undefined]);
  expect(await sidesOf(fresh)).toEqual(["red", "black", "red"]);

  const eva = new Browser();
  eva.cookies.set("damas", "evaevaevaevaevaevaevaeva");
  // An unread message in the first match has waited longest.
  expect((await eva.get("/next")).path).toBe(`/m/${ids[0]}`);
  expect((await eva.get("/")).html).toContain(`/m/${ids[2]}`);
});

test("a player of format 2 and its mailbox keep their lists, their links and the mail that was waiting", async () => {
  turnEmailOn();
  pass(START + MINUTE - Date.now());
  const objects = PLAYER_2 as unknown as readonly Frozen[];
  const [match, player, mailbox] = await Promise.all(objects.map(thaw));
  const ida = Object.assign(new Reader(), { address: "ida@example.org" });
  ida.browser.cookies.set("damas", "idaidaidaidaidaidaidaida");
  const { html } = await ida.browser.get("/settings");
  expect(html).toContain("Mail goes to ida@example.org.");
  expect(html).toContain("c3fgjjq3e7ekgcx54c3d3oe7");
  expect(
    await query(player, "SELECT kind, id, label FROM holdings WHERE kind <> 'match' ORDER BY kind"),
  ).toEqual([
    { kind: "study", id: "h4motmgaajb5x6buung2uor5", label: "Finales" },
    { kind: "tournament", id: "yvyh3yw5kzevcbrsbh7ausit", label: null },
  ]);

  await ring(player);
  const { subject, stop } = await ida.next();
  expect([subject, stop]).toEqual([
    "Ana jugó 11-15. Te toca.",
    expect.stringContaining("/7532gghpehlvww3bs45ze7ys"),
  ]);
  // The match still owes the message's alert.
  await ring(match);
  expect([await ida.unread(), JSON.stringify(await query(match, "SELECT seats FROM seats"))]).toEqual([
    ["Ana escribió: «Hola»"],
    expect.not.stringContaining("unsent"),
  ]);
  await ida.next();
  await ring(mailbox);
  expect((await follow((await ida.next()).link)).html).toContain(`/m/${objects[0].name}`);
});

test.each([
  [FIRST, "read", [{ credential: { key: null, players: [] }, format: { type: "summary" } }]],
  [FIRST, "alarm", []],
  [ANA_PLAYER, "read", [{ type: "open" }]],
  [ANA_PLAYER, "submit", [{ type: "erase" }]],
  [ANA_PLAYER, "alarm", []],
  ["keys", "keys", []],
])("a later format is refused and left as it is: %s, %s", async (name, method, args) => {
  const stub = await thaw({ ...frozen(name), name: randomToken() });
  await query(stub, "UPDATE format SET version = 99");
  await runInDurableObject(stub, async (object, { storage }) => {
    const changes = (): unknown => storage.sql.exec("SELECT total_changes()").one();
    const before = changes();
    const call = async (): Promise<unknown> => Reflect.get(object, method).apply(object, args);
    await expect(call()).rejects.toThrow("The stored format is 99, and this release reads");
    expect(changes()).toEqual(before);
  });
});

test("format 2 opens a match with a note, and a deadline that a holiday had put off", async () => {
  const id = "encr4pmb3hg5c4ocbx4dzgm6";
  await thaw(FORMAT_2.find(({ name }) => name === id) as unknown as Frozen);
  vi.spyOn(Date, "now").mockReturnValue(Date.parse("2027-01-01"));
  expect(await api.read(id, "5wa6hhihdxbfnzfnwtgctldo")).toMatchObject({
    deadline: "2027-01-06T23:59:58.896Z",
    holidays: { red: "2027-01-03T23:59:59.000Z", black: null },
    you: { note: "Abrir con 11-15" },
  });
});

test("a tournament's format 1 opens, with its matches, and plays on", async () => {
  const [forfeited, going] = ["j4yhksshlyi2upsi36lwtqwg", "ar7kicdkf5lxxsnitvgu7kw3"];
  const matches = FORMAT_2.filter(({ name }) => name === forfeited || name === going);
  await Promise.all(([...TOURNAMENT_1, ...matches] as unknown as Frozen[]).map(thaw));
  const cup = new Cup(TOURNAMENT_1[0].name, "pe2fg6sjszvwdbhbvbs6azvd");
  expect(await api.read(forfeited, "ir6btk74ca3grlwel5wshdjw")).toMatchObject({
    result: { winner: "red", reason: "forfeit" },
    messages: [],
  });
  expect((await new Browser().get(`${cup.path}/games.pdn`)).html).toContain("1. 11-15");
  await api.post(going, "hamseveewsepd3xrkzjhadbe", "/resign");
  expect([await cup.table(), (await cup.going()).length]).toEqual([
    ["1 Luis 4", "2 Ana 2", "2 Ben 2", "4 Eva 0"],
    1,
  ]);
});

test("a study of format 1 has its games, its notes, its owner and its last deletion", async () => {
  const [, quota] = await Promise.all((STUDY_1 as unknown as Frozen[]).map(thaw));
  const browser = anasBrowser();
  const path = "/s/jj7djuzevwksrvph6btbnxcw";
  const list = await browser.get(`${path}?q=pena`);
  expect([await list.text(".entries a"), await list.text(".warnings")]).toEqual([
    "Peña vs. Bo",
    expect.stringContaining("Club night"),
  ]);
  expect(await (await browser.get(`${path}/3`)).notice()).toContain("9-13");
  await browser.post(`${path}/1/edit`, { edit: "undo", revision: "1" });
  const pdn = (await browser.get(`${path}/games.pdn`)).html.replaceAll("\n", " ");
  expect(pdn).toContain("{Start} 1. 11-15! {Best} 1... 23-19 (1... {Or} 22-18 2. 15x22) 2. 8-11 22-17 *");
  expect(pdn).toContain('[FEN "W:W19,23,28,32:B5,9,11,20"]  1... 28-24 2. 20x27 *');
  await browser.post("/import", { text: "1. 11-15" });
  expect(await query(quota, "SELECT bytes FROM studies")).toEqual([{ bytes: 32_768 }, { bytes: 32_768 }]);
});

test("format 3 keeps a record, an invitation with a head start, and whose invitations are refused", async () => {
  await Promise.all((FORMAT_3 as unknown as Frozen[]).map(thaw));
  const [ana, bea] = ["ana3", "bea3"].map((secret) => {
    const browser = new Browser();
    browser.cookies.set("damas", secret.repeat(6));
    return browser;
  });
  const home = await bea.get("/");
  expect(await home.text("#people .aside")).toBe("You trail 0–1");
  expect(await (await bea.click(home, "#your-turn a")).text("#unusual")).toBe(
    "You have a head start of 1 man.",
  );
  expect(
    await (await ana.click(await ana.get("/games"), "#opponents a")).forms('form[action$="/unblock"]'),
  ).toHaveLength(1);
});

test("format 2 keeps a season with its ruling and bye, a study with its index and a deletion, and an address", async () => {
  turnEmailOn();
  const objects = SEASON_STUDY_MAILBOX_2 as unknown as Frozen[];
  for (const object of objects) await thaw(object);
  const named = (wanted: string) =>
    objects.filter(({ binding }) => binding === wanted).map(({ name }) => name);
  const [[first, next], [study], eva] = [named("TOURNAMENT"), named("STUDY"), new Reader()];
  expect(await new Cup(first, "").read()).toMatchObject({
    format: "swiss",
    season: [first, next],
    games: [{ ruled: true }],
    entrants: [{ byes: 1, points: 2 }, { points: 1 }, { points: 1 }],
  });
  expect((await api.call("GET", `/studies/${study}/explorer?moves=11-15`)).body).toMatchObject({
    moves: [{ move: "23-19", red: 1 }],
  });

  eva.browser.cookies.set("damas", "eva4".repeat(6));
  const restored = await eva.browser.submit(await eva.browser.get(`/s/${study}/1?mode=edit`), "[id^=undo]");
  expect([
    await restored.text("#moves"),
    await (await eva.browser.get("/")).attribute("#learn a", "href"),
  ]).toEqual([expect.stringContaining("8-11 Cut"), "/learn/step"]);
  await new Browser().post("/recover", { email: "eva@example.org" });
  await vi.waitFor(() =>
    expect(relay.sent.map(({ to }) => JSON.stringify(to)).join()).toContain("eva@example.org"),
  );
  expect((await directoryOf(bindings).overview()).counts).toContainEqual({ kind: "Tournament", count: 2 });
});
