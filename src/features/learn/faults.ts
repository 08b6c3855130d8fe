import type { Codes } from "../../platform/faults.ts";

export type LearnFault = { readonly reason: "no_such_puzzle"; readonly count: number };

declare module "../../platform/faults.ts" {
  interface Faults {
    learn: LearnFault;
  }
}

export const CODES: Codes<LearnFault> = {
  no_such_puzzle: "not_found",
};
