import { Hono } from "hono";
import { hashToken, randomToken, TOKEN } from "../../../platform/tokens.ts";
import { feedPath } from "../../../ui/addresses.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { type App, type AppContext, SECRETS_A_BROWSER } from "../../../web/context.ts";
import { newSecret, ownPlayers, playersOf, storedPlayersOf } from "../../../web/cookies.ts";
import { form, forms, NONCE, tokensOfForm } from "../../../web/forms.ts";
import { goTo, page, UNLISTED } from "../../../web/respond.ts";
import { matchListOf, profilesOf } from "../client/lists.ts";
import { playerStub } from "../client.ts";
import { TEXTS } from "../texts.ts";
import { atomFeed } from "../views/feed.ts";

const PLAYER_AND_KEY = new RegExp(`^(${TOKEN})(${TOKEN})?$`);

/** The browser's feed. On a first visit, it is that of the secret that comes with the page. */
export async function feedUrl(c: AppContext): Promise<string | null> {
  const { origin, lang } = c.var.viewer;
  const known = playersOf(c);
  if (known.length === 0 && c.req.method !== "GET") return null;
  const players = known.length > 0 ? known : [hashToken(newSecret(c))];
  const profiles = await profilesOf(c, storedPlayersOf(c)).catch(() => null);
  return !profiles || profiles.includes(null)
    ? null
    : withQuery(
        origin +
          feedPath(
            players,
            profiles.map((profile) => profile?.feedKey),
          ),
        { lang },
      );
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
  .get("/feed/:players", async (c) => {
    const parts = c.req
      .param("players")
      .split("-")
      .map((part) => PLAYER_AND_KEY.exec(part));
    const players = parts.flatMap((part) => part?.[1] ?? []);
    if (parts.length > SECRETS_A_BROWSER || players.length < parts.length) return c.notFound();
    const profiles = await profilesOf(c, players);
    const current = players.filter((_, index) => profiles[index]?.feedKey === (parts[index]?.[2] ?? null));
    if (current.length === 0 && !profiles.includes(null)) return c.notFound();
    const waiting = (await (await matchListOf(c, current)).open()).filter(({ waitsOnYou }) => waitsOnYou);
    const atom = atomFeed(c.var.viewer, c.req.path, waiting, Date.now());
    return c.body(atom, 200, { ...UNLISTED, "Content-Type": "application/atom+xml; charset=utf-8" });
  })
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/feed/replace", NONCE, async (c) => {
        // The key follows from the form, so that sending it twice makes one new address.
        const { key } = tokensOfForm(c);
        await Promise.all((await ownPlayers(c)).map((player) => playerStub(c.env, player).setFeedKey(key)));
        return goTo(c, "/settings", { note: "feedReplaced" });
      }),
    ]),
  );
