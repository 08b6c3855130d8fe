import type { Codes } from "../../platform/faults.ts";

export type AlertFault =
  | { readonly reason: "too_many_subscriptions"; readonly limit: number }
  | { readonly reason: "bad_address" | "too_many_mails" | "mail_expired" | "address_refused" | "not_sent" };

declare module "../../platform/faults.ts" {
  interface Faults {
    alerts: AlertFault;
  }
}

export const CODES: Codes<AlertFault> = {
  too_many_subscriptions: "limit_reached",
  bad_address: "invalid_request",
  too_many_mails: "rate_limited",
  mail_expired: "not_found",
  address_refused: "invalid_request",
  not_sent: "server_error",
};
