import { expect, test } from "vitest";
import { api, Browser } from "../support/client.ts";

const FAMILY = "👨‍👩‍👧‍👦";

test.each([
  ["forty emoji", "😀".repeat(40)],
  ["forty flags", "🇲🇽".repeat(40)],
  ["21 families", FAMILY.repeat(21)],
  ["forty letters with their accents apart", "e\u0301".repeat(40)],
  ["the most bytes that a name can have", "한\u20d0\u20d0\u20d0\u20d0\u20d0".repeat(40)],
])("a name of %s fits the form, the cookie and the match", async (_, name) => {
  const browser = new Browser();
  expect(Number(await (await browser.get("/")).attribute("#name", "maxlength"))).toBeGreaterThanOrEqual(
    name.length,
  );
  expect((await browser.host({ name })).status).toBe(200);
  expect(browser.cookies.get("damas-settings")?.length).toBeLessThan(4000);
  expect(await (await browser.get("/settings")).attribute("#name", "value")).toBe(name);
  expect((await api.create({ name })).match.players.red).toEqual({ name });
});

test.each(["😀".repeat(41), `e${"\u0301".repeat(240)}`])("name %# is too long", async (name) => {
  expect((await api.call("POST", "/matches", { body: { name } })).body.detail).toContain("40");
});

test.each(["\u200b", "\u3164\u3164", "\u2800 \u2060", "\u00ad\ufe0f\u200d", "\u{e0020}"])(
  "%j shows nothing, so it is no name and no message",
  async (blank) => {
    const { id, red } = await api.table({ name: blank });
    expect((await api.read(id)).players.red).toEqual({ name: null });
    expect((await api.post(id, red, "/messages", { message: blank })).status).toBe(400);
  },
);

test("a message holds 280 emoji, and no more", async () => {
  const { id, red } = await api.table();
  const status = async (count: number): Promise<number> =>
    (await api.post(id, red, "/messages", { message: "👍🏽".repeat(count) })).status;
  expect([await status(280), await status(281)]).toEqual([200, 400]);
});

test("the API's description gives both limits of a name", async () => {
  const description = JSON.stringify((await api.call("GET", "/openapi.json")).body);
  expect(description).toContain('"maxLength":240,"description":"At most 40 characters');
});
