import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { API_ROOT } from "../../../src/app/api.ts";
import { app } from "../../../src/app/routes.tsx";
import { MatchJson, SeatJson } from "../../../src/features/match/views/json.ts";
import { type GameJson, GamesJson } from "../../../src/features/study/views/json.ts";
import { ProblemJson } from "../../../src/web/problem.ts";
import { Api, api, Browser, idOf, type Reply, type Seated } from "../../support/client.ts";
import { TEXTS } from "../../support/texts.ts";

const START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
const UNKNOWN = "a".repeat(24);

function outcome({ status, body }: Reply<unknown>): string {
  return `${status} ${body.code ?? "ok"}`;
}

/** Parsing drops what a schema doesn't name, so an undescribed field fails too. */
function expectDescribed(schema: v.GenericSchema, body: unknown): void {
  expect(v.parse(schema, body)).toEqual(body);
}

describe("creating a match", () => {
  test("with no body, the host is Red and waits for a friend", async () => {
    const { status, headers, body } = await api.call<Seated>("POST", "/matches");
    const { id } = body.match;
    expect(status).toBe(201);
    expect(headers.get("Location")).toBe(`/api/v1/matches/${id}`);
    expect(headers.get("Content-Type")).toBe("application/json");
    expect(headers.has("Set-Cookie")).toBe(false);
    expect(body).toEqual({
      side: "red",
      key: expect.stringMatching(/^[a-z2-7]{24}$/),
      match: {
        eventCount: 1,
        createdAt: expect.any(String),
        moveTimes: [],
        holidays: { red: null, black: null },
        id: expect.stringMatching(/^[a-z2-7]{24}$/),
        url: `https://damas.test/m/${id}`,
        version: 0,
        status: "waiting",
        turn: "red",
        fen: START,
        startFen: START,
        moves: [],
        legalMoves: ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"],
        players: { red: { name: null }, black: null },
        opponent: "friend",
        level: null,
        draws: "agreement",
        daysPerMove: null,
        opening: "standard",
        offers: [],
        deadline: null,
        result: null,
        score: { red: 0, black: 0, draws: 0 },
        previousId: null,
        tournamentId: null,
        rematchId: null,
        you: { side: "red", plans: [], note: null },
        messages: [],
      },
    });
    expectDescribed(SeatJson, body);
  });

  test("every option is taken", async () => {
    const options = { side: "black", name: " Ana\n María ", draws: "tournament", daysPerMove: 14 };
    const { side, match } = await api.create({ ...options, opening: "three-move" });
    expect(side).toBe("black");
    expect(match).toMatchObject({
      players: { red: null, black: { name: "Ana María" } },
      draws: "tournament",
      daysPerMove: 14,
      opening: "three-move",
      turn: "black",
      deadline: null,
    });
    expect(match.moves).toHaveLength(3);
  });

  test("null stands for a field that is left out", async () => {
    const fields = ["side", "name", "fen", "moves", "draws", "opponent", "level", "daysPerMove", "opening"];
    const { match } = await api.create(Object.fromEntries(fields.map((field) => [field, null])));
    expect(match).toMatchObject({ fen: START, opponent: "friend", you: { side: "red" } });
  });

  test("a random side is the one that the key holds", async () => {
    const { side, key, match } = await api.create({ side: "random" });
    expect(["red", "black"]).toContain(side);
    expect((await api.read(match.id, key)).you?.side).toBe(side);
  });

  test("it starts from a FEN and moves, which are written out in full", async () => {
    const { match } = await api.create({ fen: "W:W32,K10:B6,7,1-2", moves: ["10x3"] });
    expect(match).toMatchObject({ startFen: "W:WK10,32:B1,2,6,7", moves: ["10x3"], turn: "red" });
    expect((await api.create({ moves: ["1115", "22 18", "15X22"] })).match.moves).toEqual([
      "11-15",
      "22-18",
      "15x22",
    ]);
  });

  test("a start that is already won is over", async () => {
    const { match } = await api.create({ fen: "B:W18:B15", moves: ["15x22"] });
    expect(match).toMatchObject({ status: "over", legalMoves: [] });
    expect(match.result).toEqual({ winner: "red", reason: "captured" });
  });

  test.each([
    [{ side: "white" }, "400 invalid_request", "side"],
    [{ level: 6 }, "400 invalid_request", "level"],
    [{ level: "2" }, "400 invalid_request", "level"],
    [{ daysPerMove: 0 }, "400 invalid_request", "daysPerMove"],
    [{ daysPerMove: 15 }, "400 invalid_request", "daysPerMove"],
    [{ daysPerMove: 1.5 }, "400 invalid_request", "daysPerMove"],
    [{ moves: "11-15" }, "400 invalid_request", "moves"],
    [{ name: "n".repeat(41) }, "400 invalid_request", "40"],
    [{ opening: "three-move", moves: ["11-15"] }, "400 invalid_request", "drawn by lot"],
    ["{", "400 invalid_request", "JSON"],
    ["[]", "400 invalid_request", "JSON"],
    ["null", "400 invalid_request", "JSON"],
    [{ fen: "checkers" }, "422 invalid_fen", "FEN"],
    [{ fen: "B:W33:B1" }, "422 invalid_fen", "33"],
    [{ fen: "B:W14:B14" }, "422 invalid_fen", "14"],
    [{ fen: "B:W20:B1-13" }, "422 invalid_fen", "twelve"],
    [{ fen: "B:W20:B30" }, "422 invalid_fen", "30"],
    [{ moves: ["11-15", "11-16"] }, "422 illegal_move", "11-16"],
    [{ moves: ["11-15", "22-18", "9-13"] }, "422 must_jump", "15"],
  ])("%j is refused with %s", async (body, expected, cause) => {
    const reply = await api.call("POST", "/matches", { body });
    expect(outcome(reply)).toBe(expected);
    expect(reply.body.detail).toContain(cause);
  });
});

