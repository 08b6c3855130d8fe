import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packTree, unpackTree } from "../../../src/checkers/pdn/packed.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { jumbleOf, SEED } from "../rules/arbitrary.ts";
import { anyCursor } from "./trees.ts";

test("the format of an address, which never changes", () => {
  const packed = '"A \\"shot\\""Ko!1.:"Or""Best"Ws(VrOv)Hk';
  const tree = {
    start: START,
    comment: 'A "shot"',
    line: [
      { text: "11-15", glyphs: [1], before: "Or", after: "Best" },
      { text: "23-19", variations: [[{ text: "22-18" }, { text: "15x22" }]] },
      { text: "8-11" },
    ],
  };
  expect(unpackTree(START, packed)).toStrictEqual({ tree, whole: true });
  expect(packTree(tree)).toBe(packed);
});

test("any tree comes back whole", () => {
  fc.assert(
    fc.property(anyCursor(fc.string({ unit: "binary" })), ({ tree }) => {
      expect(unpackTree(tree.start, packTree(tree))).toEqual({ tree, whole: true });
    }),
    { seed: SEED },
  );
});

test("any text gives a sound tree", () => {
  const pieces = ["Ko", "Ws", "Vr", "Im", "Ov", "(", "(", ")", '"', '"a"', ":", "!1.", "\\", "\\u"];
  fc.assert(
    fc.property(jumbleOf(pieces, 12), (text) => {
      const { tree } = unpackTree(START, text);
      expect(unpackTree(START, packTree(tree)).whole).toBe(true);
    }),
    { seed: SEED, numRuns: 1000 },
  );
});
