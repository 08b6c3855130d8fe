import type { Env } from "../../platform/env.ts";
import { anyStub } from "../../platform/stub.ts";
import type { Analyst } from "./object.ts";

export function anyAnalyst(env: Env): DurableObjectStub<Analyst> {
  return anyStub("Analyst", env.ANALYST);
}
