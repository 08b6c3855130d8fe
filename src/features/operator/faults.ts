import type { Codes } from "../../platform/faults.ts";

export type OperatorFault = { readonly reason: "not_operator" | "too_many_guesses" | "no_such_address" };

declare module "../../platform/faults.ts" {
  interface Faults {
    operator: OperatorFault;
  }
}

export const CODES: Codes<OperatorFault> = {
  not_operator: "not_your_seat",
  too_many_guesses: "rate_limited",
  no_such_address: "invalid_request",
};
