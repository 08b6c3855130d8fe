import { expect, test } from "vitest";
import { isInstalled } from "../../src/checkers/engine/install.ts";
import { api } from "../support/client.ts";
import { seeded } from "../support/inside.ts";

test("a match between people doesn't load the engine's data, and the computer's first move does", async () => {
  const people = await seeded({ opponent: "self" });
  expect((await api.post(people.id, people.key, "/moves", { move: "11-15" })).body.moves).toHaveLength(1);
  expect(isInstalled()).toBe(false);

  const { id, key } = await seeded({ opponent: "computer" });
  expect((await api.post(id, key, "/moves", { move: "11-15" })).body.moves).toHaveLength(2);
  expect(isInstalled()).toBe(true);
});
