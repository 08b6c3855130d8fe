import * as v from "valibot";
import { because } from "../../web/schemas.ts";
import { serviceOf } from "./domain/subscription.ts";

/** Several times what the services hand out. */
const LONGEST_ENDPOINT = 2048;

/** 65 bytes, the first of them 0x04: an uncompressed P-256 point. */
const POINT = /^B[A-P][\w-]{85}=?$/;

/** 16 bytes. */
const SECRET = /^[\w-]{22}(==)?$/;

export const SubscriptionSchema = v.object({
  endpoint: v.pipe(
    v.string(),
    v.maxLength(LONGEST_ENDPOINT),
    v.check((endpoint) => serviceOf(endpoint) !== null, "Expected an HTTPS address at a known push service"),
  ),
  p256dh: v.pipe(v.string(), v.regex(POINT, "Expected an uncompressed P-256 point in base64url")),
  auth: v.pipe(v.string(), v.regex(SECRET, "Expected 16 bytes in base64url")),
});

const NO_ADDRESS = because({ reason: "bad_address" });

/** What a browser's own field accepts. One mailbox has one name, whatever the case. */
export const NewAddress = v.object({
  email: v.pipe(v.string(), v.trim(), v.maxLength(254, NO_ADDRESS), v.rfcEmail(NO_ADDRESS), v.toLowerCase()),
});
