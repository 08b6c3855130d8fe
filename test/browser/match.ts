import type { Page } from "playwright-core";
import type { Side } from "../../src/checkers/rules/position.ts";
import type { MatchJson } from "../../src/features/match/views/json.ts";
import type { Server } from "../support/server.ts";
import { open } from "./harness.ts";

/** A seat that a test plays through the API, or hands to a browser. */
export class Seat {
  readonly path: string;
  readonly personalLink: string;
  readonly #origin: string;
  readonly #api: string;
  readonly #key: string;

  constructor(origin: string, { match, key }: Seated) {
    this.path = `/m/${match.id}`;
    this.personalLink = `${this.path}/seat/${key}`;
    this.#origin = origin;
    this.#api = `/matches/${match.id}`;
    this.#key = key;
  }

  match(): Promise<MatchJson> {
    return call(this.#origin, this.#api, undefined, this.#key);
  }

  /** Posts to one of the match's routes, on its present version. */
  async send(route: string, body: object = {}): Promise<void> {
    const { version } = await this.match();
    await call(this.#origin, this.#api + route, route === "/resign" ? {} : { version, ...body }, this.#key);
  }

  move(move: string): Promise<void> {
    return this.send("/moves", { move });
  }

  say(message: string): Promise<void> {
    return this.send("/messages", { message });
  }

  /** The other seat. */
  async invite(name: string = "Bo"): Promise<Seat> {
    return new Seat(this.#origin, await call(this.#origin, `${this.#api}/seats`, { name }));
  }

  /** Gives the seat to a browser, and shows it the match. */
  async openIn(page: Page): Promise<Page> {
    await page.request.get(this.personalLink);
    await page.request.post(this.personalLink);
    await open(page, this.path);
    return page;
  }
}

interface Seated {
  readonly match: MatchJson;
  readonly key: string;
}

async function call<Answer>(origin: string, route: string, body?: object, key?: string): Promise<Answer> {
  const response = await fetch(`${origin}/api/v1${route}`, {
    method: body ? "POST" : "GET",
    // A kept connection would outlive a server that a test kills.
    headers: {
      Connection: "close",
      "Content-Type": "application/json",
      ...(key && { Authorization: `Bearer ${key}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${route} answered ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** The host's seat in a new match: Ana's, as Red, unless the terms say otherwise. */
export async function hostMatch({ url }: Server, terms: object = {}): Promise<Seat> {
  return new Seat(url, await call(url, "/matches", { name: "Ana", ...terms }));
}

/** A match between Ana, as Red, and Bo. */
export async function startMatch(server: Server, terms: object = {}): Promise<Record<Side, Seat>> {
  const red = await hostMatch(server, terms);
  return { red, black: await red.invite() };
}
