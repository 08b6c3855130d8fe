import { advance, gameFrom, lineOf } from "../../src/checkers/rules/game.ts";
import { legalMoves, play } from "../../src/checkers/rules/moves.ts";
import { START } from "../../src/checkers/rules/position.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import type { Call, Host, Reply } from "./host.ts";

/** A legal game from the start that goes on for this long, since both sides avoid giving up a piece. */
export function longGame(plies: number): string[] {
  for (let seed = 1; ; seed++) {
    let game = gameFrom(START);
    while (game.ply < plies) {
      const { position, ply } = game;
      const moves = legalMoves(position);
      const safe = moves.filter((move) => legalMoves(play(position, move))[0]?.captures.length === 0);
      const choices = safe.length > 0 ? safe : moves;
      const move = choices[(Math.imul(seed + ply * 7919, 0x9e3779b1) >>> 16) % choices.length];
      if (!move) break;
      game = advance(game, move);
    }
    if (game.ply === plies && legalMoves(game.position).length > 0) return lineOf(game);
  }
}

/** A match with both seats taken, and a game to play in it. */
export interface Table {
  readonly path: string;
  /** Red's cookie and Black's, for a match that was started on the pages. */
  readonly cookies: readonly string[];
  /** Plays the game's next move. */
  move(): Promise<Reply>;
}

export async function apiTable(host: Host, line: readonly string[], given = 0): Promise<Table> {
  const post = async (path: string, body: object): Promise<{ key: string; match: { id: string } }> =>
    JSON.parse(
      (await host.call({ method: "POST", path: `/api/v1/matches${path}`, body: JSON.stringify(body) })).text,
    );
  const red = await post("", { name: "Red", moves: line.slice(0, given) });
  const { id } = red.match;
  const black = await post(`/${id}/seats`, { name: "Black" });
  let version = 0;
  const move = (): Promise<Reply> => {
    const ply = given + version;
    const headers = { authorization: `Bearer ${(ply % 2 === 0 ? red : black).key}` };
    const body = JSON.stringify({ move: line[ply], version: version++ });
    return host.call({ method: "POST", path: `/api/v1/matches/${id}/moves`, headers, body });
  };
  return { path: `/m/${id}`, cookies: [], move };
}

export function formPost(path: string, cookie: string, fields: Record<string, string>, htmx = false): Call {
  const headers = {
    cookie,
    "content-type": "application/x-www-form-urlencoded",
    ...(htmx && { "hx-request": "true" }),
  };
  return {
    method: "POST",
    path,
    headers,
    body: String(new URLSearchParams({ nonce: randomToken(), ...fields })),
  };
}

export async function newCookie(host: Host): Promise<string> {
  return String((await host.call({ path: "/" })).headers["set-cookie"]).split(";")[0] ?? "";
}

/** Starts a match with the home page's form, and returns its path. */
export async function startOnPage(
  host: Host,
  cookie: string,
  fields: Record<string, string>,
): Promise<string> {
  return String((await host.call(formPost("/m", cookie, fields))).headers.location);
}

/** As two browsers with htmx play: each move is answered with the board, and alerts the opponent's player. */
export async function pageTable(
  host: Host,
  line: readonly string[],
  given = 0,
  terms: Record<string, string> = {},
  red?: string,
): Promise<Table> {
  const cookies = [red ?? (await newCookie(host)), await newCookie(host)] as const;
  const path = await startOnPage(host, cookies[0], {
    name: "Red",
    moves: line.slice(0, given).join(),
    ...terms,
  });
  await host.call(formPost(`${path}/join`, cookies[1], { name: "Black" }));
  let version = 0;
  const move = (): Promise<Reply> => {
    const ply = given + version;
    const fields = { move: line[ply] ?? "", version: String(version++) };
    return host.call(formPost(`${path}/moves`, cookies[ply % 2 === 0 ? 0 : 1], fields, true));
  };
  return { path, cookies, move };
}

export async function playMoves(table: Table, count: number): Promise<void> {
  for (let made = 0; made < count; made++) await table.move();
}