describe("joining", () => {
  test("the friend takes the free seat, and a third is turned away", async () => {
    const { match } = await api.create({ name: "Ana", daysPerMove: 1 });
    const reply = await api.call<Seated>("POST", `/matches/${match.id}/seats`, { body: { name: "Bea" } });
    expect(reply.status).toBe(201);
    expect(reply.body).toMatchObject({
      side: "black",
      match: { status: "playing", players: { red: { name: "Ana" }, black: { name: "Bea" } } },
    });
    expectDescribed(SeatJson, reply.body);
    expect(outcome(await api.call("POST", `/matches/${match.id}/seats`))).toBe("409 seat_taken");
  });

  test("a retry with the client's own key gets the same seat", async () => {
    const { id } = (await api.create()).match;
    const key = "0b1f6c0e-7d5a-4c1e-9a57-2f1e0c9d8b7a";
    const first = await api.join(id, { key, name: "Bea" });
    expect(first).toMatchObject({ side: "black", key });
    expect(await api.join(id, { key, name: "Bea" })).toEqual(first);
    const other = await api.call("POST", `/matches/${id}/seats`, { body: { key: `${key}0` } });
    expect(outcome(other)).toBe("409 seat_taken");
  });

  test.each(["short", "a key with spaces in it", "k".repeat(129)])("the key %j is refused", async (key) => {
    const { id } = (await api.create()).match;
    expect(outcome(await api.call("POST", `/matches/${id}/seats`, { body: { key } }))).toBe(
      "400 invalid_request",
    );
  });

  test.each(["self", "computer"])("a match against %s has no free seat", async (opponent) => {
    const { match } = await api.create({ opponent });
    expect(match.status).toBe("playing");
    expect(outcome(await api.call("POST", `/matches/${match.id}/seats`))).toBe("409 seat_taken");
  });
});

