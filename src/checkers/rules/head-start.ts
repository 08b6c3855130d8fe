import { bitboardOf } from "./bitboard.ts";
import type { Position, Side } from "./position.ts";
import { opposite, START } from "./position.ts";
import type { Square } from "./square.ts";

export const MOST_HEAD_START = 3;

/** A side that begins with so many men more than the other. */
export interface HeadStart {
  readonly side: Side;
  readonly men: number;
}

/** The men that a side gives up, in order. They are from its front row, so its back row is as hard to pass as ever. */
const GIVEN: Readonly<Record<Side, readonly Square[]>> = { red: [12, 9, 10], black: [21, 24, 23] };

export function startWith({ side, men }: HeadStart): Position {
  const giver = opposite(side);
  return { ...START, [giver]: START[giver] & ~bitboardOf(GIVEN[giver].slice(0, men)) };
}
