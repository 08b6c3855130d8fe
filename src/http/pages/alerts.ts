import { Hono } from "hono";
import { SubscriptionSchema, serviceOf } from "../../notify/subscription.ts";
import { playerStub } from "../../objects/player/stub.ts";
import { SUBSCRIPTIONS } from "../../objects/player/subscribers.ts";
import { pushKeys } from "../../objects/push-keys.ts";
import { type App, Refused, unwrap } from "../context.ts";
import { check } from "../schemas.ts";
import { ownPlayers, writeAlerts } from "./cookies.ts";
import { goTo } from "./respond.ts";

/** Turning push on and off, and testing alerts. */
export const alerts: Hono<App> = new Hono<App>()
  .get("/push/key", async (c) => c.text((await pushKeys(c.env)).publicKey))
  .post("/push/on", async (c) => {
    const { lang, origin } = c.var.viewer;
    // The subscription that this one renews.
    const { old } = c.var.fields;
    const subscription = unwrap(check(SubscriptionSchema, c.var.fields));
    for (const player of await ownPlayers(c)) {
      const stub = playerStub(c.env, player);
      if (old && old !== subscription.endpoint && serviceOf(old)) await stub.unsubscribe(old);
      const taken = await stub.subscribe({ subscription, lang, origin });
      if (!taken) throw new Refused({ reason: "too_many_subscriptions", limit: SUBSCRIPTIONS });
    }
    writeAlerts(c, "damas-push", "on");
    return c.body(null, 204);
  })
  .post("/push/off", async (c) => {
    const { endpoint = "" } = c.var.fields;
    for (const player of await ownPlayers(c))
      if (serviceOf(endpoint)) await playerStub(c.env, player).unsubscribe(endpoint);
    writeAlerts(c, "damas-push", null);
    return c.body(null, 204);
  })
  .post("/alerts/test", async (c) => {
    const told: string[] = [];
    for (const player of await ownPlayers(c))
      told.push(...(await playerStub(c.env, player).notify({ alert: null, told, mayMail: true })).told);
    return goTo(c, "/settings", { note: told.length > 0 ? "tested" : "noAlerts" });
  });