describe("reading", () => {
  test("a watcher sees no key, plan or message", async () => {
    const table = await api.table();
    await api.post(table.id, table.red, "/messages", { message: "hola" });
    const body = { version: 0, lines: [["11-15", "22-18"]] };
    await api.call("PUT", `/matches/${table.id}/plans`, { key: table.black, body });
    const watched = await api.read(table.id);
    expect(watched).toMatchObject({ you: null, messages: null });
    expect(JSON.stringify(watched)).not.toMatch(new RegExp(`${table.red}|${table.black}|hola|22-18`));
    const held = await api.read(table.id, table.black);
    expect(held.you).toEqual({ side: "black", plans: [["11-15", "22-18"]], note: null });
    expect(held.messages).toMatchObject([{ by: "red", ply: 0, text: "hola" }]);
    expectDescribed(MatchJson, watched);
    expectDescribed(MatchJson, held);
  });

  test("the ETag covers the whole answer, and not just the board", async () => {
    const table = await api.table();
    const path = `/matches/${table.id}`;
    const tag = (await api.call("GET", path)).headers.get("ETag") ?? "";
    const again = (match: string, key?: string): Promise<Reply<unknown>> =>
      api.call("GET", path, { key, headers: { "If-None-Match": match } });
    const unchanged = await again(tag);
    expect([unchanged.status, unchanged.headers.get("ETag")]).toEqual([304, tag]);
    expect((await again(`"other", W/${tag}`)).status).toBe(304);
    expect((await again(tag, table.red)).status).toBe(200);
    await api.post(table.id, table.red, "/offers/draw");
    expect((await again(tag)).status).toBe(200);
  });

  test("cookies hold no seat here", async () => {
    const browser = new Browser();
    const id = idOf(await browser.host());
    expect(await (await browser.fetch(`/api/v1/matches/${id}`)).json()).toMatchObject({ you: null });
    expect((await browser.fetch(`/api/v1/matches/${id}/cancel`, { method: "POST" })).status).toBe(401);
  });

  test.each([`/matches/${UNKNOWN}`, "/matches/short", "/matches", "/nothing", ""])(
    "%j is not found",
    async (path) => {
      expect(outcome(await api.call("GET", path))).toBe("404 not_found");
    },
  );
});

describe("moving", () => {
  test("the host may move before anyone joins", async () => {
    const { match, key } = await api.create();
    const { status, body } = await api.post(match.id, key, "/moves", { move: "11-15" });
    expect(status).toBe(200);
    expect(body).toMatchObject({
      version: 1,
      status: "waiting",
      turn: "black",
      fen: "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15",
      moves: ["11-15"],
      legalMoves: ["21-17", "22-17", "22-18", "23-18", "23-19", "24-19", "24-20"],
    });
  });

  test("the same move sent again changes nothing, and another on that version is stale", async () => {
    const { id, red } = await api.table();
    const first = await api.post(id, red, "/moves", { move: "11-15", version: 0 });
    expect((await api.post(id, red, "/moves", { move: "11-15", version: 0 })).body).toEqual(first.body);
    expect(outcome(await api.post(id, red, "/moves", { move: "9-13", version: 0 }))).toBe(
      "409 stale_version",
    );
    expect(outcome(await api.post(id, red, "/moves", { move: "9-13" }))).toBe("409 not_your_turn");
  });

  test.each([
    [START, "11-18", "422 illegal_move"],
    [START, "castle", "422 illegal_move"],
    ["B:W18,32:B1,15", "1-5", "422 must_jump"],
    ["B:W6,14,32:B2", "2x9", "422 incomplete_jump"],
    ["B:W6,7,14,15:B2", "2x18", "422 ambiguous_move"],
    ["B:W6,14,32:B2", "2x18", "200 ok"],
  ])("from %s, %s gives %s", async (fen, move, expected) => {
    const { id, red } = await api.table({ fen });
    expect(outcome(await api.post(id, red, "/moves", { move }))).toBe(expected);
  });

  test.each([{ move: "11-15" }, { version: 0 }, { move: 1115, version: 0 }, { move: "11-15", version: "0" }])(
    "%j is no move",
    async (body) => {
      const { id, red } = await api.table();
      const reply = await api.call("POST", `/matches/${id}/moves`, { key: red, body });
      expect(outcome(reply)).toBe("400 invalid_request");
    },
  );

  test("the last move ends the match", async () => {
    const table = await api.table({ fen: "B:W29:B18,25" });
    const match = await api.play(table, "18-22");
    expect(match).toMatchObject({ status: "over", result: { winner: "red", reason: "blocked" } });
    expect(outcome(await api.post(table.id, table.black, "/moves", { move: "29-25" }))).toBe(
      "409 match_over",
    );
  });

  test("with self, one key plays both sides", async () => {
    const { match, key } = await api.create({ opponent: "self" });
    const played = await api.play({ id: match.id, red: key, black: key }, "11-15", "22-18", "15x22");
    expect(played).toMatchObject({ moves: ["11-15", "22-18", "15x22"], you: { side: "black" } });
  });

  test("the answer holds the computer's reply, and its first move", async () => {
    const { match, key } = await api.create({ opponent: "computer" });
    const { body } = await api.post(match.id, key, "/moves", { move: "11-15" });
    expect([body.level, body.moves.length, body.turn]).toEqual([1, 2, "red"]);
    const asBlack = (await api.create({ opponent: "computer", level: 2, side: "black" })).match;
    expect([asBlack.level, asBlack.moves.length, asBlack.turn]).toEqual([2, 1, "black"]);
  });

  test("the answer holds a planned reply", async () => {
    const table = await api.table({ moves: ["11-15"] });
    const { version } = await api.read(table.id);
    const plan = (lines: unknown): Promise<Reply<unknown>> =>
      api.call("PUT", `/matches/${table.id}/plans`, { key: table.red, body: { version, lines } });
    expect(outcome(await plan([["22-18", "9-13"]]))).toBe("422 must_jump");
    expect(outcome(await plan([["22-18"]]))).toBe("400 invalid_request");
    expect(outcome(await plan(Array(21).fill(["22-18", "15x22"])))).toBe("409 limit_reached");
    expect(outcome(await plan([["22-18", "15x22"]]))).toBe("200 ok");
    expect((await api.play(table, "22-18")).moves).toEqual(["11-15", "22-18", "15x22"]);
  });
});

