import { expect, test } from "vitest";
import { app } from "../../src/app/routes.tsx";
import { api, Browser } from "../support/client.ts";
import { Cup, organiserOf } from "../support/cup.ts";
import { matchAt } from "../support/inside.ts";
import { Reader, turnEmailOn } from "../support/mail.ts";
import type { Form, Page } from "../support/page.ts";
import {
  friends,
  linkOf,
  listedBy,
  playAgain,
  playerOf,
  storedIn,
  withEverything,
} from "../support/people.ts";

// Every form that the pages offer is sent twice, as by a double tap whose first answer was never seen.

/** What a form needs typed or pressed. */
const TYPED = {
  message: "Hola",
  name: "Ana",
  side: "red",
  link: "/m",
  email: "ana@example.org",
  names: "Eva\nSol",
  ruling: "draw",
  note: "Crown next",
  until: new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10),
};

interface Scene {
  readonly browser: Browser;
  readonly paths: string[];
  /** All that the forms can change. */
  state(): Promise<unknown>;
}

async function listed(browser: Browser): Promise<number> {
  return new Set((await browser.get("/")).html.match(/\/[mt]\/\w{24}/g)).size;
}

/** Red's view of a match, once each step has been posted by the side that it names. */
async function asRed(
  options: object,
  ...steps: [side: "red" | "black", path: string, body?: object][]
): Promise<Scene> {
  const { match, key } = await api.create(options);
  const { id } = match;
  const free = "waiting" in options || match.status !== "waiting";
  const keys = { red: key, black: free ? key : (await api.join(id)).key };
  for (const [side, path, body] of steps) {
    const { version } = await api.read(id);
    const { status } = await api.call(
      ["/plans", "/holiday"].includes(path) ? "PUT" : "POST",
      `/matches/${id}${path}`,
      {
        key: keys[side],
        body: { version, ...body },
      },
    );
    expect(status).toBe(200);
  }
  const browser = new Browser();
  await browser.sit(id, key);
  // A link that is new has yet to be saved.
  if ("waiting" in options) await browser.confirm(`/m/${id}/void`);
  const pages = ["", "/plans", "/resign", "/cancel", "/void", "/erase", "/draw", "/holiday"];
  const state = async () => {
    const own = /\/seat\/(\w+)/.exec((await browser.get(`/m/${id}`)).html)?.[1];
    return [own, await api.read(id, own), await listed(browser)];
  };
  // Only the pages that the match links to, since the others ask what can't be done now.
  const { html } = await browser.get(`/m/${id}`);
  return {
    browser,
    state,
    paths: pages
      .map((page) => `/m/${id}${page}`)
      .filter((path, at) => at === 0 || html.includes(`"${path}"`)),
  };
}

async function asStranger(
  pathsOf: (id: string, key: string) => string[] | Promise<string[]>,
): Promise<Scene> {
  const { match, key } = await api.create();
  const browser = new Browser();
  await browser.get("/");
  return {
    browser,
    paths: await pathsOf(match.id, key),
    state: async () => [await api.read(match.id), await listed(browser)],
  };
}

/** A tournament's pages, for its organiser, who has not entered. */
async function asOrganiser(
  started: boolean,
  pagesOf: (cup: Cup, matchId?: string) => string[],
  terms = {},
): Promise<Scene> {
  const cup = await (started ? Cup.started("ABC", terms) : Cup.open("ABC", terms));
  const browser = await organiserOf(cup);
  return {
    browser,
    paths: pagesOf(cup, (await cup.going())[0]?.matchId).map((page) => cup.path + page),
    state: async () => [await cup.read(), (await browser.get(`${cup.path}/links`)).html],
  };
}

const PLAYED = { moves: ["11-15", "24-20"] };
const LINES = [
  ["24-20", "8-11"],
  ["22-18", "15x22"],
];

