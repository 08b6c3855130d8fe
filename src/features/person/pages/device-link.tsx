import { Hono } from "hono";
import { stubOf } from "../../../platform/stub.ts";
import { hashToken, isToken, randomToken } from "../../../platform/tokens.ts";
import { QuestionPage } from "../../../ui/question.tsx";
import { type App, type AppContext, Refused, SECRETS_A_BROWSER, secretsOf } from "../../../web/context.ts";
import { playersOf, writeSecrets, writeSettings } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { countingMisses } from "../../../web/misses.ts";
import { goTo, page } from "../../../web/respond.ts";
import { idsOf, matchListOf, studiesOf } from "../client/lists.ts";
import { type DeviceLink, type DeviceLinkData, LINK_MINUTES } from "../object/device-link.ts";
import { TEXTS } from "../texts.ts";
import { DeviceLinkPage } from "../views/link.tsx";

// The object is named by the token's hash, so that a list of stored objects gives no link away.
function linkNamed(c: AppContext, token: string): DurableObjectStub<DeviceLink> {
  return stubOf("DeviceLink", c.env.DEVICE_LINK, hashToken(token));
}

async function parcelAt(
  c: AppContext,
  token: string,
  players: readonly string[] = [],
): Promise<DeviceLinkData> {
  const peek = async (): Promise<DeviceLinkData | null> => linkNamed(c, token).peek(players);
  const parcel = isToken(token) && (await countingMisses(c, "link", token, peek, (found) => found !== null));
  if (!parcel) throw new Refused({ reason: "link_expired" });
  return parcel;
}

function ownSecrets(c: AppContext): string[] {
  const secrets = secretsOf(c);
  if (secrets.length === 0) throw new Refused({ reason: "needs_cookies" });
  return secrets;
}

export const deviceLink: Hono<App> = new Hono<App>()
  .get("/link/:token", async (c) => {
    const { secrets, settings, matches } = await parcelAt(c, c.req.param("token"));
    c.header("Cache-Control", "no-store");
    if (secrets.every((secret) => secretsOf(c).includes(secret))) {
      return page(c, <DeviceLinkPage path={c.req.path} minutes={LINK_MINUTES} />);
    }
    const { ask } = TEXTS[c.var.viewer.lang].settings.devices;
    return page(
      c,
      <QuestionPage
        question={{ ...ask, text: ask.text(matches, settings.name) }}
        action={c.req.path}
        back="/"
      />,
    );
  })
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/settings") }, [
      form("/link", {}, async (c) => {
        const secrets = ownSecrets(c);
        await charge(c, "seat");
        const { count } = await idsOf(c, playersOf(c));
        const token = randomToken();
        linkNamed(c, token).offer({
          secrets,
          settings: c.var.viewer.settings,
          matches: count,
        });
        return goTo(c, `/link/${token}`);
      }),
      form("/link/:token", {}, async (c) => {
        const token = c.req.param("token") ?? "";
        const own = ownSecrets(c);
        const players = playersOf(c);
        const parcel = await parcelAt(c, token, players);
        const games = await matchListOf(c, players);
        const studies = await Promise.all(players.map((player) => studiesOf(c, [player])));
        // A secret with no games and no studies is worth nothing, and would use up a place.
        const secrets = [
          ...new Set([
            ...parcel.secrets,
            ...own.filter((_, index) => games.hasAny(players[index] ?? "") || studies[index]?.[0]),
          ]),
        ];
        if (secrets.length > SECRETS_A_BROWSER)
          throw new Refused({ reason: "too_many_secrets", limit: SECRETS_A_BROWSER });
        const after = secrets.map(hashToken);
        if (!linkNamed(c, token).take(players, after)) throw new Refused({ reason: "link_expired" });
        writeSecrets(c, secrets);
        writeSettings(c, { ...parcel.settings, name: parcel.settings.name ?? c.var.viewer.settings.name });
        return goTo(c, "/", { note: "linked" });
      }),
    ]),
  );