describe("a seat's other requests", () => {
  const ORDERS = [
    ["POST", "/moves"],
    ["POST", "/resign"],
    ["POST", "/cancel"],
    ["POST", "/offers/draw"],
    ["POST", "/offers/draw/accept"],
    ["DELETE", "/offers/draw"],
    ["PUT", "/plans"],
    ["POST", "/messages"],
    ["POST", "/extend"],
    ["POST", "/erase"],
  ];

  test("each needs the key of a seat in that very match", async () => {
    const [{ id }, other] = await Promise.all([api.table(), api.create()]);
    const body = { version: 0, move: "11-15", lines: [], message: "hola" };
    for (const [method = "", path] of ORDERS) {
      const bare = await api.call(method, `/matches/${id}${path}`, { body });
      expect([path, outcome(bare), bare.headers.get("WWW-Authenticate")]).toEqual([
        path,
        "401 no_key",
        "Bearer",
      ]);
      const foreign = await api.call(method, `/matches/${id}${path}`, { body, key: other.key });
      expect([path, outcome(foreign)]).toEqual([path, "403 not_your_seat"]);
    }
    expect(outcome(await api.call("GET", `/matches/${id}`, { key: other.key }))).toBe("403 not_your_seat");
  });

  test("a match is cancelled before the join, and resigned after it", async () => {
    const { match, key } = await api.create();
    expect(outcome(await api.post(match.id, key, "/resign"))).toBe("409 not_possible");
    const cancelled = await api.call("POST", `/matches/${match.id}/cancel`, { key });
    expect(cancelled.body).toMatchObject({ status: "over", result: { winner: null, reason: "cancelled" } });
    expect(outcome(await api.call("POST", `/matches/${match.id}/seats`))).toBe("409 match_over");

    const { id, red } = await api.table();
    expect(outcome(await api.post(id, red, "/cancel"))).toBe("409 not_possible");
    const resigned = await api.call("POST", `/matches/${id}/resign`, { key: red });
    expect(resigned.body.result).toEqual({ winner: "black", reason: "resigned" });
    expectDescribed(MatchJson, resigned.body);
  });

  test("a draw is offered, withdrawn, declined and accepted", async () => {
    const { id, red, black } = await api.table();
    const dismiss = (key: string): Promise<Reply<unknown>> =>
      api.call("DELETE", `/matches/${id}/offers/draw`, { key });
    expect(outcome(await api.post(id, black, "/offers/draw/accept"))).toBe("409 no_offer");
    for (const key of [red, black]) {
      const offered = await api.post(id, red, "/offers/draw");
      expect(offered.body).toMatchObject({ version: 0, offers: [{ kind: "draw", by: "red" }] });
      expect((await dismiss(key)).body).toMatchObject({ offers: [] });
    }
    expect(outcome(await dismiss(red))).toBe("409 no_offer");
    expect(outcome(await api.post(id, red, "/offers/draw", { version: 7 }))).toBe("409 stale_version");
    expect(outcome(await api.post(id, red, "/offers/truce"))).toBe("404 not_found");
    await api.post(id, red, "/offers/draw");
    expect(outcome(await api.post(id, red, "/offers/draw/accept"))).toBe("409 no_offer");
    const { body } = await api.post(id, black, "/offers/draw/accept");
    expect(body.result).toEqual({ winner: null, reason: "agreement" });
  });

  test("a takeback raises the version", async () => {
    const table = await api.table();
    await api.play(table, "11-15", "22-18");
    await api.post(table.id, table.red, "/offers/takeback");
    const { body } = await api.post(table.id, table.black, "/offers/takeback/accept");
    expect(body).toMatchObject({ moves: [], version: 3, offers: [] });
  });

  test("the first match's keys work in its rematch, with the colours swapped", async () => {
    const { id, red, black } = await api.table();
    await api.post(id, red, "/resign");
    await api.post(id, red, "/offers/rematch");
    const { rematchId } = (await api.post(id, black, "/offers/rematch/accept")).body;
    const rematch = await api.read(rematchId ?? "", red);
    expect(rematch).toMatchObject({
      url: `https://damas.test/m/${rematchId}`,
      status: "playing",
      previousId: id,
      score: { red: 1, black: 0, draws: 0 },
      you: { side: "black" },
    });
    expect(outcome(await api.post(rematch.id, black, "/moves", { move: "11-15" }))).toBe("200 ok");
  });

  test("a gift of time puts the deadline off by a day", async () => {
    const { id, black } = await api.table({ daysPerMove: 2 });
    const before = Date.parse((await api.read(id)).deadline ?? "");
    const { body } = await api.post(id, black, "/extend");
    expect(Date.parse(body.deadline ?? "") - before).toBe(86_400_000);
  });

  test("erasing takes one player's name and messages, and leaves the other's", async () => {
    const { id, red, black } = await api.table({ name: "Ana" });
    expect(outcome(await api.post(id, red, "/messages", { message: " \n" }))).toBe("400 invalid_request");
    await api.post(id, red, "/messages", { message: "mine" });
    await api.post(id, black, "/messages", { message: "theirs" });
    const { body } = await api.post(id, red, "/erase");
    expect(body).toMatchObject({ players: { red: { name: null } }, messages: [{ text: "theirs" }] });
  });
});

