// Runs for each file of tests inside workerd. The files share an isolate, so that the Worker is loaded once.
import { reset } from "cloudflare:test";
import { afterAll, beforeEach, vi } from "vitest";
import { watchBackground } from "./background.ts";

beforeEach(watchBackground);

afterAll(async () => {
  vi.restoreAllMocks();
  await reset();
});
