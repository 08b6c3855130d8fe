import { expect } from "vitest";
import { TEXTS } from "../support/texts.ts";
import { follow, open, PHONE, reads, ready, test, useSite } from "./harness.ts";

const site = useSite();
const words = TEXTS.en.tournament;

test("an arena's page follows entries and moves in place, keeps what is typed, and takes whoever waits to their game", async () => {
  const [wall, ana, luis] = [
    await site.visitor(),
    await site.visitor({ javaScriptEnabled: false }),
    await site.visitor(PHONE),
  ];
  await open(wall, "/t");
  await wall.getByLabel(words.create.name).fill("Cup");
  await wall.getByLabel(words.create.purposes.arena[0]).check();
  await follow(wall, words.create.submit);
  await open(luis, wall.url());
  await luis.locator("#name").fill("Luis");
  await luis.locator("h1").click();

  await ana.goto(wall.url());
  await ana.locator("#name").fill("Ana");
  await ana.locator("#enter button").click();
  await reads(luis, "#entrants li", "Ana");
  expect(await luis.locator("#name").inputValue()).toBe("Luis");
  await follow(luis, words.enter);
  await reads(wall, "#headline", words.entered(2));
  await follow(wall, words.start);
  await luis.waitForURL(/\/m\//);

  const requests: string[] = [];
  await ready(wall);
  wall.on("request", (request) => requests.push(request.url()));
  await ana.reload();
  await ana.locator("#to-game").click();
  const red = (await wall.locator("#live-games").textContent())?.includes("Ana’s turn") ? ana : luis;
  await red.request.post(`${red.url()}/moves`, { form: { move: "11-15", version: "0" } });
  await reads(wall, "#live-games", red === ana ? "Luis’s turn" : "Ana’s turn");
  await red.request.post(`${red.url()}/resign`, { form: { side: "red", seen: "1" } });
  await reads(wall, "#headline", words.gamesPlayed(1));
  expect([
    requests.filter((url) => url.includes("/t/")),
    await wall.locator("#trouble").textContent(),
  ]).toEqual([[], ""]);
});
