import { fail, ok, type Result } from "../../../base/result.ts";
import { alternativeSteps } from "../../../checkers/engine/alternatives.ts";
import { bestMove, chooseMove, takesDraw } from "../../../checkers/engine/opponent.ts";
import { type Review, reviewSteps } from "../../../checkers/engine/review.ts";
import { makeMove } from "../../../checkers/rules/notation.ts";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import type { Work } from "../../../platform/rate.ts";
import type { Row } from "../../../platform/row.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { queueSearch, queueSteps } from "../../../platform/turns.ts";
import { computerIsDue } from "../domain/clock.ts";
import type { PlayCommand } from "../domain/commands.ts";
import { type Decision, refuse } from "../domain/commands.ts";
import { checkTurn, decidePlay } from "../domain/decide.ts";
import type { RecordEvent } from "../domain/events.ts";
import { computerSide, drawnPlies, type MatchRecord, type MatchState } from "../domain/state.ts";

/** The levels below think for about a millisecond, so fast play against them counts as no work. */
const COSTLY_LEVEL = 5;

/** The costly work that a decision sets off, to be counted against its sender. */
export function workOf(
  { terms: { level, opponent } }: MatchState,
  events: readonly RecordEvent[],
): Work | null {
  const [event] = events;
  const offered = event?.type === "offered" ? event.kind : null;
  if (offered === "rematch" || (event?.type === "rematch_agreed" && opponent === "self")) return "create";
  if (level === null) return null;
  return offered === "draw" || (event?.type === "moved" && level >= COSTLY_LEVEL) ? "engine" : null;
}

/** Whether the computer's next step is a long search, which waits for its turn. */
export function thinksLong({ terms, offers }: MatchState): boolean {
  return (terms.level ?? 0) >= COSTLY_LEVEL || offers.some(({ kind }) => kind === "draw");
}

/** The computer's next step, if it is due. It sends the same commands that a person would. */
export function computerEvents(record: MatchRecord, maxNodes: number): readonly RecordEvent[] {
  const { game, terms, version, offers } = record.match;
  const side = computerSide(record.match);
  if (!side || !computerIsDue(record.match)) return [];
  const attempt = (command: PlayCommand): Decision =>
    decidePlay(record, { seat: side, guest: null }, command, { now: Date.now(), newId: randomToken });
  const send = (command: PlayCommand): readonly RecordEvent[] => {
    const decision = attempt(command);
    if (!decision.ok) throw new Error(`The computer's ${command.type} was refused: ${decision.fault.reason}`);
    return decision.value;
  };
  // Tournament rules would have drawn the game by now.
  const dead = outcomeOf(game, "tournament") !== null;
  const kind = offers.find(({ by }) => by !== side)?.kind;
  if (kind) {
    const granted = kind !== "draw" || dead || takesDraw(game, side, maxNodes);
    return send(granted ? { type: "accept", kind, version } : { type: "dismiss", kind });
  }
  // Its offer can run into a cap, and it then just moves.
  const offer = dead ? attempt({ type: "offer", kind: "draw", version }) : null;
  if (offer?.ok && offer.value.length > 0) return offer.value;
  const move = chooseMove(game, { level: terms.level ?? 1, seed: terms.seed, maxNodes });
  return send({ type: "move", version, move: makeMove(move) });
}

/** Counts a search against whoever asked for it, and tells whether it may be done. */
type Pay = () => Promise<boolean>;

export async function hintFor(
  match: MatchState,
  seat: Side | null,
  maxNodes: number,
  pay: Pay,
): Promise<Result<string, Fault>> {
  if (!seat) return refuse("not_your_seat");
  if (match.terms.opponent !== "computer") return refuse("no_hint");
  const turn = checkTurn(match, seat, match.version);
  if (!turn.ok) return turn;
  if (!(await pay())) return fail({ reason: "rate_limited" });
  return ok(makeMove(await queueSearch(() => bestMove(match.game, maxNodes))));
}

/** A finished match's review. It is made once, and stored. */
export async function reviewOf(
  match: MatchState,
  stored: Row<Review>,
  maxNodes: number,
  pay: Pay,
): Promise<Result<Review, Fault>> {
  if (!match.result) return refuse("not_over_yet");
  if (stored.value) return ok(stored.value);
  if (!(await pay())) return fail({ reason: "rate_limited" });
  const found = await queueSteps(reviewSteps(match.game, maxNodes, drawnPlies(match)));
  const review = await queueSteps(alternativeSteps(match.game, found, maxNodes));
  // Both players may have asked at once.
  if (!stored.value) stored.save(review);
  return ok(stored.value ?? review);
}
