import type { Game } from "../../checkers/rules/game.ts";
import { legalMoves, type Move } from "../../checkers/rules/moves.ts";
import { jumpersIn } from "../../checkers/rules/notation.ts";
import type { Outcome } from "../../checkers/rules/outcome.ts";
import { opposite, type Piece, type Side } from "../../checkers/rules/position.ts";
import type { Who } from "../phrases.ts";
import type { Texts } from "../texts.ts";

/** A sentence in full, and as it is shown on a board that has no square numbers. */
export interface Sentence {
  readonly full: string;
  readonly plain: string;
}

/** A game's standing, in words. */
export interface Standing {
  /** Whose turn it is, or who won. */
  readonly headline: string;
  /** What just happened, and then any compulsory jump or why the game ended. */
  readonly sentences: readonly Sentence[];
}

export function sentence(full: string, plain = full): Sentence {
  return { full, plain };
}

export function withStop(headline: string): string {
  return /[!.…]$/.test(headline) ? headline : `${headline}.`;
}

export function mustJump({ game }: Texts, who: Who, jumpers: readonly Piece[]): Sentence {
  return sentence(game.mustJump(who, jumpers), game.mustJump(who, null));
}

export function moved({ game }: Texts, who: Who, move: Move): Sentence {
  return sentence(game.moved(who, move), game.movedPlainly(who, move));
}

/** The standing of a game that has no players, as on the analysis board. */
export function describeGame(t: Texts, { position, last }: Game, outcome: Outcome | null): Standing {
  const who = (side: Side): Who => ({ kind: "side", side });
  const news = last ? moved(t, who(opposite(position.turn)), last.move) : sentence(t.game.bothSides);
  if (outcome) {
    const { winner, reason } = outcome;
    const ending = sentence(t.game.ending(reason, winner && who(opposite(winner))));
    return { headline: t.game.outcome(reason, winner && who(winner)), sentences: [news, ending] };
  }
  const jumpers = jumpersIn(position, legalMoves(position));
  const sentences = jumpers.length > 0 ? [news, mustJump(t, who(position.turn), jumpers)] : [news];
  return { headline: t.game.turn(who(position.turn)), sentences };
}
