import { runInDurableObject } from "cloudflare:test";
import { env as bindings } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { app } from "../../src/app/routes.tsx";
import { linkTokenOf } from "../../src/features/person/domain/link.ts";
import type { Env } from "../../src/platform/env.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import { Api, api, Browser, type ClientOptions, idOf, ORIGIN } from "../support/client.ts";
import { Cup } from "../support/cup.ts";
import type { Page } from "../support/page.ts";
import { linkOf } from "../support/people.ts";
import { reason } from "../support/texts.ts";

const env = bindings as Env;

function under(changes: Partial<Env>): ClientOptions {
  return { send: (request) => app.fetch(request, { ...env, ...changes }) };
}

afterEach(() => vi.restoreAllMocks());

test("every kind of answer has the strict policy, and sends no path as a Referer", async () => {
  const { id } = await api.table();
  for (const path of ["/", "/next", "/nothing", `/m/${id}`, `/m/${id}/board.png`, `/api/v1/matches/${id}`]) {
    const response = await new Browser().fetch(path);
    await response.arrayBuffer();
    expect(Object.fromEntries(response.headers), path).toMatchObject({
      "content-security-policy":
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
        "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
      "referrer-policy": "strict-origin",
      "cache-control": expect.stringContaining("no-cache"),
    });
  }
});

