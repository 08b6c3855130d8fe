import { expect, test } from "vitest";
import { Browser } from "../../support/client.ts";
import { TEXTS } from "../../support/texts.ts";

test.each([
  [1, "board", "11", "15"],
  [2, "step", "15", "18"],
  [3, "jump", "15", "24"],
  [4, "must", "10", "19"],
  [5, "king", "22", "31"],
  [6, "win", "18", "22"],
] as const)("rule %i is learnt by making its move", async (number, name, from, to) => {
  const reader = new Browser({ cookies: false });
  const page = await reader.submit(await reader.get("/rules?lang=es"), `#rule-${number} form`, { from, to });
  expect(await page.text(`#rule-${number}-task`)).toBe(TEXTS.es.lessons[name].done);
  expect(await page.all(".task.done")).toHaveLength(1);
});
