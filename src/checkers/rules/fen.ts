import { fail, ok, type Result } from "../../base/result.ts";
import { type Piece, type Position, piecesOf, SIDES, type Side } from "./position.ts";
import { checkSetup, type Setup, type SetupFault } from "./setup.ts";
import { isSquare, SQUARES } from "./square.ts";

export type FenFault =
  | { readonly reason: "fen_unreadable" }
  | { readonly reason: "fen_turn_unknown" }
  | { readonly reason: "fen_square_range"; readonly square: number }
  | SetupFault;

// FEN calls the first mover Black, and the other side White.
const LETTER = { red: "B", black: "W" } as const;
const LONGEST_FEN = 1000;

export function makeFen(position: Position): string {
  const list = (side: Side): string =>
    LETTER[side] + piecesOf(position, side).map(({ king, square }) => (king ? `K${square}` : square));
  return `${LETTER[position.turn]}:${list("black")}:${list("red")}`;
}

export function parseFen(text: string): Result<Position, FenFault> {
  const setup = parseSetup(text);
  return setup.ok ? checkSetup(setup.value) : setup;
}

/** For a FEN of our own, where a fault is a bug. */
export function knownPosition(fen: string): Position {
  const position = parseFen(fen);
  if (!position.ok) throw new Error(`${fen} is no valid position: ${position.fault.reason}`);
  return position.value;
}

/** Reads a FEN in any letter case, bare or inside its PDN tag, with spaces and a final dot. */
export function parseSetup(text: string): Result<Setup, FenFault> {
  if (text.length > LONGEST_FEN) return fail({ reason: "fen_unreadable" });
  const bare = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/(?<!\d)(\d\d?)K(?!\d)/g, "K$1")
    .replace(/(?<=\d) (?=K? ?\d)/g, ",")
    .replace(/ ?([^\d ]) ?/g, "$1")
    .replace(/\p{Pd}/gu, "-")
    .replace(/^(\[?FEN:?)?["“”]?|[.:]?["“”]?\]?$/g, "");
  // Beside R for Red, B can only be our Black.
  const lettered = (bare.includes("R") && !bare.includes("W") ? bare.replaceAll("B", "W") : bare).replaceAll(
    "R",
    "B",
  );
  // Some programs add move counters, as `:H0:F1`.
  const [mover = "", ...lists] = lettered.replace(/(:[HF]\d+)+$/, "").split(":");
  if (mover === "?" || (lists.length === 1 && /^[BW]K?\d/.test(mover)))
    return fail({ reason: "fen_turn_unknown" });
  const turn = sideOf(mover);
  const [first, second] = lists;
  if (!turn || lists.length !== 2 || (first && first[0] === second?.[0])) {
    return fail({ reason: "fen_unreadable" });
  }

  const pieces: Piece[] = [];
  for (const list of lists.filter(Boolean)) {
    const side = sideOf(list[0]);
    if (!side) return fail({ reason: "fen_unreadable" });
    for (const item of list.slice(1).split(",").filter(Boolean)) {
      const placed = parseItem(item, side);
      if (!placed.ok) return placed;
      pieces.push(...placed.value);
    }
  }
  return ok({ pieces, turn });
}

function sideOf(letter: string | undefined): Side | undefined {
  return SIDES.find((side) => LETTER[side] === letter);
}

/** `7`, `K7`, or a range such as `1-12`. */
function parseItem(item: string, side: Side): Result<Piece[], FenFault> {
  const parts = /^(K?)(\d{1,6})(?:-K?(\d{1,6}))?$/.exec(item);
  if (!parts) return fail({ reason: "fen_unreadable" });
  const first = Number(parts[2]);
  const last = Number(parts[3] ?? first);
  const stray = [first, last].find((square) => !isSquare(square));
  if (stray !== undefined) return fail({ reason: "fen_square_range", square: stray });
  if (last < first) return fail({ reason: "fen_unreadable" });
  return ok(SQUARES.slice(first - 1, last).map((square) => ({ square, side, king: parts[1] === "K" })));
}
