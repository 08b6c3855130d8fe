import { fail, ok, type Result } from "../../../base/result.ts";
import { lineOf, playLine } from "../../../checkers/rules/game.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { lineRefusal } from "../../../platform/faults.ts";
import { accept, type Decision, type PlanCommand, type Refusal, refuse } from "./commands.ts";
import type { MatchEvent, Plan } from "./events.ts";
import { LIMITS } from "./limits.ts";
import type { Sitter } from "./seat.ts";
import type { SideState } from "./state.ts";
import { type MatchState, type PublicState, plannerOf, turnOf } from "./state.ts";

/** Why this side can't plan on this version, if it can't. */
export function checkPlanning(match: PublicState, side: Side, version = match.version): Decision {
  if (match.result) return refuse("match_over");
  if (match.terms.opponent !== "friend") return refuse("needs_two_people");
  if (version !== match.version) return refuse("stale_version");
  return turnOf(match) === side ? refuse("plan_on_own_turn") : accept();
}

/** A guest sees only the lines that they set. */
export function plansFor(state: SideState, guest: string | null): readonly Plan[] {
  return guest === null ? state.plans : state.plans.filter((plan) => plannerOf(state, plan)?.guest === guest);
}

/** Clears the lines that other devices set. With `guests`, that is only among theirs. */
export function withoutOthersPlans(
  match: MatchState,
  side: Side,
  device: string | null,
  guests?: readonly string[],
): MatchEvent[] {
  const state = match.sides[side];
  const cleared = (guests?.flatMap((guest) => plansFor(state, guest)) ?? state.plans).filter(
    (plan) => plannerOf(state, plan)?.device !== device,
  );
  const lines = state.plans.filter((plan) => !cleared.includes(plan));
  return cleared.length > 0 ? [{ type: "planned", side, lines, voided: true }] : [];
}

/** A guest's lines take the place of those that they can't see. */
export function decidePlans(
  match: MatchState,
  { seat: side, guest }: Sitter,
  command: PlanCommand,
): Decision {
  const open = checkPlanning(match, side, command.version);
  // The side to move has no plans, so clearing them succeeds and changes nothing.
  if (!open.ok)
    return open.fault.reason === "plan_on_own_turn" && command.lines.length === 0 ? accept() : open;
  if (command.lines.length > LIMITS.planLines)
    return fail({ reason: "too_many_plans", limit: LIMITS.planLines });

  const given: Plan[] = [];
  for (const line of command.lines) {
    const checked = checkLine(match, line);
    if (!checked.ok) return checked;
    given.push(checked.value);
  }
  const { planEdits } = match.sides[side];
  const plans = plansFor(match.sides[side], guest);
  const lines = edited(plans, command.edit, given);
  if (lines.length > LIMITS.planLines) return fail({ reason: "too_many_plans", limit: LIMITS.planLines });
  if (lines.some((a) => lines.some((b) => answerDifferently(a, b)))) return refuse("plan_conflict");
  if (JSON.stringify(lines) === JSON.stringify(plans)) return accept();
  if (planEdits >= LIMITS.planEditsASide && lines.length >= plans.length) {
    return fail({ reason: "plan_edits", limit: LIMITS.planEditsASide });
  }
  return accept({ type: "planned", side, lines, device: command.device, guest: guest ?? undefined });
}

function checkLine(match: MatchState, line: Plan): Result<Plan, Refusal> {
  if (line.length > LIMITS.planLength) return fail({ reason: "plan_too_long", limit: LIMITS.planLength });
  const game = playLine(match.game, line);
  if (!game.ok) return fail(lineRefusal(game.fault, match.game.ply));
  if (line.length === 0 || line.length % 2 === 1) return refuse("plan_unanswered");
  return ok(lineOf(game.value, match.game.ply));
}

function edited(plans: readonly Plan[], edit: PlanCommand["edit"], given: readonly Plan[]): readonly Plan[] {
  if (edit === "remove") return plans.filter((plan) => !given.some((line) => line.join() === plan.join()));
  const lines = edit === "add" ? [...plans, ...given] : given;
  // A line says nothing new if a longer one, or an earlier copy, begins with it.
  return lines.filter(
    (line, index) =>
      !lines.some((other, at) => forkOf(line, other) === -1 && (other.length > line.length || at < index)),
  );
}

/** The first move of `a` that `b` doesn't share, or -1. */
function forkOf(a: Plan, b: Plan): number {
  return a.findIndex((move, index) => move !== b[index]);
}

// Odd places hold the planner's own moves.
function answerDifferently(a: Plan, b: Plan): boolean {
  return forkOf(a, b) % 2 === 1;
}