test("no page needs what the policy forbids", async () => {
  const browser = new Browser();
  const { path } = await browser.move(await browser.host(), "11-15");
  for (const address of ["/", "/rules", "/board", "/board/edit", "/import", "/settings", path]) {
    const page = await browser.get(address);
    expect(await page.all('[style], style, script:not([src^="/"]), link:not([href^="/"])')).toEqual([]);
    expect(page.html).not.toMatch(/ (hx-)?on[a-z:-]+="/);
  }
});

describe("a request that a cookie could act on", () => {
  test.each([
    [{}, true],
    [{ Origin: ORIGIN, "Sec-Fetch-Site": "same-origin" }, true],
    [{ "Sec-Fetch-Site": "none" }, true],
    [{ Origin: "null", "Sec-Fetch-Site": "same-origin" }, true],
    [{ Origin: "null" }, false],
    [{ Origin: "https://other.test" }, false],
    [{ Origin: "https://damas.test.other.test" }, false],
    [{ Origin: "https://damas.test:8443" }, false],
    [{ Origin: "http://damas.test" }, false],
    [{ "Sec-Fetch-Site": "cross-site" }, false],
    [{ Origin: ORIGIN, "Sec-Fetch-Site": "same-site" }, false],
  ])("with %j is let through: %s", async (headers, passes) => {
    const browser = new Browser();
    const id = idOf(await browser.host());
    const posted = await browser.post(`/m/${id}/moves`, { move: "11-15", version: "0" }, headers);
    const opened = await browser.fetch(`/m/${id}/socket`, { headers: { ...headers, Upgrade: "websocket" } });
    opened.webSocket?.accept();
    opened.webSocket?.close();
    expect([posted.status, opened.status, (await api.read(id)).moves]).toEqual(
      passes ? [200, 101, ["11-15"]] : [403, 403, []],
    );
  });

  test("may follow a link from another site, and the API asks nothing", async () => {
    const headers = { Origin: "https://other.test", "Sec-Fetch-Site": "cross-site" };
    const { match } = await new Api({ headers }).create();
    expect((await new Browser({ headers }).get(`/m/${match.id}`)).status).toBe(200);
  });

  test("behind a TLS proxy comes from the public address, which links and cookies follow", async () => {
    const browser = new Browser({
      ...under({ PUBLIC_URL: "https://play.test" }),
      origin: "http://damas.internal:8787",
      headers: { Origin: "https://play.test" },
    });
    const page = await browser.host();
    expect(await page.attribute("#invitation", "value")).toBe(`https://play.test${page.path}`);
    expect(page.headers.get("Set-Cookie")).toContain("; Secure");
  });

  test("from a text browser may name its charset", async () => {
    const headers = { "Content-Type": "application/x-www-form-urlencoded; charset=iso-8859-1" };
    const page = await new Browser().get("/m", {
      method: "POST",
      headers,
      body: `name=Ana&nonce=${randomToken()}`,
    });
    expect((await api.read(idOf(page))).players.red).toEqual({ name: "Ana" });
  });
});

describe("a body", () => {
  const KB = 1024;

  test("of 64 KB is read, and one byte more is not, whether or not its length is given", async () => {
    const json = (size: number): string => "{}".padEnd(size);
    expect((await api.call("POST", "/matches", { body: json(64 * KB) })).status).toBe(201);
    expect((await api.call("POST", "/matches", { body: json(64 * KB + 1) })).body.code).toBe("too_large");
    const { readable, writable } = new TransformStream();
    void new Blob([json(64 * KB + 1)])
      .stream()
      .pipeTo(writable)
      .catch(() => {});
    expect(
      (await new Browser(under({})).get("/api/v1/matches", { method: "POST", body: readable })).status,
    ).toBe(413);
    const page = await new Browser().post("/m", { name: "n".repeat(64 * KB) });
    expect([page.status, await page.notice()]).toEqual([413, expect.stringContaining("64 KB")]);
  });

  test("of PDN may be 4 MB, in the API and in the form", async () => {
    const browser = new Browser();
    const form = await browser.get("/import");
    const statuses = async (size: number): Promise<number[]> => {
      const body = `${"1. 11-15 {".padEnd(size - 1)}}`;
      const uploaded = await browser.submit(form, "/import", { file: new File([body], "games.pdn") });
      return [(await api.call("POST", "/pdn", { body })).status, uploaded.status];
    };
    expect(await statuses(4 * KB * KB)).toEqual([200, 200]);
    expect(await statuses(4 * KB * KB + 1)).toEqual([413, 413]);
    expect(await statuses(5 * KB * KB)).toEqual([413, 413]);
  });
});

describe("nothing leads to another site", () => {
  test.each([
    "https://other.test/m/x",
    "//other.test/m/x",
    "/\\other.test/m/x",
    "/\t/other.test/m/x",
    "/.//other.test/m/x",
    "https://damas.test@other.test/m/x",
    "blob:https://damas.test/m/x",
    "javascript:alert(1)",
  ])("a form that is given %j", async (address) => {
    const browser = new Browser();
    await browser.get("/");
    expect((await browser.post("/settings", { back: address })).path).toBe("/settings");
    expect(await (await browser.post("/open", { link: address })).notice()).toBe(reason("not_our_link"));
  });

  test.each(["//other.test", "/%5Cother.test", "/%09/other.test"])(
    "the language link at %s",
    async (path) => {
      const href = await (await new Browser().get(path)).attribute("#language", "href");
      expect(new URL(href ?? "", ORIGIN).origin).toBe(ORIGIN);
    },
  );
});

describe("the limits", () => {
  let minute = Date.now();

  /** A server whose minute has just begun, and stands still. Like the binding, it has a budget for each key. */
  function limits(): Partial<Env> {
    minute += 60_000;
    vi.spyOn(Date, "now").mockReturnValue(minute);
    const counts = new Map<string, number>();
    const limit = async ({ key, delta = 1 }: RateLimitOptions): Promise<RateLimitOutcome> => {
      const spent = counts.get(key) ?? 0;
      counts.set(key, spent + delta);
      return { success: spent < 36_000 };
    };
    return { RATE_LIMIT: "on", RATE: { limit } };
  }

  function from(address: string, changes: Partial<Env>): ClientOptions {
    return { ...under(changes), headers: { "CF-Connecting-IP": address } };
  }

  /** How many of so many requests, one after another, got each status. */
  async function tally(
    count: number,
    send: () => Promise<{ status: number }>,
  ): Promise<Record<number, number>> {
    const statuses: Record<number, number> = {};
    for (let sent = 0; sent < count; sent++) {
      const { status } = await send();
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
    return statuses;
  }

  test("a full tournament behind one address enters and opens its games within a minute", async () => {
    const room = from("192.0.2.7", limits());
    const cup = await Cup.open([], { atOnce: 1 }, new Api(room));
    const pupils = Array.from({ length: 32 }, (_, at) => new Browser({ ...room, cookies: at % 4 > 0 }));
    const places: Page[] = [];
    for (const pupil of pupils)
      places.push(await pupil.submit(await pupil.get(cup.path), "/enter", { name: `P${places.length}` }));
    await cup.call("POST", "/start", cup.key);
    const games = await Promise.all(pupils.map((pupil, at) => pupil.get(`${places[at].path}/next`)));
    expect(games.map(({ status, path }) => `${status} ${path.slice(0, 3)}`)).toEqual(
      Array(32).fill("200 /m/"),
    );
  });

  test("thirty matches a minute with no cookie is one allowance for the API, the form and copies", async () => {
    const server = limits();
    const client = new Api(from("192.0.2.1", server));
    const browser = new Browser({ ...from("192.0.2.1", server), cookies: false });
    const { id } = (await client.create()).match;
    expect(await tally(30, () => client.call("POST", "/matches", { body: "{" }))).toEqual({
      400: 29,
      429: 1,
    });
    const refused = await client.call("POST", "/matches", { headers: { "X-Forwarded-For": "192.0.2.9" } });
    expect([refused.body.code, refused.headers.get("Retry-After")]).toEqual(["rate_limited", "60"]);
    expect(await (await browser.host()).notice()).toBe(reason("rate_limited"));
    expect((await browser.post(`/m/${id}/copy`, { side: "red" })).status).toBe(429);
    expect((await browser.join(id)).status).toBe(200);
    expect((await new Api(from("192.0.2.2", server)).call("POST", "/matches")).status).toBe(201);
  });

  test("forty pupils at one address each look twice, start a match and join another", async () => {
    const options = from("192.0.2.8", limits());
    for (let pupil = 0; pupil < 40; pupil++) {
      const browser = new Browser(options);
      const { id } = (await api.create()).match;
      const pages = [await browser.get("/"), await browser.host(), await browser.join(id)];
      expect(pages.map(({ status }) => status)).toEqual([200, 200, 200]);
    }
  });

  test("a script that mints cookies is bounded by its address, and the API ignores its cookies", async () => {
    const server = { ...limits(), RATE_SCALE: "0.1" };
    const minted =
      (path: string, method = "POST", address = "192.0.2.9") =>
      () =>
        new Browser(from(address, server)).get(path, {
          method,
          headers: { Cookie: `damas=${randomToken()}` },
        });
    expect((await tally(62, minted("/m/malformed/copy")))[429]).toBe(2);
    expect((await tally(62, minted("/", "GET", "192.0.2.19")))[429]).toBe(2);
    expect(await tally(5, minted("/api/v1/matches"))).toEqual({ 200: 3, 429: 2 });
  });

  test("a refused form can be sent again with all that was typed", async () => {
    const server = { ...limits(), RATE_SCALE: "0.01" };
    const browser = new Browser(from("192.0.2.10", server));
    await browser.host();
    const refused = await browser.host({ name: 'Ana "<b>', side: "black" });
    expect([refused.status, await refused.notice()]).toEqual([429, reason("rate_limited")]);
    Object.assign(server, limits());
    expect((await api.read(idOf(await browser.submit(refused)))).players.black).toEqual({ name: 'Ana "<b>' });
  });

  test("a newcomer's home page calls no object, until a post whose answer may be lost", async () => {
    const getByName = vi.fn((name: string) => env.PLAYER.getByName(name));
    const browser = new Browser(under({ PLAYER: { getByName } as unknown as Env["PLAYER"] }));
    for (const path of ["/", "/", "/next"]) await browser.get(path);
    expect(getByName).not.toHaveBeenCalled();
    const before = [...browser.cookies];
    await browser.host();
    for (const [name, value] of before) browser.cookies.set(name, value);
    expect(await (await browser.get("/")).all("a.game")).toHaveLength(1);
  });

  test("thirty imports a minute is one allowance for a whole IPv6 network", async () => {
    const server = limits();
    const read = (address: string): Promise<{ status: number }> =>
      new Api(from(address, server)).call("POST", "/pdn", { body: "1. 11-15" });
    expect(await tally(31, () => read("2001:db8::1"))).toEqual({ 200: 30, 429: 1 });
    expect((await new Browser(from("2001:db8:0:0:a:b:c:d", server)).post("/s")).status).toBe(429);
    expect((await read("2001:db8:0:1::1")).status).toBe(200);
  });

  test("thirty seats a minute covers joins, personal links and my link", async () => {
    const { id, red } = await api.table();
    const browser = new Browser(from("192.0.2.3", limits()));
    await browser.get("/");
    expect(await tally(31, () => browser.post(`/m/${id}/join`))).toEqual({ 409: 30, 429: 1 });
    expect((await browser.sit(id, red)).status).toBe(429);
    expect((await browser.post(await linkOf(new Browser()))).status).toBe(429);
  });

  test("120 hints a minute, and the refusal still shows the board", async () => {
    // With one legal move there is little to search.
    const { match, key } = await api.create({ opponent: "computer", fen: "B:W18:B15" });
    const server = limits();
    await runInDurableObject(env.MATCH.getByName(match.id), (object) => {
      Object.assign(object, { env: { ...env, ...server } });
    });
    const browser = new Browser(from("192.0.2.4", server));
    const page = await browser.sit(match.id, key);
    expect(await tally(120, () => browser.submit(page, "/hint"))).toEqual({ 200: 120 });
    const refused = await browser.submit(page, "/hint");
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
    expect(await refused.pieces()).toEqual({ 15: "red-man", 18: "black-man" });
    expect((await browser.move(page, "15x22")).status).toBe(200);
  });

  test("thirty unknown matches a minute, even all at once, and the client's own still open", async () => {
    const options = from("192.0.2.5", limits());
    const [client, browser] = [new Api(options), new Browser(options)];
    const { id } = (await client.create()).match;
    const miss = (): Promise<{ status: number }> => client.call("GET", `/matches/${randomToken()}`);
    const burst = await Promise.all(Array.from({ length: 40 }, miss));
    expect(burst.map(({ status }) => status).toSorted()).toEqual([
      ...Array(30).fill(404),
      ...Array(10).fill(429),
    ]);
    expect((await client.call("GET", "/matches/malformed")).status).toBe(404);
    expect((await client.call("GET", `/matches/${id}`)).status).toBe(200);
    expect(await tally(2, () => browser.get("/"))).toEqual({ 200: 2 });
    limits();
    expect((await miss()).status).toBe(404);
  });

  test.each([
    ["/feed", randomToken],
    ["/me", () => linkTokenOf(randomToken())],
  ])("thirty unknown addresses a minute under %s", async (path, token) => {
    const browser = new Browser(from("192.0.2.6", limits()));
    await browser.get("/");
    expect((await tally(32, () => browser.get(`${path}/${token()}`)))[429]).toBe(2);
  });

  test("someone with forty matches meets none on a server that has just started", async () => {
    const before = new Browser();
    await before.get("/");
    const paths: string[] = [];
    for (let count = 0; count < 40; count++) {
      const response = await before.fetch("/m", {
        method: "POST",
        body: new URLSearchParams({ nonce: randomToken() }),
      });
      paths.push(response.headers.get("Location") ?? "");
    }
    const browser = new Browser(from("192.0.2.7", limits()));
    browser.cookies.set("damas", before.cookies.get("__Host-damas") ?? "");
    const tabs = await Promise.all(paths.map((path) => browser.get(path)));
    expect(tabs.map(({ status }) => status)).toEqual(Array(40).fill(200));
    for (const tab of tabs) expect((await browser.move(tab, "11-15")).status).toBe(200);
    expect(await (await browser.get("/")).all("a.game")).toHaveLength(40);
  });
});

describe("an error of ours", () => {
  const [id, key] = [randomToken(), "A-key-that-a-client-chose"];

  function broken(): { options: ClientOptions; lines: unknown[] } {
    const lines: unknown[] = [];
    vi.spyOn(console, "error").mockImplementation((line: unknown) => lines.push(line));
    const getByName = (): never => {
      throw new RangeError(`Lost\n/m/${id}/seat/${key}`);
    };
    return { options: under({ MATCH: { getByName } as unknown as Env["MATCH"] }), lines };
  }

  test("is logged as one line of JSON with no key, and answered with a page", async () => {
    const { options, lines } = broken();
    const page = await new Browser(options).get(`/m/${id}/seat/${key}/play?lang=es`);
    expect([page.status, await page.notice()]).toEqual([500, reason("server_error", "es")]);
    expect(page.html).not.toContain("Lost");
    expect(lines).toEqual([expect.not.stringMatching(new RegExp(`\n|${id}|${key}`))]);
    expect(JSON.parse(String(lines[0]))).toMatchObject({
      level: "error",
      where: "GET /m/:id/seat/:key/play",
      name: "RangeError",
      message: "Lost\n/m/[secret]/seat/[secret]",
    });
  });

  test("is a problem in the API, logged with its route", async () => {
    const { options, lines } = broken();
    const { status, body } = await new Api(options).call("POST", `/matches/${id}/resign`, { key });
    expect([status, body.code]).toEqual([500, "server_error"]);
    expect(JSON.parse(String(lines[0])).where).toBe("POST /api/v1/matches/:id/resign");
  });
});
