import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/duration.ts";
import { PATIENCE, retryAt } from "../../src/platform/backoff.ts";

function waits(count: number, patience: number) {
  return Array.from({ length: count }, (_, index) => retryAt(index + 1, 0, patience));
}

test("an alert is given up after a long weekend", () => {
  expect(waits(10, PATIENCE.alert)).toEqual([
    10_000,
    MINUTE,
    5 * MINUTE,
    30 * MINUTE,
    2 * HOUR,
    6 * HOUR,
    DAY,
    DAY,
    DAY,
    null,
  ]);
});

test("a chore is tried daily for a month, and a debt for ever", () => {
  expect(waits(36, PATIENCE.chore).slice(4)).toEqual([2 * HOUR, 6 * HOUR, ...Array(29).fill(DAY), null]);
  expect(retryAt(1000, 5, PATIENCE.debt)).toBe(DAY + 5);
});
