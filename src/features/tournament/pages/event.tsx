import { Hono } from "hono";
import * as v from "valibot";
import { randomToken } from "../../../platform/tokens.ts";
import { entrantPath, playPath, tournamentPath } from "../../../ui/addresses.ts";
import { type App, secretsOf } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import { form, forms } from "../../../web/forms.ts";
import { charge } from "../../../web/guards.ts";
import { wholeNumber } from "../../../web/request.ts";
import { fromHtmx, goTo } from "../../../web/respond.ts";
import { RETURN, Token } from "../../../web/schemas.ts";
import { personOf, rememberSettings, takersOf } from "../../person/client/browser.ts";
import { VOID_FORM, voidLink } from "../../person/client/voiding.ts";
import { nextTournament, tournamentIn } from "../client.ts";
import { NewEntrant } from "../schemas.ts";
import { aboutIn, backTo, optionsIn, pageAt, pageFormat, show, submit } from "./answers.ts";

// The tournament's own page, and its forms.

const ANSWER = { ...RETURN, entrant: Token };

const publicForms = forms(pageAt("page"), [
  form("/enter", NewEntrant.entries, async (c, { name, key: given }) => {
    const players = await takersOf(c);
    // Only a browser's own list is made by entering: the tournament's places are few anyway.
    if (players.length > 0) await charge(c, "seat");
    // The form's key is only for a browser that turned out to refuse cookies.
    const key = (players.length === 0 && given) || randomToken();
    return submit(c, { type: "enter", id: randomToken(), name, key, players, present: true }, async () => {
      await rememberSettings(c, { name });
      return goTo(c, tournamentPath(tournamentIn(c).id, players.length > 0 ? null : key));
    });
  }),
  form("/return/accept", ANSWER, (c, fields) =>
    submit(c, { type: "answer_return", ...fields, admit: true }, () => backTo(c, "page")),
  ),
  form("/return/decline", ANSWER, (c, fields) =>
    submit(c, { type: "answer_return", ...fields, admit: false }, () => backTo(c, "page")),
  ),
  form("/void", VOID_FORM, (c, fields) =>
    voidLink(c, {
      ...fields,
      device: null,
      unknownKey: "not_entrant",
      submit: (command, onward) => submit(c, command, onward),
      onward: (key) => goTo(c, tournamentPath(tournamentIn(c).id, key)),
    }),
  ),
  form("/start", {}, (c) => submit(c, { type: "start" }, () => backTo(c, "page"))),
  form("/end", {}, (c) => submit(c, { type: "end" }, () => backTo(c, "page"))),
  form("/continue", {}, async (c) => {
    const next = await nextTournament(c, credentialIn(c), {});
    return next.ok ? goTo(c, tournamentPath(next.value, c.req.param("key"))) : next.fault;
  }),
  form("/entrants/:about/pause", { paused: v.boolean() }, (c, { paused }) =>
    submit(c, { type: "pause", entrant: aboutIn(c), paused }, () =>
      backTo(c, c.var.fields.own ? "page" : "manage"),
    ),
  ),
  form("/entrants/:about/withdraw", {}, async (c) => {
    const onward = (): Response =>
      c.var.fields.own ? goTo(c, tournamentPath(tournamentIn(c).id)) : backTo(c, "manage");
    const answer = await submit(c, { type: "withdraw", entrant: aboutIn(c) }, onward);
    // Before the start an entrant leaves no trace, so a double tap's second request finds no one.
    return "reason" in answer && answer.reason === "no_such_entrant" ? onward() : answer;
  }),
]);

export const event: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    // The form to enter offers the person's name.
    if (c.var.viewer.settings.name && !fromHtmx(c)) await personOf(c);
    const key = c.req.param("key");
    // A browser that keeps cookies doesn't stay where a key is in its address bar.
    return key && secretsOf(c).length > 0
      ? goTo(c, entrantPath(tournamentIn(c).id, key))
      : show(c, pageFormat(c));
  })
  .get("/socket", (c) => tournamentIn(c).socket(credentialIn(c), pageFormat(c)))
  .get("/next", async (c) => {
    const credential = credentialIn(c);
    const id = await tournamentIn(c).read(credential, { type: "next" });
    return id ? goTo(c, playPath(id, credential.key)) : backTo(c, "page");
  })
  // A table has thousands of these links, and a number weighs far less than an id.
  .get("/games/:about", async (c) => {
    const credential = credentialIn(c);
    const { matchId, own } = await tournamentIn(c).read(credential, {
      type: "game",
      index: wholeNumber(aboutIn(c)) ?? -1,
    });
    return goTo(c, playPath(matchId, own ? credential.key : null));
  })
  .get("/season", (c) => show(c, { type: "season", options: optionsIn(c) }))
  .route("/", publicForms);
