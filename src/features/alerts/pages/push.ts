import { Hono } from "hono";
import { type App, Refused, unwrap } from "../../../web/context.ts";
import { ownPlayers, writeAlerts } from "../../../web/cookies.ts";
import { goTo } from "../../../web/respond.ts";
import { check } from "../../../web/schemas.ts";
import { playerStub } from "../../person/client.ts";
import { SUBSCRIPTIONS } from "../../person/object/subscribers.ts";
import { SubscriptionSchema, serviceOf } from "../domain/subscription.ts";
import { pushKeys } from "../object/push-keys.ts";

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