const SCENES: Record<string, () => Promise<Scene>> = {
  "an invitation": () => asRed({ waiting: true }),
  "my turn, with a message": () => asRed(PLAYED, ["black", "/messages", { message: "Hola" }]),
  "their turn, with a clock and plans": () =>
    asRed({ moves: ["11-15"], daysPerMove: 3 }, ["red", "/plans", { lines: LINES }]),
  "a holiday": () => asRed(PLAYED, ["red", "/holiday", { until: TYPED.until }]),
  "a holiday in all matches": async () => {
    const scene = await asRed(PLAYED);
    await scene.browser.post("/holiday", { until: TYPED.until });
    return { ...scene, paths: ["/settings"] };
  },
  "a draw offered": () => asRed(PLAYED, ["black", "/offers/draw"]),
  "crossed takeback requests": () =>
    asRed(PLAYED, ["black", "/offers/takeback"], ["red", "/offers/takeback"]),
  "a finished match": () => asRed({}, ["black", "/resign"]),
  "a rematch offered": () => asRed({}, ["black", "/resign"], ["black", "/offers/rematch"]),
  "the computer": () => asRed({ ...PLAYED, opponent: "computer" }),
  "one device": () => asRed({ ...PLAYED, opponent: "self" }),
  "a stranger": () =>
    asStranger((id, key) => [`/m/${id}`, `/m/${id}/copy`, `/m/${id}/seat/${key}`, "/board"]),
  "a tournament to come": () =>
    asOrganiser(false, ({ ids, keys }) => ["", "/manage", `/entrants/${ids.A}/withdraw`, `/seat/${keys.A}`]),
  "a tournament under way": () =>
    asOrganiser(true, ({ ids }, game) => [
      "/end",
      `/entrants/${ids.A}/withdraw`,
      `/entrants/${ids.A}/reissue`,
      `/entrants/${ids.A}/strike`,
      `/games/${game}/ruling`,
      "/results",
      "/manage",
    ]),
  "an arena": () => asOrganiser(false, () => ["/manage"], { format: "arena" }),
  "a tournament that is over": async () => {
    const cup = await Cup.started("AB");
    await cup.playOut();
    return {
      browser: await organiserOf(cup),
      paths: [cup.path],
      state: async () => (await cup.read()).season,
    };
  },
  "the site": () => asStranger(() => ["/", "/t", "/settings", "/feed/replace", "/erase"]),
  email: async () => {
    turnEmailOn();
    const ana = await new Reader().confirmed();
    await ana.browser.host();
    await ana.browser.post("/recover", { email: ana.address });
    const { link, stop } = await ana.next();
    const { browser } = ana;
    const state = async () => [await (await browser.get("/alerts")).text(), await listed(browser)];
    return { browser, paths: ["/alerts", "/recover", link, stop], state };
  },
  "a study": async () => {
    const [owner, browser] = [new Browser(), new Browser()];
    await Promise.all([owner.get("/"), browser.get("/")]);
    const text = "1. 11-15 23-19 (22-18)";
    const { path } = await browser.post("/import", { text });
    const link = await (await owner.post("/import", { text })).attribute("#personal-link", "value");
    const html = async (address: string) => (await browser.get(address)).text();
    return {
      browser,
      paths: [
        path,
        `${path}/1?ply=1.0.2&mode=edit`,
        `${path}/1/remove`,
        `${path}/void`,
        `${path}/delete`,
        "/s/new",
        link,
      ],
      state: async () => [await html("/"), await html(path), await html(`${path}/1`)],
    };
  },
  "my link": () => asStranger(async () => [await linkOf((await withEverything("Bea")).browser)]),
  "a shared device": async () => {
    const [{ browser }, other] = [await withEverything("Ana"), await withEverything("Bea")];
    const paths = [
      "/people",
      `/people/${playerOf(browser).slice(0, 8)}/forget`,
      "/sign-out",
      await linkOf(browser),
    ];
    await browser.confirm(await linkOf(other.browser));
    paths.push(`${other.tournament}/void`);
    return {
      browser,
      paths,
      state: async () => [
        await listedBy(browser),
        (await (await browser.get("/people")).all(".card")).length,
      ],
    };
  },
  "an invitation to play again": async () => {
    const [ana, bea] = await friends();
    const { path } = await playAgain(ana);
    return {
      browser: bea,
      paths: [path, `${path}/block`],
      state: async () => [await api.read(path.slice(3)), await listedBy(bea)],
    };
  },
  "a record": async () => {
    const [ana, bea] = await friends();
    await ana.confirm(`${(await playAgain(bea)).path}/block`);
    const path = await (await ana.get("/games")).attribute("#opponents a", "href");
    return {
      browser: ana,
      paths: ["/games", path],
      state: async () => [await (await ana.get(path)).text(), await listedBy(bea)],
    };
  },
  "a lost seat": async () => {
    const { id, red } = await api.table();
    const [browser, asker] = [new Browser(), new Browser()];
    await browser.sit(id, red);
    await asker.submit(await asker.get(`/m/${id}`), "/return", { side: "black" });
    const other = await api.table();
    return {
      browser,
      paths: [`/m/${id}`, `/m/${other.id}/return`],
      state: async () => [await listedBy(asker), await storedIn(matchAt(other.id))],
    };
  },
  "a lost entrant": async () => {
    const scene = await asOrganiser(true, () => [""]);
    const asker = new Browser();
    const game = await (await asker.get(scene.paths[0])).attribute("a.game", "href");
    await asker.submit(await asker.get(game), "/return", { side: "black" });
    return { ...scene, state: () => listedBy(asker) };
  },
};

