import type { Chance } from "../../src/checkers/engine/chance.ts";
import { ALL_PIECES, WEIGHT_UNITS } from "../../src/checkers/engine/evaluate.ts";
import { FEATURES, features, listFeatures } from "../../src/checkers/engine/features.ts";
import { ENEMY, KINGS, line, OWN, piecesAt, ROOT } from "../../src/checkers/engine/line.ts";
import { bitOf, countOf, squaresOf } from "../../src/checkers/rules/bitboard.ts";
import { EXAMPLE, type Examples, loadExample } from "./examples.ts";
import { FACTS, impliedBy, KING_ON, MAN_ON } from "./facts.ts";

/** A pair of log-odds for each feature, as in evaluate.ts, and then for each broader fact. */
export type Model = Float32Array;

export const FIRST_MAN = 2;
const FIRST_KING = 2.6;
const EPOCHS = 3;
/** At the first step. It falls evenly to nothing at the last. */
const RATE = 0.2;
/** AdaGrad's starting sum of squares, which keeps a feature that is seen once from leaping. */
const CAUTION = 1;
const MAN_SAMPLE = 50_000;

/** Each feature and then the facts that it implies, all in one list, and where each feature's begin. */
const FACTS_OF: number[] = [];
const FIRST_FACT = Int32Array.from({ length: FEATURES + 1 }, (_, feature) => {
  const first = FACTS_OF.length;
  FACTS_OF.push(feature, ...impliedBy(feature));
  return first;
});

export function prospectsOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function materialOnly(): Model {
  const model = new Float32Array(2 * FACTS);
  for (const [side, sign] of [1, -1].entries()) {
    model.fill(sign * FIRST_MAN, 2 * (MAN_ON + 32 * side), 2 * (MAN_ON + 32 * side + 32));
    model.fill(sign * FIRST_KING, 2 * (KING_ON + 32 * side), 2 * (KING_ON + 32 * side + 32));
  }
  return model;
}

const facts = new Int32Array(2 * features.length);
let factCount = 0;
/** The opening weights' share. */
let fullness = 0;

/** The log-odds of the line's root. Leaves its facts in `facts`. */
function predict(model: Model): number {
  let count = 0;
  let opening = 0;
  let ending = 0;
  for (let index = listFeatures(ROOT) - 1; index >= 0; index--) {
    const feature = features[index] ?? 0;
    for (let at = FIRST_FACT[feature] ?? 0; at < (FIRST_FACT[feature + 1] ?? 0); at++) {
      const fact = FACTS_OF[at] ?? 0;
      facts[count++] = fact;
      opening += model[2 * fact] ?? 0;
      ending += model[2 * fact + 1] ?? 0;
    }
  }
  factCount = count;
  fullness = piecesAt(ROOT) / ALL_PIECES;
  return opening * fullness + ending * (1 - fullness);
}

/** Logistic regression by AdaGrad, from material alone. */
export function fit(examples: Examples, chance: Chance): Model {
  const model = materialOnly();
  const squares = new Float32Array(model.length).fill(CAUTION);
  const nudge = (weight: number, gradient: number, rate: number): void => {
    const sum = (squares[weight] ?? 0) + gradient * gradient;
    squares[weight] = sum;
    model[weight] = (model[weight] ?? 0) - (rate * gradient) / Math.sqrt(sum);
  };
  const order = Int32Array.from({ length: examples.length / EXAMPLE }, (_, index) => index);
  const steps = EPOCHS * order.length;
  for (let step = 0; step < steps; step++) {
    const prospects = loadExample(examples, drawFrom(order, step, chance));
    const error = prospectsOf(predict(model)) - prospects;
    const rate = RATE * (1 - step / steps);
    for (let index = 0; index < factCount; index++) {
      nudge(2 * (facts[index] ?? 0), error * fullness, rate);
      nudge(2 * (facts[index] ?? 0) + 1, error * (1 - fullness), rate);
    }
  }
  return model;
}

/** One step of a shuffle, so that each epoch meets every example once. */
function drawFrom(order: Int32Array, step: number, chance: Chance): number {
  const next = step % order.length;
  const place = next + Math.floor(chance() * (order.length - next));
  const drawn = order[place] ?? 0;
  order[place] = order[next] ?? 0;
  order[next] = drawn;
  return drawn;
}

/** In log-odds: what the mover gains, on average, if the enemy loses a man from a level middle game. */
export function worthOfMan(model: Model, examples: Examples): number {
  const gains: number[] = [];
  for (let index = 0; index < Math.min(MAN_SAMPLE, examples.length / EXAMPLE); index++) {
    loadExample(examples, index);
    const enemy = line[ROOT + ENEMY] ?? 0;
    const men = countOf(enemy);
    if (line[ROOT + KINGS] !== 0 || men !== countOf(line[ROOT + OWN] ?? 0) || men < 7) continue;
    const level = predict(model);
    for (const square of squaresOf(enemy)) {
      line[ROOT + ENEMY] = enemy ^ bitOf(square);
      gains.push(predict(model) - level);
    }
  }
  return gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
}

/** The engine's weights, on the scale where `man` log-odds are a hundred points. */
export function weightsOf(model: Model, man: number): Uint8Array {
  const pairs = Int16Array.from({ length: 2 * FEATURES }, (_, weight) => {
    const implied = FACTS_OF.slice(FIRST_FACT[weight >> 1], FIRST_FACT[(weight >> 1) + 1]);
    const logOdds = implied.reduce((sum, fact) => sum + (model[2 * fact + (weight & 1)] ?? 0), 0);
    return Math.round((logOdds / man) * 100 * WEIGHT_UNITS);
  });
  return new Uint8Array(pairs.buffer);
}
