import { readPdn } from "../../../src/checkers/pdn/read.ts";
import type { ImportedGame, PdnFault } from "../../../src/checkers/pdn/record.ts";
import { faultOf, unwrap } from "../rules/diagram.ts";

export function gamesIn(file: string): ImportedGame[] {
  return unwrap(readPdn(file));
}

export function onlyGameIn(file: string): ImportedGame {
  const [game, ...others] = gamesIn(file);
  if (!game || others.length > 0)
    throw new Error(`Expected one game, but read ${JSON.stringify([game, ...others])}`);
  return game;
}

/** Each game as one line: its moves, its result, and the reason for any error. */
export function summariesOf(file: string): string[] {
  return gamesIn(file).map(({ moves, result, error }) =>
    [...moves, result, ...(error ? [error.fault.reason] : [])].join(" "),
  );
}

export function refusalOf(file: string): PdnFault | null {
  return faultOf(readPdn(file));
}
