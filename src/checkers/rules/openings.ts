import { advance, type Game, gameFrom, lineOf, playLine, rewind } from "./game.ts";
import { legalMoves } from "./moves.ts";
import { type Position, START } from "./position.ts";

/**
 * The deck, as a choice among the legal moves in the order of `legalMoves`. There is a row for each
 * of Red's first moves and a column for each of Black's replies. Bit n of a cell is set if Red's
 * nth move from there completes an opening. Where two orders of moves reach one position, the deck
 * has just one of them.
 */
// biome-ignore format: a table
const DECK: readonly (readonly number[])[] = [
  // 21-17  22-17  22-18  23-18  23-19  24-19  24-20
  [  0x003, 0x001, 0x07e, 0x07b, 0x02f, 0x037, 0x03f], // 9-13
  [  0x000, 0x01b, 0x01d, 0x001, 0x091, 0x019, 0x01d], // 9-14
  [  0x000, 0x05e, 0x03b, 0x001, 0x09b, 0x093, 0x09b], // 10-14
  [  0x057, 0x097, 0x001, 0x03b, 0x013, 0x001, 0x083], // 10-15
  [  0x08e, 0x0c6, 0x001, 0x07a, 0x00e, 0x001, 0x062], // 11-15
  [  0x08f, 0x087, 0x0c3, 0x09b, 0x001, 0x043, 0x041], // 11-16
  [  0x0c6, 0x0c0, 0x0c0, 0x0c0, 0x000, 0x040, 0x011], // 12-16
];

function nextGames(game: Game): Game[] {
  return legalMoves(game.position).map((move) => advance(game, move));
}

/** The 156 three-move openings of the American Checker Federation's deck, in its order. */
export const OPENINGS: readonly (readonly string[])[] = nextGames(gameFrom(START)).flatMap((first, row) =>
  nextGames(first).flatMap((second, column) =>
    nextGames(second)
      .filter((_, bit) => ((DECK[row]?.[column] ?? 0) >> bit) & 1)
      .map((third) => lineOf(third)),
  ),
);

/** The Federation numbers 174 openings in one run. These are the ones that it bars from the deck. */
const BARRED: Readonly<Record<number, string>> = {
  3: "9-13 21-17 10-14",
  13: "9-13 23-18 10-14",
  26: "9-13 24-19 10-15",
  35: "9-13 24-20 12-16",
  44: "9-14 22-18 12-16",
  45: "9-14 22-18 14-17",
  48: "9-14 23-19 10-15",
  52: "9-14 24-19 10-15",
  77: "10-14 24-19 11-15",
  88: "10-15 21-17 9-14",
  94: "10-15 22-17 9-14",
  109: "10-15 24-20 11-16",
  114: "11-15 21-17 10-14",
  137: "11-16 21-17 10-14",
  145: "11-16 22-18 10-15",
  156: "11-16 24-19 10-15",
  168: "12-16 23-18 9-14",
  171: "12-16 23-19 16x23",
};

/** Every numbered opening. The first is number 1. */
const NUMBERED = Object.entries(BARRED).reduce(
  (lines, [number, moves]) => lines.toSpliced(Number(number) - 1, 0, moves),
  OPENINGS.map((moves) => moves.join(" ")),
);

/** The moves that form each classic opening. docs/study.md gives the sources. */
const NAMED: Readonly<Record<string, string>> = {
  "9-13": "Edinburgh",
  "9-13 22-18 11-15": "Edinburgh Single",
  "9-14": "Double Corner",
  "9-14 23-18 14x23": "Double Cross",
  "10-14": "Denny",
  "10-14 22-18 12-16": "White Doctor",
  "10-15": "Kelso",
  "10-15 21-17 7-10": "Octopus",
  "10-15 22-17 15-19": "Skullcracker",
  "10-15 23-18": "Kelso Cross",
  "11-15 21-17": "Switcher",
  "11-15 22-17 8-11 17-13 4-8 25-22": "Douglas",
  "11-15 22-17 8-11 17-13 15-18": "Maid of the Mill",
  "11-15 22-17 9-13 17-14": "Boston",
  "11-15 22-17 15-19": "Dyke",
  "11-15 22-18": "Single Corner",
  "11-15 23-18": "Cross",
  "11-15 23-18 8-11 18-14": "Waterloo",
  "11-15 23-19 8-11 22-17 3-8": "Alma",
  "11-15 23-19 8-11 22-17 4-8": "Old Fourteenth",
  "11-15 23-19 8-11 22-17 9-13": "Laird and Lady",
  "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14": "Black Doctor",
  "11-15 23-19 8-11 22-17 11-16": "Glasgow",
  "11-15 23-19 8-11 22-17 15-18": "Centre",
  "11-15 23-19 8-11 26-23": "Nailor",
  "11-15 23-19 9-13": "Will o’ the Wisp",
  "11-15 23-19 9-14 22-17 5-9": "Fife",
  "11-15 23-19 9-14 22-17 6-9": "Souter",
  "11-15 23-19 9-14 22-17 7-11": "Whilter",
  "11-15 23-19 9-14 27-23": "Defiance",
  "11-15 24-19": "Second Double Corner",
  "11-15 24-20": "Ayrshire Lassie",
  "11-16": "Bristol",
  "11-16 23-18": "Bristol Cross",
  "11-16 24-19": "Paisley",
  "12-16": "Dundee",
};

/** The longest line that has a name. */
const NAMED_PLIES = 9;

function keyOf({ red, black, kings, turn }: Position): string {
  return `${red} ${black} ${kings} ${turn}`;
}

function keyAfter(moves: string): string {
  const played = playLine(gameFrom(START), moves.split(" "));
  if (!played.ok) throw new Error(`The opening ${moves} is not legal`);
  return keyOf(played.value.position);
}

const NAMES = new Map(Object.entries(NAMED).map(([moves, name]) => [keyAfter(moves), name]));
const NUMBERS = new Map(NUMBERED.map((moves, index) => [keyAfter(moves), index + 1]));

export interface Opening {
  /** The last classic opening that the game passed through. Names are English in every language. */
  readonly name: string | null;
  /** The Federation's number for the position after three moves. */
  readonly number: number | null;
}

/** Only a game's first moves are read. */
export function openingOf(start: Position, moves: readonly string[]): Opening {
  const played = playLine(gameFrom(start), moves.slice(0, NAMED_PLIES));
  return openingIn(played.ok ? played.value : played.fault.game);
}

/** Goes by positions, so the order of the moves doesn't matter. */
export function openingIn(played: Game): Opening {
  let name: string | null = null;
  let number: number | null = null;
  for (let game: Game | undefined = rewind(played, NAMED_PLIES); game; game = game.last?.before) {
    const key = keyOf(game.position);
    name ??= NAMES.get(key) ?? null;
    number ??= NUMBERS.get(key) ?? null;
  }
  return { name, number };
}
