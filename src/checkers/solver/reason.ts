import type { Ply } from "../rules/game.ts";
import { gameFrom, playLine, pliesOf } from "../rules/game.ts";
import { legalMoves, play } from "../rules/moves.ts";
import type { Piece, Position } from "../rules/position.ts";
import { opposite, pieceOn } from "../rules/position.ts";
import { columnOf, rowOf } from "../rules/square.ts";

/** A king steps between two pieces on one diagonal, attacks both, and takes the one that stays. */
export function isBreeches({ move, before }: Ply, next: Ply | undefined): boolean {
  if (move.captures.length > 0 || next?.move.from !== move.to) return false;
  const after = play(before.position, move);
  const attacked = legalMoves({ ...after, turn: opposite(after.turn) }).flatMap(({ from, captures }) =>
    from === move.to ? captures.slice(0, 1) : [],
  );
  const [taken] = next.move.captures;
  return (
    taken !== undefined &&
    attacked.includes(taken) &&
    attacked.some((other) => rowOf(other) !== rowOf(taken) && columnOf(other) !== columnOf(taken))
  );
}

/** Why a move was a mistake, as far as counting the pieces along a line can show. */
export type Reason =
  | { readonly kind: "taken"; readonly piece: Piece }
  | { readonly kind: "double-jump" | "more"; readonly count: number }
  | { readonly kind: "missed"; readonly king: boolean }
  | { readonly kind: "two-for-one" | "breeches" | "shot" | "threat" | "crowned" };

/** The lesson that is about each. */
export const LESSON_OF: Readonly<Record<Reason["kind"], string>> = {
  taken: "safe-steps",
  "double-jump": "safe-steps",
  more: "double-jump",
  missed: "two-for-one",
  "two-for-one": "look-ahead",
  breeches: "breeches",
  shot: "look-ahead",
  threat: "fork",
  crowned: "back-row",
};

/** Both lines begin in the position, and end where no one must jump. Null where they show no reason. */
export function reasonFor(
  position: Position,
  played: readonly string[],
  better: readonly string[],
): Reason | null {
  const [wrong = [], right = []] = [played, better].map((line) => {
    const game = playLine(gameFrom(position), line);
    return game.ok ? pliesOf(game.value) : [];
  });
  const [move, reply, forced, blow] = wrong;
  const taken = (ply: Ply | undefined): number => ply?.move.captures.length ?? 0;
  const gainOf = (plies: readonly Ply[]): number =>
    plies.reduce((sum, ply, at) => sum + (at % 2 === 0 ? taken(ply) : -taken(ply)), 0);
  const isQuiet = (plies: readonly Ply[]): boolean =>
    plies.slice(-1).every(({ before, move }) => !legalMoves(play(before.position, move))[0]?.captures.length);
  const [lost, won] = [isQuiet(wrong) ? gainOf(wrong) : 0, isQuiet(right) ? gainOf(right) : 0];

  if (taken(right[0]) > taken(move) && won > lost) return { kind: "more", count: taken(right[0]) };
  if (reply && lost < won && taken(reply) > taken(forced)) {
    const piece = pieceOn(reply.before.position, reply.move.captures[0] ?? 1);
    return taken(reply) === 1 && piece
      ? { kind: "taken", piece }
      : { kind: "double-jump", count: taken(reply) };
  }
  if (reply && lost < Math.min(0, won)) {
    if (isBreeches(reply, blow)) return { kind: "breeches" };
    if (taken(reply) === 0 && taken(forced) === 1 && taken(blow) === 2) return { kind: "two-for-one" };
    return { kind: wrong.some((ply, at) => at > 0 && at % 2 === 0 && taken(ply) > 0) ? "shot" : "threat" };
  }
  if (won > Math.max(0, lost)) {
    const king = right.some(
      ({ before, move }, at) =>
        at % 2 === 0 && move.captures.some((square) => pieceOn(before.position, square)?.king),
    );
    return { kind: "missed", king };
  }
  return reply?.move.crowns && !right[1]?.move.crowns && right.length > 1 ? { kind: "crowned" } : null;
}
