import type { Chance } from "../../src/engine/chance.ts";
import { ALL_PIECES, WEIGHT_UNITS } from "../../src/engine/evaluate.ts";
import {
  EXITS,
  FEATURES,
  FORCES,
  features,
  KING,
  KING_COUNTS,
  listFeatures,
  MATERIAL,
  MEN,
  PATTERNS,
  QUARTERS,
  REGION_BITS,
  ROTATIONS,
} from "../../src/engine/features.ts";
import { ENEMY, KINGS, line, OWN, RED_MOVES, ROOT } from "../../src/engine/line.ts";
import { bitOf, countOf, squaresOf } from "../../src/rules/bitboard.ts";
import { opposite, type Position } from "../../src/rules/position.ts";

export interface Examples {
  readonly positions: Position[];
  /** From 0 to 1, for the side to move. */
  readonly prospects: number[];
}

/**
 * A pair of log-odds for each feature, as in evaluate.ts, and then for each of the broader facts
 * below. Those are learned alongside and added in, so that a rare feature has a sensible weight.
 */
export type Model = Float32Array;

/** For each side, a man on each square, then a king on each square, and a king's safe steps. */
const MAN_ON = FEATURES;
const KING_ON = MAN_ON + 2 * 32;
const KING_EXITS = KING_ON + 2 * 32;
/** Both sides' numbers of pieces. */
const NUMBERS = KING_EXITS + 2 * EXITS;
const FACTS = NUMBERS + 18 * 18;

const FIRST_MAN = 2;
const FIRST_KING = 2.6;
const EPOCHS = 3;
const RATE = 0.06;
/** AdaGrad's starting sum of squares, which keeps a feature that is seen once from leaping. */
const CAUTION = 0.3;

/** The feature itself, and the broader facts that it implies. */
const FACTS_OF: readonly (readonly number[])[] = Array.from({ length: FEATURES }, (_, feature) => [
  feature,
  ...impliedBy(feature),
]);

function impliedBy(feature: number): number[] {
  if (feature < MEN + QUARTERS * PATTERNS) {
    const rotation = ROTATIONS[Math.floor((feature - MEN) / PATTERNS)] ?? 0;
    return REGION_BITS.flatMap((bit, digit) => {
      const holder = Math.floor((feature - MEN) / 3 ** digit) % 3;
      return holder === 0 ? [] : MAN_ON + 32 * (holder - 1) + ((bit + rotation) & 31);
    });
  }
  if (feature >= KING && feature < KING + 2 * 32 * EXITS) {
    const place = Math.floor((feature - KING) / EXITS);
    return [KING_ON + place, KING_EXITS + (place >> 5) * EXITS + ((feature - KING) % EXITS)];
  }
  if (feature >= MATERIAL && feature < MATERIAL + FORCES * FORCES) {
    const piecesOf = (force: number): number => Math.floor(force / KING_COUNTS) + (force % KING_COUNTS);
    const forces = feature - MATERIAL;
    return [NUMBERS + 18 * piecesOf(Math.floor(forces / FORCES)) + piecesOf(forces % FORCES)];
  }
  return [];
}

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

const facts = new Int32Array(256);
let factCount = 0;
/** The opening weights' share. */
let fullness = 0;

/** The position's log-odds. Leaves its facts in `facts`. */
function predict(model: Model, position: Position): number {
  line[ROOT + OWN] = position[position.turn];
  line[ROOT + ENEMY] = position[opposite(position.turn)];
  line[ROOT + KINGS] = position.kings;
  line[ROOT + RED_MOVES] = position.turn === "red" ? 1 : 0;
  fullness = countOf(position.red | position.black) / ALL_PIECES;
  factCount = 0;
  let sum = 0;
  for (let index = listFeatures(ROOT) - 1; index >= 0; index--) {
    for (const fact of FACTS_OF[features[index] ?? 0] ?? []) {
      facts[factCount++] = fact;
      sum += (model[2 * fact] ?? 0) * fullness + (model[2 * fact + 1] ?? 0) * (1 - fullness);
    }
  }
  return sum;
}

/** Logistic regression by AdaGrad, from material alone. */
export function fit({ positions, prospects }: Examples, chance: Chance): Model {
  const model = materialOnly();
  const squares = new Float32Array(model.length).fill(CAUTION);
  const nudge = (weight: number, gradient: number): void => {
    const sum = (squares[weight] ?? 0) + gradient * gradient;
    squares[weight] = sum;
    model[weight] = (model[weight] ?? 0) - (RATE * gradient) / Math.sqrt(sum);
  };
  for (let step = 0; step < EPOCHS * positions.length; step++) {
    const example = Math.floor(chance() * positions.length);
    const position = positions[example];
    if (!position) continue;
    const error = prospectsOf(predict(model, position)) - (prospects[example] ?? 0);
    for (let index = 0; index < factCount; index++) {
      nudge(2 * (facts[index] ?? 0), error * fullness);
      nudge(2 * (facts[index] ?? 0) + 1, error * (1 - fullness));
    }
  }
  return model;
}

/** In log-odds: what the mover gains, on average, if the enemy loses a man from a level middle game. */
export function worthOfMan(model: Model, { positions }: Examples): number {
  const gains = positions
    .slice(-50_000)
    .filter(({ red, black, kings }) => kings === 0 && countOf(red) === countOf(black) && countOf(red) >= 7)
    .flatMap((position) => {
      const enemy = opposite(position.turn);
      const level = predict(model, position);
      return squaresOf(position[enemy]).map(
        (square) => predict(model, { ...position, [enemy]: position[enemy] ^ bitOf(square) }) - level,
      );
    });
  return gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
}

/** The engine's weights, on the scale where `man` log-odds are a hundred points. */
export function weightsOf(model: Model, man: number): Uint8Array {
  const pairs = Int16Array.from({ length: 2 * FEATURES }, (_, weight) => {
    const logOdds = (FACTS_OF[weight >> 1] ?? []).reduce(
      (sum, fact) => sum + (model[2 * fact + (weight & 1)] ?? 0),
      0,
    );
    return Math.round((logOdds / man) * 100 * WEIGHT_UNITS);
  });
  return new Uint8Array(pairs.buffer);
}
