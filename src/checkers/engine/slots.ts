import * as frames from "./line.ts";

const { ENEMY, KINGS, line, OWN, RED_MOVES } = frames;

/**
 * A slot of a hash table holds a whole position, so it can't be mistaken for another, and then an
 * entry, whose lowest bit is set when Red moves. Each function takes frame `at` of the line.
 */
export const SLOT = 4;
export const ENTRY = 3;
/** Workerd would box a longer number. */
export const HASH_BITS = 30;

export function hashOf(at: number): number {
  const own = Math.imul(line[at + OWN] ?? 0, 0x9e3779b1);
  const both = Math.imul(own ^ (own >>> 15) ^ (line[at + ENEMY] ?? 0), 0x85ebca6b);
  return Math.imul(both ^ (both >>> 15) ^ (line[at + KINGS] ?? 0), 0xc2b2ae35) >>> (32 - HASH_BITS);
}

export function holds(slots: Int32Array, slot: number, at: number): boolean {
  return (
    slots[slot + OWN] === line[at + OWN] &&
    slots[slot + ENEMY] === line[at + ENEMY] &&
    slots[slot + KINGS] === line[at + KINGS] &&
    ((slots[slot + ENTRY] ?? 0) & 1) === line[at + RED_MOVES]
  );
}

export function keep(slots: Int32Array, slot: number, at: number, entry: number): void {
  slots[slot + OWN] = line[at + OWN] ?? 0;
  slots[slot + ENEMY] = line[at + ENEMY] ?? 0;
  slots[slot + KINGS] = line[at + KINGS] ?? 0;
  slots[slot + ENTRY] = entry | (line[at + RED_MOVES] ?? 0);
}
