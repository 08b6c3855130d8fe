import { expect } from "vitest";
import type { TournamentJson } from "../../src/features/tournament/views/json.ts";
import { type Api, api, Browser } from "./client.ts";

/** A tournament, through the API. Entrants go by their names. */
export class Cup {
  readonly keys: Record<string, string> = {};
  readonly ids: Record<string, string> = {};
  readonly id: string;
  readonly key: string;
  readonly #api: Api;

  constructor(id: string, key: string, client = api) {
    this.id = id;
    this.key = key;
    this.#api = client;
  }

  static async open(names: Iterable<string>, terms = {}, client = api): Promise<Cup> {
    const created = await client.call<{ tournament: TournamentJson; key: string }>("POST", "/tournaments", {
      body: { name: "Winter cup", ...terms },
    });
    expect(created.status).toBe(201);
    const cup = new Cup(created.body.tournament.id, created.body.key, client);
    for (const name of names) expect((await cup.enter(name)).status).toBe(201);
    return cup;
  }

  static async started(names: Iterable<string>, terms = {}): Promise<Cup> {
    const cup = await Cup.open(names, terms);
    expect((await cup.call("POST", "/start", cup.key)).status).toBe(200);
    return cup;
  }

  get path(): string {
    return `/t/${this.id}`;
  }

  call<Body = TournamentJson>(method: string, path: string, key?: string, body?: object) {
    return this.#api.call<Body>(method, `/tournaments/${this.id}${path}`, { key, body });
  }

  async enter(name: string, key?: string) {
    const reply = await this.call<{ entrant: string; key: string }>("POST", "/entrants", key, { name });
    if (reply.status === 201) [this.keys[name], this.ids[name]] = [reply.body.key, reply.body.entrant];
    return reply;
  }

  async read(): Promise<TournamentJson> {
    return (await this.call("GET", "")).body;
  }

  async going(): Promise<TournamentJson["games"]> {
    return (await this.read()).games.filter(({ result }) => !result);
  }

  nameOf(id: string): string {
    return Object.keys(this.ids).find((name) => this.ids[name] === id) ?? "";
  }

  keyOf(id: string): string {
    return this.keys[this.nameOf(id)];
  }

  /** Each row as its rank, name and points. */
  async table(): Promise<string[]> {
    return (await this.read()).entrants.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
  }

  /** Opens a personal link in a browser. */
  async openIn(browser: Browser, key: string) {
    return browser.confirm(`${this.path}/seat/${key}`);
  }

  /** In every game, whoever comes later in the alphabet resigns. */
  async playOut(): Promise<void> {
    for (let [game] = await this.going(); game; [game] = await this.going()) {
      const loser = [game.red, game.black].map((id) => this.nameOf(id)).sort()[1];
      expect((await this.#api.post(game.matchId, this.keys[loser], "/resign")).status).toBe(200);
    }
  }
}

export async function organiserOf(cup: Cup): Promise<Browser> {
  const browser = new Browser();
  await cup.openIn(browser, cup.key);
  return browser;
}
