import { Hono, type MiddlewareHandler } from "hono";
import type { Child } from "hono/jsx";
import { treeOf } from "../checkers/pdn/tree.ts";
import { headingOf, pageOf } from "../features/analysis/views/page.tsx";
import { headlineOf, versus } from "../features/match/widgets/describe.ts";
import { readStudy } from "../features/study/pages/calls.ts";
import { gameFormat } from "../features/study/pages/study.tsx";
import { type Fault, statusFor } from "../platform/faults.ts";
import { matchPath } from "../ui/addresses.ts";
import { queryOn } from "../ui/analysis/address.ts";
import { Notice } from "../ui/controls.tsx";
import { EmbeddedGame, EmbedLayout } from "../ui/embed.tsx";
import { TEXTS } from "../ui/texts.ts";
import { hrefFor, render, type Viewer } from "../ui/viewer.ts";
import { analysisOf, stateIn } from "./analysis-fields.ts";
import { type App, type AppContext, acceptedLang, asLang, originOf } from "./context.ts";
import { settingsIn } from "./cookies.ts";
import { readMatch, readTournament } from "./objects.ts";
import { textIn } from "./request.ts";
import { errorNotice, fromHtmx } from "./respond.ts";

// What other sites may frame. These pages are the same for everyone: they read no cookie and set none.

function anonymousViewer(c: AppContext): Viewer {
  const chosen = asLang(c.req.query("lang"));
  const usual = acceptedLang(c.req.header("Accept-Language"));
  return {
    lang: chosen ?? usual ?? "en",
    langFrom: chosen ? "link" : usual ? "browser" : "default",
    origin: originOf(c),
    settings: settingsIn({}),
  };
}

/** Sends an embed that is already rendered. `page` and `sendHtml` would set cookies. */
function sendEmbed(c: AppContext, html: string, fault?: Fault | null): Response {
  return c.html(html, fault ? statusFor(fault) : 200, { Vary: "Accept-Language" });
}

function embed(c: AppContext, view: Child, fault?: Fault | null): Response {
  return sendEmbed(c, render(c.var.viewer, view), fault);
}

export function embedRefusal(c: AppContext, fault: Fault): Response {
  c.set("viewer", anonymousViewer(c));
  if (fromHtmx(c)) return errorNotice(c, <Notice fault={fault} />, fault);
  const view = (
    <EmbedLayout title={TEXTS[c.var.viewer.lang].site.trouble.refused} source="/">
      <Notice fault={fault} />
    </EmbedLayout>
  );
  return embed(c, view, fault);
}

const readAnonymously: MiddlewareHandler<App> = (c, next) => {
  c.set("fields", textIn(c.req.query()));
  c.set("viewer", anonymousViewer(c));
  return next();
};

export const embeds: Hono<App> = new Hono<App>()
  .use(readAnonymously)
  .get("/board", (c) => {
    const { fields, viewer } = c.var;
    const { state, fault } = stateIn(fields);
    const page = { ...pageOf(state), action: c.req.path };
    const source = hrefFor(viewer, "/board", queryOn(page, state));
    const view = (
      <EmbedLayout title={headingOf(TEXTS[viewer.lang], state)} source={source}>
        <Notice fault={fault} />
        <EmbeddedGame analysis={state} page={page} />
      </EmbedLayout>
    );
    return embed(c, view, fault);
  })
  .get("/m/:id", async (c) => {
    const { fields, viewer } = c.var;
    const t = TEXTS[viewer.lang];
    const match = await readMatch(c, { key: null, players: [] }, { type: "replay" });
    const { summary, moves } = match;
    const analysis = analysisOf(treeOf(match.start, moves), fields);
    const page = { action: c.req.path, fields: {}, opensAt: moves.length };
    return embed(
      c,
      <EmbedLayout title={versus(t, summary)} source={hrefFor(viewer, matchPath(summary.id))}>
        <EmbeddedGame analysis={analysis} page={page}>
          {analysis.path.ply === moves.length ? headlineOf(t, summary) : null}
        </EmbeddedGame>
      </EmbedLayout>,
    );
  })
  .get("/t/:id", async (c) => {
    const options = { viewer: c.var.viewer, key: null, seen: fromHtmx(c) ? c.var.fields.seen : undefined };
    const html = await readTournament(c, { key: null, players: [] }, { type: "embed", options });
    return html ? sendEmbed(c, html) : c.body(null, 204);
  })
  .get("/s/:id", async (c) => {
    const reply = await readStudy(c, [], gameFormat(c, "embed", c.var.fields));
    return "html" in reply ? sendEmbed(c, reply.html, reply.fault) : c.notFound();
  })
  // Nothing under /embed falls through to the pages, which have cookies.
  .all("*", (c) => c.notFound());
