import { expect, test } from "vitest";
import { app } from "../../src/app/routes.tsx";
import { api, Browser } from "../support/client.ts";
import { Cup } from "../support/cup.ts";

test("every form's address can be opened, as it is when a refused form is reloaded", () => {
  const pathsOf = (wanted) => app.routes.filter(({ method }) => method === wanted).map(({ path }) => path);
  const posts = pathsOf("POST").filter((path) => !/\/api\/|\*$/.test(path));
  expect(posts.length).toBeGreaterThan(50);
  expect(posts.filter((path) => !pathsOf("GET").includes(path))).toEqual([]);
});

test.each([
  ["/resign", { side: "red" }],
  ["/resign", { seen: "2" }],
  ["/messages", { message: "Hola" }],
  ["/offers/draw", { seen: "2" }],
  ["/void", {}],
])("%s with only %j is refused, and changes nothing", async (path, fields) => {
  const { id, red } = await api.table();
  const browser = new Browser();
  await browser.sit(id, red);
  const before = await api.read(id, red);
  expect([(await browser.post(`/m/${id}${path}`, fields)).status, await api.read(id, red)]).toEqual([
    400,
    before,
  ]);
});

test("a name has one rule of length, in a match, a tournament and their forms", async () => {
  const name = `Ana${"😀".repeat(20)}`;
  const [cup, browser] = [await Cup.open([name]), new Browser()];
  await cup.openIn(browser, cup.key);
  await browser.submit(await browser.post(`${cup.path}/preview`, { names: `${name}!` }), "#add");
  expect([(await api.create({ name })).match.players.red, await cup.table()]).toEqual([
    { name },
    [`1 ${name} 0`, `1 ${name}! 0`],
  ]);
  expect((await cup.enter("😀".repeat(41))).body.detail).toContain("40");
});
