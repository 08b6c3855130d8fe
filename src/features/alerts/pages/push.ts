import { Hono } from "hono";
import { type App, Refused } from "../../../web/context.ts";
import { ownPlayers, writeAlerts } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { goTo } from "../../../web/respond.ts";
import { playerStub } from "../../person/client.ts";
import { SUBSCRIPTIONS } from "../../person/domain/subscribers.ts";
import { pushKeys } from "../client.ts";
import { serviceOf } from "../domain/subscription.ts";
import { SubscriptionSchema } from "../schemas.ts";

/** Turning push on and off, and testing alerts. */
export const push: Hono<App> = new Hono<App>()
  .get("/push/key", async (c) => c.text((await pushKeys(c.env)).publicKey))
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/push/on", SubscriptionSchema.entries, async (c, subscription) => {
        const { lang, origin } = c.var.viewer;
        // The subscription that this one renews.
        const { old } = c.var.fields;

        for (const player of await ownPlayers(c)) {
          const stub = playerStub(c.env, player);
          if (old && old !== subscription.endpoint && serviceOf(old)) await stub.unsubscribe(old);
          const taken = await stub.subscribe({ subscription, lang, origin });
          if (!taken) throw new Refused({ reason: "too_many_subscriptions", limit: SUBSCRIPTIONS });
        }
        writeAlerts(c, "damas-push", "on");
        return c.body(null, 204);
      }),
      form("/push/off", {}, async (c) => {
        const { endpoint = "" } = c.var.fields;
        for (const player of await ownPlayers(c))
          if (serviceOf(endpoint)) await playerStub(c.env, player).unsubscribe(endpoint);
        writeAlerts(c, "damas-push", null);
        return c.body(null, 204);
      }),
      form("/alerts/test", {}, async (c) => {
        const told: string[] = [];
        for (const player of await ownPlayers(c))
          told.push(...(await playerStub(c.env, player).notify({ alert: null, told, mayMail: true })).told);
        return goTo(c, "/settings", { note: told.length > 0 ? "tested" : "noAlerts" });
      }),
    ]),
  );
