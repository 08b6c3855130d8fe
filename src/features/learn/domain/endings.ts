import type { Side } from "../../../checkers/rules/position.ts";

/** A textbook position, to be played out against the computer. */
export interface ClassicEnding {
  readonly name: "two-kings" | "three-kings" | "first-position" | "paynes-draw";
  /** As `makeFen` writes it, and on the squares that the books use. */
  readonly fen: string;
  readonly side: Side;
  readonly goal: "win" | "draw";
  /** Shows the method. */
  readonly line: readonly string[];
}

export const CLASSIC_ENDINGS: readonly ClassicEnding[] = [
  {
    name: "two-kings",
    fen: "W:WK6,K9:BK15",
    side: "black",
    goal: "win",
    line: moves(
      "9-14 15-19 6-10 19-23 10-15 23-27 14-18 27-24 18-23 24-28 15-19 28-32 19-24 32-28 23-19 28-32 " +
        "24-28 32-27 28-32 27-31 19-15 31-26 15-18 26-31 18-22",
    ),
  },
  {
    name: "three-kings",
    fen: "W:WK10,K15,K19:BK9,K27",
    side: "black",
    goal: "win",
    line: moves("15-18 9-5 10-6 27-32 19-23 5-1 6-9 32-28 23-27 1-5 27-23 5x14 18x9"),
  },
  {
    name: "first-position",
    fen: "W:WK23,K27:B12,K28",
    side: "black",
    goal: "win",
    line: moves(
      "27-32 28-24 23-18 24-28 18-15 28-24 32-28 24-27 15-18 12-16 28-32 27-24 18-15 24-28 15-11 16-19 " +
        "32-27 28-32 27-31 19-23 11-15 32-28 15-19",
    ),
  },
  {
    name: "paynes-draw",
    fen: "B:WK22,K23:B13,K14,K15",
    side: "black",
    goal: "draw",
    line: moves("14-17 23-26 15-10 22-25 17-21 25-22 10-14 26-30 14-17 22-18"),
  },
];

function moves(text: string): string[] {
  return text.split(" ");
}

/** The computer knows a draw when it sees one, and would agree to it at once. */
export const MOVES_TO_HOLD = 15;

/** The ending that someone plays, if they start from its position with its side. */
export function classicEndingAt(fen: string, side: Side): ClassicEnding | undefined {
  return CLASSIC_ENDINGS.find((ending) => ending.fen === fen && ending.side === side);
}

interface Finish {
  readonly winner: Side | null;
  readonly reason: string;
}

export function reachesGoal({ side, goal }: ClassicEnding, { winner, reason }: Finish, ply: number): boolean {
  if (winner || goal === "win") return winner === side;
  return reason !== "cancelled" && (reason !== "agreement" || ply >= 2 * MOVES_TO_HOLD);
}

/** What someone has done against the computer. It follows from their record, and isn't stored. */
export interface Feats {
  /** The highest level, or 0. */
  readonly beaten: number;
  readonly endings: readonly ClassicEnding["name"][];
}
