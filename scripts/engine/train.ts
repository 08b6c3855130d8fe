// Learns the evaluation's weights from self-play, starting from material alone, and rewrites
// src/engine/data/weights.bin. It is seeded: the same engine always gives the same file.

import { chanceFrom } from "../../src/engine/chance.ts";
import { installEngine } from "../../src/engine/install.ts";
import { readData, writeData } from "./files.ts";
import { type Examples, fit, materialOnly, weightsOf, worthOfMan } from "./fit.ts";
import { addEnding, addGame } from "./self-play.ts";

/** Each generation plays with the weights of the one before, and keeps this many of its positions. */
const GENERATIONS = [
  { kept: 0, added: 50_000 },
  { kept: 0, added: 200_000 },
  { kept: 200_000, added: 450_000 },
];

const endgames = readData("endgames");
let man = 2;
let weights = weightsOf(materialOnly(), man);
const examples: Examples = { positions: [], prospects: [] };
for (const [generation, { kept, added }] of GENERATIONS.entries()) {
  installEngine({ weights, endgames });
  const chance = chanceFrom(generation);
  for (const list of [examples.positions, examples.prospects]) list.splice(0, list.length - kept);
  while (examples.positions.length < kept + added) {
    addGame(examples, man, chance);
    addEnding(examples, chance);
  }
  const model = fit(examples, chance);
  man = worthOfMan(model, examples);
  weights = weightsOf(model, man);
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.log(`Generation ${generation + 1}, after ${seconds} s: a man is ${man.toFixed(2)} log-odds`);
  writeData("weights", weights);
}