async function postsOn(page: Page): Promise<Form[]> {
  return (await page.forms()).filter(({ method }) => method === "post");
}

const sent = new Set<string>();

test.each(Object.entries(SCENES))("each form of %s is safe to send twice", async (_, sceneOf) => {
  const sample = await sceneOf();
  for (const [at, samplePath] of sample.paths.entries()) {
    for (const index of (await postsOn(await sample.browser.get(samplePath))).keys()) {
      const { browser, paths, state } = await sceneOf();
      const { action, fields, controls } = (await postsOn(await browser.get(paths[at])))[index];
      const typed = Object.entries(TYPED).filter(([name]) => name in controls);
      const move =
        action.endsWith("/moves") && ("move" in controls ? { move: "9-13" } : { from: "9", to: "13" });
      const values = { ...fields, ...Object.fromEntries(typed), ...move };
      const cookies = new Map(browser.cookies);
      const first = await browser.post(action, values);
      const once = await state();
      browser.cookies.clear();
      for (const [name, value] of cookies) browser.cookies.set(name, value);
      const second = await browser.post(action, values);
      expect([second.status, await state()], `${action} ${JSON.stringify(values)}`).toEqual([
        first.status,
        once,
      ]);
      if (first.status < 400) sent.add(new URL(action, first.url).pathname);
    }
  }
});

test("a list of names that is confirmed twice is added once", async () => {
  const cup = await Cup.open("");
  const organiser = await organiserOf(cup);
  const preview = await organiser.post(`${cup.path}/preview`, { names: TYPED.names });
  for (const _ of [1, 2]) expect((await organiser.submit(preview, "#add")).status).toBe(200);
  expect(await cup.table()).toHaveLength(2);
  sent.add(`${cup.path}/entrants`);
});

test("those are all the forms that there are", () => {
  // These have no form, store nothing, are only for a browser without cookies, or are inside a <noscript>.
  const formless = /^\/(api|operator|push|import|open|\*)|\/play\/|\/read$|:id\/link-saved$/;
  const routes = app.routes.filter(({ method, path }) => method === "POST" && !formless.test(path));
  const wasSent = (path: string) =>
    [...sent].some((each) => new RegExp(`^${path.replace(/:\w+/g, "[^/]+")}$`).test(each));
  expect(routes.map(({ path }) => path).filter((path) => !wasSent(path))).toEqual([]);
});

test.each(["resign", "cancel", "void", "erase", "plans", "review"])(
  "/%s of no match is not found",
  async (page) => {
    expect((await new Browser().get(`/m/${"a".repeat(24)}/${page}`)).status).toBe(404);
  },
);
