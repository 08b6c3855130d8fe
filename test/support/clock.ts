import { afterEach, beforeEach, vi } from "vitest";

/** So far ahead that the runtime never delivers an alarm by itself. */
export const START = Date.UTC(2100, 0, 1);

let now = START;

/** Stops the clock at START for each test of a file. The objects share the tests' isolate, and so its clock. */
export function holdClock(): void {
  beforeEach(() => {
    now = START;
    vi.spyOn(Date, "now").mockImplementation(() => now);
  });
  afterEach(() => {
    vi.restoreAllMocks();
  });
}

export function pass(time: number): void {
  now += time;
}
