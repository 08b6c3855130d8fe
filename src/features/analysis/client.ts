import type { Ranking, Steering } from "../../checkers/engine/analysis.ts";
import type { Position } from "../../checkers/rules/position.ts";
import type { Env } from "../../platform/env.ts";
import { anyStub } from "../../platform/stub.ts";
import type { Ranked } from "../../ui/analysis/lines.tsx";
import type { AppContext } from "../../web/context.ts";
import { charge } from "../../web/guards.ts";
import type { Analyst } from "./object.ts";

export function anyAnalyst(env: Env): DurableObjectStub<Analyst> {
  return anyStub("Analyst", env.ANALYST);
}

export async function rank(env: Env, position: Position, steering: Steering): Promise<Ranked> {
  const ranking: Ranking = await anyAnalyst(env).rank(position, steering);
  return { ...ranking, effort: steering.effort };
}

/** Thinking longer counts as asking more often. */
export async function chargeFor(c: AppContext, { effort }: Steering): Promise<void> {
  for (let count = 0; count < effort ** 2; count++) await charge(c, "engine");
}
