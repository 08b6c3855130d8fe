import { on } from "./exchange.ts";
import { refresh, swapIn } from "./live.ts";
import { reloadForBuild } from "./reload.ts";

/** The runtime answers a ping without waking the match. */
const PING_EVERY = 30_000;
const PONG_WITHIN = 10_000;
const LONGEST_WAIT = 15_000;
/** One or two could be a server that came back just after the socket failed. */
const REFUSALS = 3;
/** The server closed this socket to make room for a newer tab's. */
const REPLACED = 4000;

/** Keeps a socket to the page's match or tournament, if it has one. Each connection begins with how that stands. */
export function followLive(): void {
  const live = document.querySelector<HTMLElement>("[data-socket]");
  if (!live) return;
  let socket: WebSocket | undefined;
  let address: string | undefined;
  let timer: number | undefined;
  let failures = 0;
  let refusals = 0;

  const after = (wait: number, action: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  };

  const hangUp = (): void => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  };

  const ping = (): void => {
    socket?.send("ping");
    after(PONG_WITHIN, connect);
  };

  const retry = async (): Promise<void> => {
    const lost = socket;
    hangUp();
    // A browser doesn't say why a socket failed. If the match's page answers, the socket was refused.
    if (failures++ > 0) refusals = (await poll(live)) ? refusals + 1 : 0;
    if (socket === lost && refusals < REFUSALS)
      after(Math.min(LONGEST_WAIT, 300 * 1.6 ** failures) * (0.5 + Math.random() / 2), connect);
  };

  const connect = (): void => {
    hangUp();
    address = live.dataset.socket;
    const url = new URL(address ?? "", location.href.replace(/^http/, "ws"));
    // A hidden tab stays connected, for its title and icon, but must not hold back a push.
    if (document.hidden) url.searchParams.set("away", "1");
    let greeted = false;
    socket = new WebSocket(url);
    after(PING_EVERY, retry);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      failures = refusals = 0;
      // A pushed board doesn't put off the next ping, since only pings tell the match that someone looks.
      if (data === "pong" || !greeted) after(PING_EVERY, ping);
      if (data === "pong") return;
      show(live, data, !greeted);
      greeted = true;
    };
    socket.onclose = ({ code }) => (code === REPLACED ? hangUp() : retry());
  };

  connect();
  // This also fires when Back brings the page out of the browser's cache.
  document.addEventListener("visibilitychange", () =>
    // A message costs the site a twentieth of a new socket. A tab that comes back may have been frozen, and connects anew.
    document.hidden && socket?.readyState === WebSocket.OPEN ? socket.send("away") : connect(),
  );
  addEventListener("online", connect);
  // The address says which way up to draw the board.
  on("after:swap", () => {
    if (live.dataset.socket !== address) connect();
  });
}

/** Catches up without a socket. Says whether the server gave a lasting answer, be it yes or no. */
async function poll(live: HTMLElement): Promise<boolean> {
  try {
    const response = await fetch(live.dataset.url ?? "", { headers: { "HX-Request": "true" } });
    if (response.ok) show(live, await response.text(), false);
    return response.status < 500 && response.status !== 429;
  } catch {
    return false;
  }
}

function show(live: HTMLElement, html: string, greeting: boolean): void {
  const fact = (name: string): string | undefined => new RegExp(`data-${name}="(\\w+)"`).exec(html)?.[1];
  if (!fact("build") || reloadForBuild(fact("build"))) return;
  // A tournament sends its boards alone when only they have changed.
  const part = live.querySelector<HTMLElement>(`#${/id="([\w-]+)/.exec(html)?.[1]}`);
  if (part) return void swapIn(part, html);
  // Conditional moves are for one position, so their page goes back to the match when that changes.
  const { leave, drawn } = live.dataset;
  if (leave && fact("version") !== drawn) location.replace(leave);
  if (leave) return;
  const news = Number(fact("revision")) > Number(live.dataset.revision);
  // The pushed board is the plain present, so it would drop a look back or a move in hand.
  const busy =
    live.dataset.past || (live.querySelector(".in-hand") && fact("version") === live.dataset.version);
  if (busy) {
    if (news) refresh(live);
  } else if (news || (greeting && isStale(live))) {
    swapIn(live, html);
  }
}

/** "2 hours ago" goes out of date even when the match doesn't. */
let drawnAt = Date.now();
function isStale(live: HTMLElement): boolean {
  const stale = Date.now() - drawnAt > 60_000 && !live.querySelector(".notice");
  if (stale) drawnAt = Date.now();
  return stale;
}

/** Takes whoever was waiting for a rematch, or for an arena's next game, to it. */
export function followOnward(): void {
  let waiting = false;
  const look = (): void => {
    const link = document.querySelector<HTMLAnchorElement>("[data-onward]");
    if (waiting && link) location.assign(link.href);
    waiting = document.querySelector("[data-awaiting]") !== null;
  };
  look();
  document.addEventListener("htmx:after:swap", look);
}