describe("a refusal", () => {
  test("is problem+json, in English unless Spanish is asked for", async () => {
    const english = await api.call("GET", `/matches/${UNKNOWN}`);
    expect(english.headers.get("Content-Type")).toBe("application/problem+json");
    expect(english.body).toEqual({
      type: "about:blank",
      title: "Not Found",
      status: 404,
      code: "not_found",
      detail: TEXTS.en.faults.no_such_match({ reason: "no_such_match" }),
    });
    expectDescribed(ProblemJson, english.body);

    const spanish = new Api({ headers: { "Accept-Language": "fr, es-MX;q=0.8, en;q=0.5" } });
    const { headers, body } = await spanish.call("GET", `/matches/${UNKNOWN}`);
    expect(headers.get("Content-Language")).toBe("es");
    expect(body.detail).toBe(TEXTS.es.faults.no_such_match({ reason: "no_such_match" }));
    expect((await spanish.call("GET", `/matches/${UNKNOWN}?lang=en`)).body).toEqual(english.body);
  });
});

describe("reading PDN", () => {
  const read = (body: string | Uint8Array, query = ""): Promise<Reply<{ games: GameJson[] }>> =>
    api.call("POST", `/pdn${query}`, { body });

  test("notes are kept, and a guess is told in the reader's language", async () => {
    const [game] = (await read("1. 11-15! (1. 9-13) 23-19 (a)\n\n(a) Sólida.", "?lang=es")).body.games;
    expect(game?.pdn).toContain("1. 11-15! (1. 9-13) 1... 23-19 {Sólida.} *");
    expect(game?.warnings).toEqual([{ line: 3, detail: TEXTS.es.warnings.footnote("Sólida.") }]);
  });

  test("each game comes with its own error", async () => {
    const { status, body } = await read(
      '[Event "One"]\n[Result "1-0"]\n1. 11-15 22-18 2. 15-22 1-0\n\n[Event "Two"]\n1. 11-15 22-18\n2. 9-13 *\n\n[FEN "B:W1:B2"]\n*',
    );
    expect(status).toBe(200);
    expect(body.games).toMatchObject([
      {
        tags: { Event: "One", Result: "1-0" },
        fen: START,
        moves: ["11-15", "22-18", "15x22"],
        result: "1-0",
        error: null,
        pdn: '[Event "One"]\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 22-18 2. 15x22 *\n\n',
        warnings: [],
      },
      {
        tags: { Event: "Two" },
        fen: START,
        moves: ["11-15", "22-18"],
        result: "*",
        error: { line: 7, move: "9-13", detail: expect.stringContaining("15") },
      },
      {
        tags: { FEN: "B:W1:B2" },
        fen: null,
        moves: [],
        result: "*",
        error: expect.objectContaining({ line: 9 }),
      },
    ]);
    expectDescribed(GamesJson, body);
  });

  test("the body is read as bytes, in the file's own encoding", async () => {
    const windows = Uint8Array.from('[Black "Peña"]\r\n1. 11-15 *', (letter) => letter.charCodeAt(0));
    expect((await read(windows)).body.games[0]?.tags).toEqual({ Black: "Peña" });
  });

  test("a game's error is in the language asked for", async () => {
    const { body } = await read('[Event "?"]\n1. 11-15 22-18 2. 14-17 *', "?lang=es");
    expect(body.games[0]?.error?.detail).toBe(
      TEXTS.es.faults.empty_square({ reason: "empty_square", square: 14 }),
    );
  });

  test.each(["", "Dear friend, here is no game.", '[GameType "20"]\n1. 32-28 *'])(
    "%j is invalid",
    async (text) => {
      expect(outcome(await read(text))).toBe("422 invalid_pdn");
    },
  );
});

