import type { Page, Request } from "playwright-core";
import { expect } from "vitest";
import { centreOf, holds, landings, pickUp, tapMove } from "./board.ts";
import { OPENING } from "./games.ts";
import { eventually, open, ready, SCRIPTS, test, useSite } from "./harness.ts";
import { hostMatch } from "./match.ts";
import { type Arrange, STATES } from "./states.ts";

const site = useSite();

/** Stops animations' time, so that a second tap comes at once however slow the machine is. */
async function stopTime(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/** Lets the guards that are up run out. */
function letTimePass(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  });
}

interface Control {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Whether a tap on it posts a form. */
  readonly posts: boolean;
  /** Whether a tap on it loads a page or a part of one. */
  readonly loads: boolean;
}

/** The controls that a tap would reach, but for the squares and those that leave the site. */
function controlsIn(page: Page, scope: string): Promise<Control[]> {
  return page.locator(`${scope} :is(a[href], button:enabled, summary):not(table *)`).evaluateAll((all) =>
    all.flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      if (!control.contains(document.elementFromPoint(x, y))) return [];
      if (control instanceof HTMLAnchorElement && (control.origin !== location.origin || control.download))
        return [];
      const form = control.matches('[type="submit"]') ? control.closest("form") : null;
      const link =
        control.matches("a") && !(control.matches("[data-opens]") && matchMedia("(scripting)").matches);
      const name = `${control.closest("[id]")?.id.replace(/\d+/, "")}: ${control.textContent?.trim()}`;
      return { name, x, y, posts: form?.method === "post", loads: link || form?.checkValidity() === true };
    }),
  );
}

/** Taps, and waits for the page that the tap asks for. */
async function tapAndSettle(page: Page, { x, y, loads }: Control): Promise<void> {
  await page.evaluate(() => {
    const { dataset } = document.documentElement;
    dataset.stale = "";
    document.addEventListener("htmx:after:swap", () => delete dataset.stale);
  });
  await page.touchscreen.tap(x, y);
  if (loads) await page.locator("html:not([data-stale])").waitFor({ state: "attached" });
  await ready(page);
}

const withPlans: Arrange = async (page, server) => {
  const red = await STATES["their turn"](page, server);
  const { version } = await red.match();
  for (const line of ["17-13,9-14", "17-14,9x18", "25-22,9-13"]) {
    const form = { edit: "add", line, version };
    expect((await page.request.post(`${red.personalLink}/play/plans`, { form })).ok()).toBe(true);
  }
  await open(page, `${red.path}/plans`);
  await page.locator(".line").last().scrollIntoViewIfNeeded();
  return red;
};

/** A move that waits to be confirmed, in a match where Undo lies under the question. */
function confirming(opponent: string): Arrange {
  return async (page, server) => {
    const red = await hostMatch(server, { opponent, level: 1, moves: OPENING });
    await red.move("4-8");
    if (opponent === "self") await red.move("17-13");
    await red.openIn(page);
    await page.request.post("/settings", { form: { confirm: "1" } });
    await open(page, `${red.path}?path=${(await red.match()).legalMoves[0].replace("-", "x")}`);
    return red;
  };
}

/** Several moves have been made, so that a second Undo would have one to take back. */
function wellOn(opponent: string): Arrange {
  return async (page, server) => {
    const red = await hostMatch(server, { opponent, level: 1 });
    for (let move = 0; move < 3; move++) await red.move((await red.match()).legalMoves[0]);
    await red.openIn(page);
    return red;
  };
}

const ALONE = ["computer", "self"].flatMap((opponent) => [
  [`${opponent}, confirming`, confirming(opponent)] as const,
  [`${opponent}, well on`, wellOn(opponent)] as const,
]);

type Scene = readonly [state: string, arrange: Arrange, panel?: string];

/** `reaches` names some of the controls, so that a scene that shows nothing can't pass. */
const PLACES: readonly { place: string; scenes: readonly Scene[]; reaches: readonly string[] }[] = [
  {
    place: "a page",
    scenes: [...ALONE, ...Object.entries(STATES), ["conditional moves", withPlans]],
    reaches: [
      "Confirm",
      "Put it back",
      "Next match",
      "No more invitations",
      "Accept and play",
      "Allow",
      "Withdraw",
      "Rematch",
      "Hint",
      "Undo",
      "Remove",
    ],
  },
  {
    place: "a panel",
    scenes: [
      ["inviting", STATES.inviting, "invite"],
      ...(["inviting", "their turn", "offered a draw", "computer", "one device"] as const).map(
        (state) => [state, STATES[state], "more"] as const,
      ),
    ],
    reaches: ["Cancel match", "Offer a draw", "Resign", "Agree to a draw"],
  },
];

