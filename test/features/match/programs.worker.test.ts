import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { api, Browser } from "../../support/client.ts";
import { evict, matchAt } from "../../support/inside.ts";
import { until } from "../../support/tab.ts";

const sockets = (id: string) => runInDurableObject(matchAt(id), (_, state) => state.getWebSockets().length);

/** Starts a wait on the match as it is now, and returns once the wait has reached it. */
async function waitOn(id: string, key?: string, seconds = 40) {
  const tag = (await api.call("GET", `/matches/${id}`, { key })).headers.get("ETag") ?? "";
  const before = await sockets(id);
  const reply = api.call("GET", `/matches/${id}`, {
    key,
    headers: { "If-None-Match": `W/${tag}`, Prefer: `wait=${seconds}` },
  });
  if (seconds > 1) await until(async () => (await sockets(id)) > before);
  return { tag, reply };
}

describe("a request that waits", () => {
  test("is answered by a move, though the match slept meanwhile, and leaves no socket", async () => {
    const table = await api.table();
    const { reply } = await waitOn(table.id, table.black);
    await evict(matchAt(table.id));
    await api.play(table, "11-15");
    const { status, body, headers } = await reply;
    const plain = await api.call("GET", `/matches/${table.id}`, { key: table.black });
    expect([status, body, headers.get("ETag")]).toEqual([200, plain.body, plain.headers.get("ETag")]);
    await until(async () => (await sockets(table.id)) === 0);
  });

  test("gets 304 when its time is up, and the match at once if its copy is old", async () => {
    const table = await api.table();
    const { reply, tag } = await waitOn(table.id, undefined, 1);
    expect([(await reply).status, (await reply).headers.get("ETag")]).toEqual([304, tag]);
    const headers = { "If-None-Match": '"old"', Prefer: "respond-async, wait=50" };
    expect((await api.call("GET", `/matches/${table.id}`, { headers })).status).toBe(200);
  });

  test("hears of its own seat's note, and of no one else's", async () => {
    const table = await api.table();
    const [red, black] = [await waitOn(table.id, table.red), await waitOn(table.id, table.black)];
    await api.call("PUT", `/matches/${table.id}/note`, { key: table.red, body: { note: " one\r\ntwo " } });
    expect((await red.reply).body.you?.note).toBe("one\ntwo");
    await api.play(table, "11-15");
    expect((await black.reply).body).toMatchObject({ version: 1, you: { note: null } });
  });

  test("is refused once its key is void, and for a match that isn't there", async () => {
    const table = await api.table();
    const owner = new Browser();
    await owner.sit(table.id, table.red);
    const { reply } = await waitOn(table.id, table.red);
    await owner.confirm(`/m/${table.id}/void`);
    const headers = { "If-None-Match": '"old"', Prefer: "wait=50" };
    expect([
      (await reply).status,
      (await api.call("GET", `/matches/${"a".repeat(24)}`, { headers })).status,
    ]).toEqual([403, 404]);
  });
});

test("a page on another site may call the API, and read its ETags and refusals", async () => {
  const { id } = await api.table();
  const Origin = "https://club.example";
  const preflight = await api.call("OPTIONS", `/matches/${id}/note`, {
    headers: {
      Origin,
      "Access-Control-Request-Method": "PUT",
      "Access-Control-Request-Headers": "authorization, prefer",
    },
  });
  expect([
    preflight.status,
    preflight.headers.get("Access-Control-Allow-Headers"),
    preflight.headers.get("Access-Control-Allow-Methods"),
  ]).toEqual([204, "authorization, prefer", "GET, POST, PUT, DELETE"]);
  const read = await api.call("GET", `/matches/${id}`, { headers: { Origin } });
  const replies = [
    preflight,
    read,
    await api.call("GET", `/matches/${id}`, { headers: { "If-None-Match": read.headers.get("ETag") ?? "" } }),
    await api.call("POST", `/matches/${id}/resign`, { headers: { Origin } }),
    await api.call("GET", "/nothing"),
  ];
  expect(replies.map(({ status }) => status)).toEqual([204, 200, 304, 401, 404]);
  for (const { headers } of replies) {
    expect([
      headers.get("Access-Control-Allow-Origin"),
      headers.get("Access-Control-Expose-Headers"),
    ]).toEqual(["*", expect.stringContaining("ETag")]);
  }
  expect((await new Browser().get("/")).headers.has("Access-Control-Allow-Origin")).toBe(false);
});

test("each move has its time, but for those that the match began with or that were taken back", async () => {
  const table = await api.table({ moves: ["11-15"] });
  await api.play(table, "24-20", "8-11");
  await api.post(table.id, table.red, "/offers/takeback");
  const { moveTimes, createdAt } = (await api.post(table.id, table.black, "/offers/takeback/accept")).body;
  expect(moveTimes).toEqual([null, expect.any(String)]);
  expect(Date.parse(moveTimes[1] ?? "")).toBeGreaterThanOrEqual(Date.parse(createdAt));
});

test.each([
  ["soon", 400, "invalid_request"],
  ["2026-13-45", 400, "invalid_request"],
  ["2001-01-01T00:00:00Z", 400, "invalid_request"],
  ["2999-01-01T00:00:00+02:00", 409, "limit_reached"],
])("a holiday until %s is refused", async (when, status, code) => {
  const { id, red } = await api.table({ daysPerMove: 1 });
  expect(await api.call("PUT", `/matches/${id}/holiday`, { key: red, body: { until: when } })).toMatchObject({
    status,
    body: { code },
  });
});
