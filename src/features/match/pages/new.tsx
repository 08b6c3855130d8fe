import { Hono } from "hono";
import * as v from "valibot";
import { MINUTE } from "../../../base/duration.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import { ANYONE } from "../../../platform/access.ts";
import { NOTHING } from "../../../platform/door.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath, playPath } from "../../../ui/addresses.ts";
import type { App, AppContext } from "../../../web/context.ts";
import type { FormAnswer } from "../../../web/forms.ts";
import { type FormPage, form, forms, NONCE, tokensOfForm } from "../../../web/forms.ts";
import { costs } from "../../../web/guards.ts";
import { goTo, page } from "../../../web/respond.ts";
import { Token } from "../../../web/schemas.ts";
import { askPerson, ownPerson, personOf, rememberSettings, takersOf } from "../../person/client/browser.ts";
import { listInvitation, listMatch } from "../../person/client/lists.ts";
import { credentialOfPerson } from "../../person/domain/state.ts";
import { matchIn, matchSeed, startMatch, stopClocks } from "../client.ts";
import { createCopy, createMatch } from "../domain/create.ts";
import type { Created } from "../domain/events.ts";
import { againstPlayer } from "../domain/listing.ts";
import type { Seat } from "../domain/seat.ts";
import { waitsThroughHoliday } from "../domain/summary.ts";
import { NewMatch } from "../schemas.ts";
import { CopyPage, NewMatchPage } from "../views/new.tsx";

/** The same form within this time is a double tap. Later, it starts another match. */
const RESENT_WITHIN = MINUTE;

interface Invitation {
  readonly seat: Seat;
  /** The players that the host may be known by. */
  readonly knownAs: readonly string[];
}

/** Starts a match with this browser as its host, and goes to it. */
async function host(
  c: AppContext,
  created: Created,
  name: string | null,
  invitation?: Invitation,
  again = "",
): Promise<FormAnswer> {
  const players = await takersOf(c);
  const { id, key } = tokensOfForm(c, again);
  const refusal = invitation && (await listInvitation(c, id, invitation.seat, invitation.knownAs));
  if (refusal) return refusal;
  await listMatch(c, id);
  const match = await startMatch(
    c,
    { ...created, id },
    { key, name, players },
    { type: "summary" },
    invitation?.seat,
  );
  if (Date.now() - match.createdAt > RESENT_WITHIN || (invitation && match.result))
    return host(c, created, name, invitation, randomToken());
  if (waitsThroughHoliday(match)) await stopClocks(c.env, id, [await personOf(c)]);
  return goTo(c, playPath(id, players.length > 0 ? null : key));
}

/** Play again: starts a match with the opponent of a finished one. Two people have one open invitation at a time. */
async function invite(
  c: AppContext,
  created: Created,
  name: string | null,
  lastId: string,
): Promise<FormAnswer> {
  const credential = credentialOfPerson(await ownPerson(c));
  const last = matchIn(c, lastId);
  const rival = await last.read(credential, { type: "rival" });
  if (!rival?.players[0] || created.terms.opponent !== "friend") return { reason: "not_invitable" };

  const against = againstPlayer(rival.players[0]);
  const open = (await askPerson(c, { type: "in_play" }))?.open ?? [];
  const pending = open.find(
    (each) =>
      each.against === against &&
      (each.summary.status === "waiting" || each.summary.waiting.some(({ kind }) => kind === "rematch")),
  );
  if (pending) return goTo(c, matchPath(pending.summary.id));

  // It takes the place of a rematch that the host has offered.
  const { you, news } = await last.read(credential, { type: "summary" });
  if (you && news?.type === "offered" && news.side === you)
    await last.submit(credential, { type: "dismiss", kind: "rematch", by: you }, NOTHING);

  // Whoever is blocked must not get round it by passing their seat's link to a new browser.
  const own = await last.read(credential, { type: "holders" });
  const knownAs = [...credential.players, ...(own?.players ?? [])];
  return host(c, created, name, { seat: { ...rival, key: randomToken() }, knownAs });
}

const START_PAGE: FormPage = {
  back: (c) => goTo(c, "/"),
  refused: (c, fault) => page(c, <NewMatchPage fault={fault} draft={c.var.fields} />, fault),
};

/** The forms that start a match: a new one, or a copy of another. */
export const starting: Hono<App> = new Hono<App>()
  .on("POST", ["/m", "/m/:id/copy"], costs("create"))
  .get("/m/:id/copy", async (c) => {
    await matchIn(c).read(ANYONE, NOTHING);
    return page(c, <CopyPage id={matchIn(c).id} />);
  })
  .route(
    "/",
    forms(START_PAGE, [
      form(
        "/m",
        { ...NewMatch.entries, ...NONCE, again: v.optional(Token) },
        async (c, { again, ...options }) => {
          const { settings, lang } = c.var.viewer;
          const created = createMatch(options, matchSeed(lang));
          if (!created.ok) return created.fault;
          // Only the form for a friend asks for a name.
          const name = c.var.fields.name === undefined ? settings.name : options.name;
          // The level for one position is not the level for the next game.
          const level = options.opponent === "computer" && !options.fen ? options.level : settings.level;
          await rememberSettings(c, { name, level });
          return again ? invite(c, created.value, name, again) : host(c, created.value, name);
        },
      ),
      form("/m/:id/copy", { side: v.picklist(SIDES), ...NONCE }, async (c, { side }) => {
        const { settings, lang } = c.var.viewer;
        const original = await matchIn(c).read(ANYONE, { type: "copy" });
        return host(c, createCopy(original, side, matchSeed(lang)), settings.name);
      }),
    ]),
  );