test.for(SCRIPTS.flatMap((script) => PLACES.map((place) => ({ ...script, ...place }))))(
  "a double tap in $place runs no second command, with JavaScript $javaScript",
  { timeout: 300_000 },
  async ({ javaScriptEnabled, scenes, reaches }) => {
    const page = await site.visitor({ javaScriptEnabled });
    await stopTime(page);
    const posts: string[] = [];
    page.on("request", (request) => {
      if (request.method() === "POST" && !request.url().includes("/read"))
        posts.push(
          `${new URL(request.url()).pathname} ${new URLSearchParams(request.postData() ?? "").get("line")}`,
        );
    });
    const loading = new Set<Request>();
    page.on("request", (request) => request.isNavigationRequest() && loading.add(request));
    page.on("requestfinished", (request) => loading.delete(request));
    page.on("requestfailed", (request) => loading.delete(request));
    const tapped = new Set<string>();
    for (const [state, arrange, panel] of scenes) {
      const prepare = async (): Promise<string> => {
        await letTimePass(page);
        if (panel) await page.locator(`#${panel} > summary`).dispatchEvent("click");
        return page.url();
      };
      await page.context().clearCookies();
      let seat = await arrange(page, site.server);
      let address = await prepare();
      let last: Control | undefined;
      for (const control of await controlsIn(page, panel ? `#${panel} > .sheet` : "main")) {
        // What ends a game asks another question in each kind of match. The rest are alike in all.
        const key = `${control.name} ${control.x} ${control.y} ${(/^(more|board|undo)/.test(control.name) || panel) && state}`;
        if (tapped.has(key)) continue;
        tapped.add(key);
        if (last?.loads) {
          if (posts.length > 0) seat = await arrange(page, site.server);
          else await open(page, address);
          if (arrange === withPlans) await page.locator(".line").last().scrollIntoViewIfNeeded();
          address = await prepare();
        }
        const before = await seat.match();
        posts.length = 0;
        await tapAndSettle(page, control);
        const { version, result } = await seat.match();
        // Only declining an invitation ends a match without asking.
        if (!control.name.startsWith("decline")) expect(result, control.name).toEqual(before.result);
        const meant = [...posts];
        expect(meant.length, `${state}, ${control.name}`).toBe(control.posts && control.loads ? 1 : 0);
        await page.touchscreen.tap(control.x, control.y);
        // A round trip through the page, by which time it has asked for whatever the tap leads to.
        await page.locator("html").waitFor({ state: "attached" });
        await eventually(() => loading.size).toBe(0);
        await ready(page);
        const after = await seat.match();
        const others = posts.filter((post) => !meant.includes(post));
        expect
          .soft({ others, result: after.result, version: after.version }, `${state}, ${control.name}`)
          .toEqual({ others: [], result, version });
        last = control;
      }
    }
    const names = [...tapped].join("\n");
    for (const name of reaches) expect(names).toContain(`: ${name} `);
  },
);

test.for(SCRIPTS)(
  "with a piece picked, the tap that closes a panel plays nothing, with JavaScript $javaScript",
  async ({ javaScriptEnabled }) => {
    const page = await site.visitor({ javaScriptEnabled });
    const red = await hostMatch(site.server, { opponent: "self" });
    await red.openIn(page);
    await stopTime(page);
    await pickUp(page, 12);
    await page.locator("#menu > summary").tap();
    const { x, y } = await centreOf(page, 16);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
    expect([
      await page.locator("#menu").getAttribute("open"),
      await landings(page),
      (await red.match()).version,
    ]).toEqual([null, [], 0]);

    await letTimePass(page);
    await tapMove(page, "12-16");
    await holds(page, 16, "red-man");
  },
);

/** What a tap would do at each point of a fine grid: the board, a command, or nothing that can't be left. */
function hitMap(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const hits = [];
    for (let y = 4; y < innerHeight; y += 14) {
      for (let x = 4; x < innerWidth; x += 30) {
        const hit = document.elementFromPoint(x, y);
        const action = hit?.closest("button:enabled")?.closest("form")?.getAttribute("action");
        hits.push(hit?.closest("#board") ? "board" : (action?.replace(/^\/m\/[^/]+/, "") ?? ""));
      }
    }
    return hits;
  });
}

test.for([
  { width: 360, height: 640, panel: null },
  { width: 360, height: 640, panel: "more" },
  { width: 375, height: 553, panel: null },
  { width: 1280, height: 800, panel: null },
])(
  "no event puts a command under a finger, at $width×$height with panel $panel",
  async ({ panel, ...viewport }) => {
    const page = await site.visitor({ viewport });
    await stopTime(page);
    const red = await hostMatch(site.server, { moves: OPENING, daysPerMove: 3 });
    await red.openIn(page);
    if (panel) await page.locator(`#${panel} > summary`).dispatchEvent("click");
    const revision = (): Promise<string | null> => page.locator("#match").getAttribute("data-revision");
    const arrives = async <Result>(event: string, act: () => Promise<Result>): Promise<Result> => {
      await letTimePass(page);
      const [before, old] = [await hitMap(page), await revision()];
      const result = await act();
      await eventually(revision).not.toBe(old);
      const changes = (await hitMap(page)).flatMap((hit, point) => {
        const was = before[point];
        // A button that comes to life in an empty place of its own displaces nothing.
        const harmless = hit === was || (was !== "board" && hit === "") || (panel && was === "");
        return harmless ? [] : `"${was}" became "${hit}"`;
      });
      expect.soft([...new Set(changes)], event).toEqual([]);
      return result;
    };

    const black = await arrives("a join", () => red.invite());
    const withdraw = async (kind: string): Promise<Response> =>
      fetch(`${site.server.url}${black.personalLink}/play/offers/${kind}/dismiss`, {
        method: "POST",
        body: new URLSearchParams({ by: "black", seen: String((await black.match()).eventCount) }),
      });
    await arrives("a message", () => black.say("Hello"));
    await arrives("a move from another device", () => red.move("4-8"));
    await arrives("an offer to draw", () => black.send("/offers/draw"));
    await arrives("a move", () => black.move("17-13"));
    await arrives("a request to take back", () => black.send("/offers/takeback"));
    await arrives("its withdrawal", () => withdraw("takeback"));
    await arrives("a resignation", () => black.send("/resign"));
    await arrives("an offer of a rematch", () => black.send("/offers/rematch"));
    await arrives("its withdrawal", () => withdraw("rematch"));
  },
);
