import { Hono } from "hono";
import * as v from "valibot";
import type { Fault } from "../../faults.ts";
import { TEXTS } from "../../i18n/languages.ts";
import type { Listener } from "../../objects/audience.ts";
import type { Answer, Order } from "../../objects/match.ts";
import type { Html } from "../../objects/screens.tsx";
import type { Result } from "../../result.ts";
import { fail, ok } from "../../result.ts";
import { isToken, randomToken } from "../../tokens.ts";
import { playPath } from "../../views/addresses.ts";
import { QuestionPage } from "../../views/site/question.tsx";
import { withQuery } from "../../views/viewer.tsx";
import { type App, type AppContext, isRefusal, Refused } from "../context.ts";
import { askMatch, clientOf } from "../limits.ts";
import { matchIdOf, offerKindOf } from "../params.ts";
import { check, Name, NewMessage } from "../schemas.ts";
import { gestureIn, lineIn, pathIn, wholeNumber } from "./fields.ts";
import { goTo, page, sendHtml } from "./respond.ts";
import { basePath, show, submit, visitorOf } from "./table.ts";

type Parsed = Result<Order["action"], Fault>;

/** An action that is made on the board that its player saw. */
function onVersion(c: AppContext, action: (version: number) => Order["action"]): Parsed {
  const version = wholeNumber(c.var.fields.version);
  return version === undefined
    ? fail({ reason: "bad_field", field: "version", expected: null })
    : ok(action(version));
}

function moveIn(c: AppContext): Parsed {
  const { fields, viewer } = c.var;
  const gesture = gestureIn(fields);
  if (!gesture) return fail({ reason: "unreadable_move" });
  const confirm = viewer.settings.confirm && fields.confirmed !== "1";
  return onVersion(c, (version) => ({ type: "gesture", version, gesture, confirm }));
}

/** A match's own pages. They are served at its address, and again under each personal link. */
export const play: Hono<App> = new Hono<App>()
  .get("/", (c) => {
    const { ply, path, hint } = c.var.fields;
    return show(c, {
      ply: wholeNumber(ply),
      path: pathIn(path),
      hint: hint && pathIn(hint.replace("-", "x"))[1] ? hint : undefined,
    });
  })
  .get("/socket", async (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw new Refused({ reason: "no_such_page" });
    const listener: Listener = {
      ...(await visitorOf(c)),
      away: c.var.fields.away === "1",
      since: Date.now(),
    };
    const headers = { Upgrade: "websocket", Listener: encodeURIComponent(JSON.stringify(listener)) };
    const webSocket = await askMatch(c, async (match) => {
      const response = await match.fetch("https://match/", { headers });
      return response.webSocket ? ok(response.webSocket) : await response.json<Answer<never>>();
    });
    return new Response(null, { status: 101, webSocket });
  })
  .get("/review", async (c) => {
    const visitor = await visitorOf(c);
    return sendHtml(c, await askMatch<Html>(c, (match) => match.review(visitor, clientOf(c))));
  })
  .get("/plans", (c) => {
    const { fields } = c.var;
    const sketch = { line: lineIn(fields.line), gesture: gestureIn(fields) };
    return show(c, {}, { name: "plans", sketch });
  })
  .post("/plans", (c) => {
    const line = lineIn(c.var.fields.line);
    const edit = c.var.fields.edit === "remove" ? "remove" : "add";
    const action = onVersion(c, (version) => ({ type: "plan", version, edit, lines: [line] }));
    return submit(c, action, { screen: { name: "plans", sketch: { line: [], gesture: null } } });
  })
  .post("/moves", (c) => submit(c, moveIn(c)))
  .post("/offers/:kind", (c) =>
    submit(
      c,
      onVersion(c, (version) => ({ type: "offer", kind: offerKindOf(c), version })),
    ),
  )
  .post("/offers/:kind/accept", (c) =>
    submit(
      c,
      onVersion(c, (version) => ({ type: "accept", kind: offerKindOf(c), version })),
    ),
  )
  .post("/offers/:kind/dismiss", (c) => submit(c, ok({ type: "dismiss", kind: offerKindOf(c) })))
  .post("/messages", (c) => {
    const form = check(NewMessage, c.var.fields);
    return submit(c, form.ok ? ok({ type: "say", text: form.value.message }) : form);
  })
  .post("/name", (c) => {
    const form = check(v.object({ name: Name }), c.var.fields);
    return submit(c, form.ok ? ok({ type: "rename", ...form.value }) : form);
  })
  .post("/link-saved", (c) => submit(c, ok({ type: "link_saved" })))
  .post("/void", async (c) => {
    const { fresh = "" } = c.var.fields;
    const cookieless = c.req.param("key") !== undefined;
    const key = cookieless && isToken(fresh) ? fresh : randomToken();
    const onward = (): Response => goTo(c, playPath(matchIdOf(c), cookieless ? key : null));
    return submit(c, ok({ type: "void_link", key }), { onward }).catch((error: unknown) => {
      // A double tap's second request finds the old key void, and is the only one whose answer is seen.
      if (key === fresh && isRefusal(error, "not_your_seat")) return onward();
      throw error;
    });
  });

for (const type of ["hint", "extend", "resign", "cancel", "erase"] as const) {
  play.post(`/${type}`, (c) => submit(c, ok({ type })));
}

for (const name of ["resign", "cancel", "void", "erase"] as const) {
  play.get(`/${name}`, (c) => {
    const question = TEXTS[c.var.viewer.lang].match.confirmations[name];
    const fields = { flip: c.var.fields.flip === "1" };
    // With no cookie, the new key is the only way back to the seat, so the form holds it beforehand.
    const fresh = name === "void" && c.req.param("key") !== undefined && randomToken();
    return page(
      c,
      <QuestionPage
        question={question}
        action={withQuery(`${basePath(c)}/${name}`, { fresh })}
        fields={fields}
        back={basePath(c)}
      />,
    );
  });
}

// A refused form leaves its own address in the bar, where it may be opened again, or shared.
for (const path of [
  "join",
  "copy",
  "moves",
  "messages",
  "name",
  "hint",
  "extend",
  "link-saved",
  "offers/*",
]) {
  play.get(`/${path}`, (c) => goTo(c, basePath(c)));
}
