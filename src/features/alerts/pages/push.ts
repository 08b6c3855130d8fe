import { Hono } from "hono";
import { hashToken } from "../../../platform/tokens.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { dropCookie, keepCookie } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { goTo } from "../../../web/respond.ts";
import { tellPerson } from "../../person/client/browser.ts";
import { pushKeys } from "../client.ts";
import { serviceOf } from "../domain/subscription.ts";
import { SubscriptionSchema } from "../schemas.ts";

async function unsubscribe(c: AppContext, endpoint: string): Promise<void> {
  await tellPerson(c, { type: "unsubscribe", endpointHash: hashToken(endpoint) });
}

/** Turning push on and off. */
export const push: Hono<App> = new Hono<App>()
  .get("/push/key", async (c) => c.text((await pushKeys(c.env)).publicKey))
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/push/on", SubscriptionSchema.entries, async (c, subscription) => {
        const { lang, origin } = c.var.viewer;
        // The subscription that this one renews.
        const { old } = c.var.fields;

        if (old && old !== subscription.endpoint && serviceOf(old)) await unsubscribe(c, old);
        await tellPerson(c, { type: "subscribe", subscriber: { subscription, lang, origin } });
        keepCookie(c, "damas-push", hashToken(subscription.endpoint));
        return c.body(null, 204);
      }),
      form("/push/off", {}, async (c) => {
        const { endpoint = "" } = c.var.fields;
        if (serviceOf(endpoint)) await unsubscribe(c, endpoint);
        dropCookie(c, "damas-push");
        return c.body(null, 204);
      }),
    ]),
  );
