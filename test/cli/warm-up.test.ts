import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";

// Only a real start has workerd's rules for global scope: the tests in workerd import the Worker later.
test("the warm-up serves all its pages, and leaves bodies and secrets real", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const [first, second] = await Promise.all([fetch(server.url), fetch(server.url)]);
  expect(await first.text()).toContain("<main");
  expect(first.headers.get("Set-Cookie")).not.toBe(second.headers.get("Set-Cookie"));
  expect(server.output()).not.toContain('"level":"error"');
});
