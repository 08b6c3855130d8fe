import { Hono } from "hono";
import { SUBSCRIPTIONS } from "../../notify/outbox.ts";
import { SubscriptionSchema } from "../../notify/subscription.ts";
import { pushKeys } from "../../objects/push-keys.ts";
import { isToken } from "../../tokens.ts";
import { feedPath } from "../../views/addresses.ts";
import { atomFeed } from "../../views/site/feed.ts";
import { type App, Refused, SECRETS_A_BROWSER, unwrap } from "../context.ts";
import { matchListOf } from "../objects.ts";
import { check } from "../schemas.ts";
import { ownPlayers } from "./cookies.ts";
import { UNLISTED } from "./respond.ts";

/** The ways to hear of a turn while away: the feed, and push. */
export const alerts: Hono<App> = new Hono<App>()
  .get("/feed/:players", async (c) => {
    const players = c.req.param("players").split("-");
    if (players.length > SECRETS_A_BROWSER || !players.every(isToken)) return c.notFound();
    const turns = (await (await matchListOf(c, players)).open()).filter(({ waitsOnYou }) => waitsOnYou);
    const feed = atomFeed(c.var.viewer, feedPath(players), turns, Date.now());
    return c.body(feed, 200, { ...UNLISTED, "Content-Type": "application/atom+xml; charset=utf-8" });
  })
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
