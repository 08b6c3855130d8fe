import type { Codes } from "../../platform/faults.ts";

export type PersonFault =
  | { readonly reason: "too_many_matches" | "too_many_people"; readonly limit: number }
  | {
      readonly reason:
        | "not_our_link"
        | "no_games"
        | "not_invitable"
        | "invitee_busy"
        | "link_wrong"
        | "link_voided"
        | "signed_out"
        | "not_merged"
        | "not_all_erased";
    };

declare module "../../platform/faults.ts" {
  interface Faults {
    person: PersonFault;
  }
}

export const CODES: Codes<PersonFault> = {
  too_many_matches: "limit_reached",
  too_many_people: "limit_reached",
  not_our_link: "invalid_request",
  no_games: "not_found",
  not_invitable: "not_possible",
  invitee_busy: "limit_reached",
  link_wrong: "not_found",
  link_voided: "not_found",
  signed_out: "not_your_seat",
  not_merged: "not_possible",
  not_all_erased: "not_possible",
};
