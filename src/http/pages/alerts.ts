import { Hono } from "hono";
import { SUBSCRIPTIONS } from "../../notify/outbox.ts";
import { SubscriptionSchema } from "../../notify/subscription.ts";
import { pushKeys } from "../../objects/push-keys.ts";
import { type App, Refused, unwrap } from "../context.ts";
import { check } from "../schemas.ts";
import { ownPlayers } from "./cookies.ts";

/** Turning push on and off. */
export const alerts: Hono<App> = new Hono<App>()
  .get("/push/key", async (c) => c.text((await pushKeys(c.env)).publicKey))
  .post("/push/on", async (c) => {
    const { lang, origin } = c.var.viewer;
    const subscription = unwrap(check(SubscriptionSchema, c.var.fields));
    for (const player of await ownPlayers(c)) {
      const taken = await c.env.PLAYER.getByName(player).subscribe({ subscription, lang, origin });
      if (!taken) throw new Refused({ reason: "too_many_subscriptions", limit: SUBSCRIPTIONS });
    }
    return c.body(null, 204);
  })
  .post("/push/off", async (c) => {
    for (const player of await ownPlayers(c))
      await c.env.PLAYER.getByName(player).unsubscribe(c.var.fields.endpoint ?? "");
    return c.body(null, 204);
  });