describe("the API's description", () => {
  interface Operation {
    readonly operationId: string;
    readonly parameters: readonly { name: string }[];
    readonly requestBody?: { content: Record<string, { schema: object }> };
  }
  interface Description {
    readonly paths: Record<string, Record<string, Operation>>;
    readonly components: { schemas: object };
  }
  const description = async (): Promise<Description> =>
    (await api.call<Description>("GET", "/openapi.json")).body;

  test("covers exactly the routes that exist", async () => {
    const routes = app.routes
      .filter(({ method, path }) => method !== "ALL" && path.startsWith(API_ROOT))
      .map(({ method, path }) => `${method} ${path.slice(API_ROOT.length).replace(/:(\w+)/g, "{$1}")}`);
    const described = Object.entries((await description()).paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(described).toHaveLength(new Set(routes).size);
    expect(new Set(described)).toEqual(new Set(routes));
  });

  test("is OpenAPI 3.1, with every name that it uses defined once", async () => {
    const document = await description();
    expect(document).toMatchObject({
      openapi: "3.1.0",
      info: { title: "Damas", version: "1" },
      servers: [{ url: "https://damas.test/api/v1" }],
    });
    const references = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]*)"/g)].map(
      ([, target]) => target,
    );
    const schemas = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
    expect(new Set(references)).toEqual(new Set(schemas));
    const names = new Set<string>();
    for (const [path, operations] of Object.entries(document.paths)) {
      for (const { operationId, parameters } of Object.values(operations)) {
        expect(parameters.filter((each) => each.in === "path").map(({ name }) => `{${name}}`)).toEqual(
          path.match(/\{\w+\}/g) ?? [],
        );
        names.add(operationId);
      }
    }
    expect(names.size).toBe(Object.values(document.paths).flatMap(Object.keys).length);
  });

  test("gives a request's fields with their limits and defaults", async () => {
    const { paths } = await description();
    const schemaOf = (path: string): unknown =>
      paths[path]?.post?.requestBody?.content["application/json"]?.schema;
    expect(schemaOf("/matches/{id}/moves")).toMatchObject({
      properties: { move: { type: "string" }, version: { type: "integer" } },
      required: ["move", "version"],
    });
    expect(schemaOf("/matches")).toMatchObject({
      properties: {
        side: { default: "red", anyOf: [{ enum: ["red", "black", "random"] }, { type: "null" }] },
        daysPerMove: { anyOf: [{ minimum: 1, maximum: 14 }, { type: "null" }] },
      },
      required: [],
    });
  });
});
