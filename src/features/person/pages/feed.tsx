import { Hono } from "hono";
import { randomToken, TOKEN } from "../../../platform/tokens.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import type { Viewer } from "../../../ui/viewer.ts";
import { withQuery } from "../../../ui/viewer.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { SECRETS_A_BROWSER } from "../../../web/context.ts";
import { form, forms, NONCE, tokensOfForm } from "../../../web/forms.ts";
import { goTo, page, UNLISTED } from "../../../web/respond.ts";
import { lookUp, tellPerson } from "../client/browser.ts";
import { openMatches } from "../client/lists.ts";
import type { Profile } from "../domain/state.ts";
import { TEXTS } from "../texts.ts";
import { atomFeed } from "../views/feed.ts";

const FEED = new RegExp(`^(${TOKEN})(${TOKEN})?$`);

export function feedUrl({ origin, lang }: Viewer, { feeds: [feed] }: Profile): string {
  return withQuery(`${origin}/feed/${feed}`, { lang });
}

/** An address holds a player, which is a hash and can't move, and then their feed's key if it has one. */
async function personOfFeed(c: AppContext, feed: string): Promise<Profile | null> {
  const player = FEED.exec(feed)?.[1];
  if (!player) return null;
  const reply = await lookUp(c, player, (stub) => stub.read({ type: "profile" }));
  return reply.ok && reply.value.feeds.includes(feed) ? reply.value : null;
}

export const feed: Hono<App> = new Hono<App>()
  .get("/feed/replace", (c) => {
    const question = TEXTS[c.var.viewer.lang].settings.turns.replace;
    return page(
      c,
      <QuestionPage
        question={question}
        action="/feed/replace"
        fields={{ nonce: randomToken() }}
        back="/settings"
      />,
    );
  })
  .get("/feed/:feeds", async (c) => {
    // An address that a browser with several secrets was given has a feed for each.
    const feeds = c.req.param("feeds").split("-").slice(0, SECRETS_A_BROWSER);
    const found = await Promise.all(feeds.map((each) => personOfFeed(c, each)));
    const people = new Map(found.flatMap((person) => (person ? [[person.player, person]] : [])));
    if (people.size === 0) return c.notFound();
    const open = await Promise.all([...people.values()].map((person) => openMatches(c, person)));
    const waiting = new Map(open.flat().flatMap((match) => (match.waitsOnYou ? [[match.id, match]] : [])));
    const atom = atomFeed(c.var.viewer, c.req.path, [...waiting.values()], Date.now());
    return c.body(atom, 200, { ...UNLISTED, "Content-Type": "application/atom+xml; charset=utf-8" });
  })
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/feed/replace", NONCE, async (c) => {
        // The key follows from the form, so that sending it twice makes one new address.
        await tellPerson(c, { type: "replace_feed", key: tokensOfForm(c).key });
        return goTo(c, "/settings", { note: "feedReplaced" });
      }),
    ]),
  );
