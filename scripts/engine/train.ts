// Learns the evaluation's weights from self-play, starting from material alone, and rewrites
// src/checkers/engine/data/weights.bin. It is seeded: the same engine always gives the same file.

import { chanceFrom } from "../../src/checkers/engine/chance.ts";
import { type Examples, joinExamples } from "./examples.ts";
import { writeData } from "./files.ts";
import { FIRST_MAN, fit, materialOnly, weightsOf, worthOfMan } from "./fit.ts";
import { playBatches } from "./threads.ts";

const BATCH = 50_000;

/**
 * Each generation adds batches of examples, played with the weights of the one before at so many
 * nodes a move. Then it learns from those, and from the latest batches that it kept.
 */
const GENERATIONS = [
  { kept: 0, added: 2, nodes: 480 },
  { kept: 0, added: 6, nodes: 480 },
  { kept: 0, added: 20, nodes: 480 },
  { kept: 20, added: 50, nodes: 480 },
  { kept: 50, added: 100, nodes: 720 },
  { kept: 150, added: 140, nodes: 960 },
  { kept: 290, added: 160, nodes: 960 },
];

let man = FIRST_MAN;
let weights = weightsOf(materialOnly(), man);
let batches: Examples[] = [];
let seed = 0;
for (const [generation, { kept, added, nodes }] of GENERATIONS.entries()) {
  const orders = Array.from({ length: added }, () => ({ count: BATCH, nodes, man, weights, seed: ++seed }));
  batches = [...(await playBatches(orders)), ...batches.slice(0, kept)];
  const examples = joinExamples(batches);
  const model = fit(examples, chanceFrom(0, generation));
  man = worthOfMan(model, examples);
  weights = weightsOf(model, man);
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.log(`Generation ${generation + 1}, after ${seconds} s: a man is ${man.toFixed(2)} log-odds`);
  writeData("weights", weights);
}
