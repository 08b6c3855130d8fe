import type { Fault } from "../../../platform/faults.ts";
import type { Delivery } from "../../../platform/outbox.ts";
import type { AppContext } from "../../../web/context.ts";

/** Why something that a page waited for was not sent. */
export function faultOfDelivery(c: AppContext, delivery: Exclude<Delivery, "sent">): Fault {
  if (typeof delivery === "string")
    return { reason: delivery === "bounced" ? "address_refused" : "not_sent" };
  c.header("Retry-After", String(Math.ceil(delivery.retryAfter / 1000)));
  return { reason: "too_many_mails" };
}
