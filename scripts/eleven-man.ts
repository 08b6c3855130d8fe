// Prints the eleven-man ballots that lose a piece, for src/checkers/rules/eleven-man.ts. It takes a few minutes.

import { BALLOT_COUNT, ballotNumbered } from "../src/checkers/rules/eleven-man.ts";
import { gameFrom, playLine } from "../src/checkers/rules/game.ts";
import "./engine/load.ts";
import { search } from "../src/checkers/engine/search.ts";

/** Each search clears or bars the ballots whose lead is outside its band, and leaves the rest to the next. */
const SEARCHES = [
  { nodes: 30_000, band: [25, Infinity] },
  { nodes: 3_000_000, band: [35, 62] },
  { nodes: 40_000_000, band: [0, 0] },
] as const;
/** In hundredths of a man. With 22 men on the board, a man who is lost for some play scores this or more. */
const LOST = 50;

const leads = Array.from({ length: BALLOT_COUNT }, (_, number) => {
  const { start, moves } = ballotNumbered(number);
  const game = playLine(gameFrom(start), moves);
  if (!game.ok) throw new Error(`Ballot ${number} is not legal`);
  let lead = 0;
  for (const {
    nodes,
    band: [least, most],
  } of SEARCHES) {
    lead = Math.abs(search(gameFrom(game.value.position), { nodes }).score);
    if (lead < least || lead > most) break;
  }
  return lead;
});

console.log(JSON.stringify(leads.flatMap((lead, number) => (lead >= LOST ? number : []))));
console.log(
  `The worst that is kept: ${Math.max(...leads.filter((lead) => lead < LOST))}.`,
  `The best that is barred: ${Math.min(...leads.filter((lead) => lead >= LOST))}.`,
);
