import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { app } from "../../src/app/routes.tsx";
import { linkTokenOf } from "../../src/features/person/domain/link.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import { api, Browser, type Send } from "../support/client.ts";
import { Cup } from "../support/cup.ts";

const RUNS_A_ROUTE = 15;

const ROUTES = [
  ...new Set(
    app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`),
  ),
];

const oddText = fc.oneof(
  fc.constantFrom(
    "",
    " ",
    "%",
    "%zz",
    "%00",
    "%ED%A0%80",
    "\0",
    "\r\n",
    "\ud800",
    "..",
    "//",
    "\\",
    "__proto__",
  ),
  fc.constantFrom("-1", "0", "1e9", "1.5", "NaN", "999999999", "99999999999", "٣", "x".repeat(3000)),
  // Cut at an even length, this leaves half a character.
  fc.constant(`a${"🙂".repeat(200)}`),
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.stringMatching(/^[BWK\d:,x. -]{1,24}$/),
);

/** Values that get a field past its first check, so that the odd ones reach further. */
const PLAUSIBLE: Readonly<Record<string, readonly unknown[]>> = {
  version: [0, 0, 0, 1, 2, -1, 1e21],
  move: ["11-15", "22-18", "15x22", "9 13", "1x1"],
  from: ["11", "22", "0", "33x33", "11x15x11"],
  to: [15, 18, 0, 99],
  path: ["11x15", "0x0", "99", "1x10x1"],
  hint: ["11-15", "0-1"],
  ply: [0, 1, 5000],
  page: [0, 2],
  put: [1, 32, 33],
  fen: ["B:W21-32:B1-12", "W:W:B", "B:W5:B", "W:WK1-32:B", "B:W6,14,15:B1", "B:W30:B30"],
  moves: [["11-15"], [], ["11-15", "22-18", "15x22"], [""]],
  line: ["11-15,22-18", "22-18,15x22", "11-15"],
  lines: [[], [[]], [["11-15", "22-18"]]],
  edit: ["add", "remove"],
  side: ["red", "black", "random"],
  opponent: ["friend", "self", "computer"],
  opening: ["three-move"],
  draws: ["tournament"],
  level: [1, 2],
  daysPerMove: [1, 14],
  lesson: ["board", "win"],
  brush: ["red-king"],
  lang: ["es", "en"],
  note: ["linked", "constructor"],
  name: ["Ana"],
  message: ["hola"],
  title: ["Tinsley"],
  key: ["a-key-of-the-client"],
  fresh: ["f".repeat(24)],
  flip: [1],
  confirm: [1],
  confirmed: [1],
  away: [1],
  back: ["/", "/ñ?ñ=\n", "http://["],
  link: ["/m/x", "/link/€"],
  text: ["1. 11-15 *", '[FEN "W:W:B"] *', "((("],
  file: ["1. 11-15"],
  endpoint: ["https://damas.test/"],
  names: ["Eva\nSol", "a,b"],
  loser: ["red", "none"],
  reissues: [0],
  revision: [0, 1],
  by: ["red", "black"],
  count: [0, 1],
  until: ["2100-01-02"],
  comment: ["Best"],
  Result: ["1-0", "*"],
  q: ["11-15"],
  answer: [1],
  email: ["ana@example.org"],
};

const fields = fc.record(
  Object.fromEntries(
    Object.entries(PLAUSIBLE).map(([name, values]) => [
      name,
      fc.oneof(
        { weight: 8, arbitrary: fc.constantFrom(...values) },
        { weight: 2, arbitrary: oddText },
        { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
      ),
    ]),
  ),
  { requiredKeys: [] },
);

/** Null, most of the time, stands for the right value. */
const sometimes = <Value>(odd: fc.Arbitrary<Value>): fc.Arbitrary<Value | null> =>
  fc.oneof({ weight: 7, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: odd });

const headerText = fc.stringMatching(/^[ -~]{0,30}$/);

const requests = fc.record({
  fields,
  /** Only so many fields are kept, or one bad one would nearly always hide the rest. */
  kept: fc.shuffledSubarray(Object.keys(PLAUSIBLE)),
  seat: fc.constantFrom("red", "black"),
  kind: fc.constantFrom("draw", "takeback", "rematch", "toString"),
  param: sometimes(oddText),
  tail: sometimes(oddText),
  method: sometimes(fc.constantFrom("HEAD", "OPTIONS", "PATCH", "DELETE", "PUT", "POST")),
  type: sometimes(
    fc.constantFrom(
      "multipart/form-data",
      "multipart/form-data; boundary=b",
      "application/x-www-form-urlencoded; charset=latin1",
      "application/json",
      "text/plain",
    ),
  ),
  bytes: sometimes(fc.uint8Array({ maxLength: 40 })),
  cookie: sometimes(
    fc.tuple(fc.constantFrom("damas", "damas-lang", "damas-settings", "damas-settings=name"), headerText),
  ),
  header: sometimes(
    fc.tuple(fc.constantFrom("Accept-Language", "Authorization", "If-None-Match", "Origin"), headerText),
  ),
  htmx: fc.boolean(),
  upgrade: fc.boolean(),
});

const send: Send = (request) => app.fetch(request, { ...env });

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join();
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Something real for a route to act on, held by the browser: its parameters, and the key of each seat. */
async function subjectOf(pattern: string, browser: Browser) {
  if (/^(\/embed)?\/t\/|\/tournaments\//.test(pattern)) {
    const cup = await (pattern.endsWith("/enter") ? Cup.open("AB") : Cup.started("AB"));
    await cup.openIn(browser, cup.key);
    const about = pattern.includes("/games/") ? (await cup.going())[0].matchId : cup.ids.A;
    return {
      kind: "tournament",
      params: { id: cup.id, about, entrant: about },
      red: cup.key,
      black: cup.keys.A,
    };
  }
  if (/^(\/embed)?\/s\//.test(pattern)) {
    const page = await browser.submit(await browser.get("/import"), "/import", {
      text: "1. 11-15 23-19 (22-18)",
    });
    const [id, , key] = (await page.attribute("#personal-link", "value")).split("/").slice(-3);
    return { kind: "study", params: { id, game: "1" }, red: key, black: key };
  }
  const table = await api.table({ daysPerMove: 1 });
  if (pattern.includes("/m/")) await browser.sit(table.id, table.red);
  return { kind: "match", params: { id: table.id }, ...table };
}

test("no request to any route gives a 5xx", async () => {
  expect(ROUTES.length).toBeGreaterThan(90);
  const statuses = new Set<number>();
  /** The routes of tournaments and studies that let some request in. */
  const entered = new Set<string>();
  for (const [seed, route] of ROUTES.entries()) {
    const [routeMethod = "", pattern = ""] = route.split(" ");
    const browser = new Browser({ send });
    await browser.get("/");
    const subject = await subjectOf(pattern, browser);
    const token = linkTokenOf(randomToken());

    const property = fc.asyncProperty(requests, async (request) => {
      const key = subject[request.seat];
      const params: Record<string, string> = { ...subject.params, token, key, kind: request.kind };
      const path = pattern.replace(
        /:(\w+)/g,
        (_, name: string) => request.param ?? params[name] ?? params.id,
      );
      const values = Object.entries(request.fields).filter(([name]) => request.kept.includes(name));
      const body = {
        version: 0,
        revision: 0,
        seen: 2,
        code: "0000",
        nonce: params.id,
        old: key,
        ...Object.fromEntries(values),
      };
      const form = new URLSearchParams(Object.entries(body).map(([name, value]) => [name, textOf(value)]));
      const method = request.method ?? routeMethod;
      const reads = method === "GET" || method === "HEAD";
      const headers = new Headers({ Authorization: `Bearer ${key}` });
      if (request.type) headers.set("Content-Type", request.type);
      if (request.cookie) headers.set("Cookie", request.cookie.join("="));
      if (request.header) headers.set(...request.header);
      if (request.htmx) headers.set("HX-Request", "true");
      if (request.upgrade && pattern.endsWith("/socket")) headers.set("Upgrade", "websocket");
      const sent = request.bytes ?? (path.startsWith("/api/") ? JSON.stringify(body) : form);
      // With cookies, most pages under a personal link only redirect.
      const visitor = pattern.includes("/play") ? new Browser({ send, cookies: false }) : browser;
      const response = await visitor.fetch(`${path}${request.tail ?? ""}${reads ? `?${form}` : ""}`, {
        method,
        headers,
        body: reads ? null : sent,
      });
      response.webSocket?.accept();
      response.webSocket?.close();
      await response.arrayBuffer();
      statuses.add(response.status);
      if (response.status < 400) entered.add(route);
      expect(response.status, route).toBeLessThan(500);
    });
    await fc.assert(property, { seed, numRuns: RUNS_A_ROUTE, endOnFailure: true });
  }
  const inner = [
    "GET /t/:id/manage",
    "POST /t/:id/entrants/:about/withdraw",
    "POST /api/v1/tournaments/:id/end",
    "GET /s/:id/:game",
    "POST /s/:id/:game/edit",
    "GET /embed/s/:id",
  ];
  expect(inner.filter((route) => !entered.has(route))).toEqual([]);
  expect([...statuses]).toEqual(
    expect.arrayContaining([101, 200, 201, 204, 303, 400, 401, 403, 404, 409, 422]),
  );
});
