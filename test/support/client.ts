import { exports } from "cloudflare:workers";
import type { MatchJson } from "../../src/features/match/views/json.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import { Page } from "./page.ts";

// Two clients for tests inside workerd: a program that calls the API, and a browser with no script.

export const ORIGIN = "https://damas.test";

export type Send = (request: Request) => Response | Promise<Response>;

export interface ClientOptions {
  /** By default the Worker, with the bindings of vitest.config.ts. */
  readonly send?: Send;
  readonly origin?: string;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
}

const toWorker: Send = (request) => (exports as { default: Fetcher }).default.fetch(request);

export interface Reply<Body> {
  readonly status: number;
  readonly headers: Headers;
  /** A refusal's has `code` and `detail`. */
  readonly body: Body & { readonly code?: string; readonly detail?: string };
}

export interface Seated {
  readonly match: MatchJson;
  readonly side: "red" | "black";
  readonly key: string;
}

export interface Table {
  readonly id: string;
  /** Each side's key. */
  readonly red: string;
  readonly black: string;
}

export interface Call {
  readonly key?: string | undefined;
  /** Sent as JSON, unless it is text or bytes already. */
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

export class Api {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions = {}) {
    this.#options = options;
  }

  /** `path` is under /api/v1. */
  async call<Body = MatchJson>(method: string, path: string, call: Call = {}): Promise<Reply<Body>> {
    const { send = toWorker, origin = ORIGIN } = this.#options;
    const { key, body } = call;
    const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const headers = {
      ...(!raw && { "Content-Type": "application/json" }),
      ...(key !== undefined && { Authorization: `Bearer ${key}` }),
      ...this.#options.headers,
      ...call.headers,
    };
    const response = await send(
      new Request(`${origin}/api/v1${path}`, { method, headers, body: raw ? body : JSON.stringify(body) }),
    );
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : {} };
  }

  async create(body: object = {}): Promise<Seated> {
    return accepted(await this.call<Seated>("POST", "/matches", { body }));
  }

  async join(id: string, body: object = {}): Promise<Seated> {
    return accepted(await this.call<Seated>("POST", `/matches/${id}/seats`, { body }));
  }

  /** A match between two friends, with both seated. */
  async table(body: object = {}): Promise<Table> {
    const host = await this.create(body);
    const guest = await this.join(host.match.id);
    const [red, black] = host.side === "red" ? [host.key, guest.key] : [guest.key, host.key];
    return { id: host.match.id, red, black };
  }

  async read(id: string, key?: string): Promise<MatchJson> {
    return accepted(await this.call("GET", `/matches/${id}`, { key }));
  }

  /** Posts to a path under a match, on its present version unless the body has one. */
  async post(id: string, key: string, path: string, body: object = {}): Promise<Reply<MatchJson>> {
    const version = "version" in body ? body.version : (await this.read(id)).version;
    return this.call("POST", `/matches/${id}${path}`, { key, body: { ...body, version } });
  }

  /** Plays moves in turn, each with the key of the side to move. */
  async play(table: Table, ...moves: string[]): Promise<MatchJson> {
    let match = await this.read(table.id);
    for (const move of moves) {
      const { turn, version } = match;
      match = accepted(await this.post(table.id, table[turn], "/moves", { move, version }));
    }
    return match;
  }
}

function accepted<Body>({ status, body }: Reply<Body>): Body {
  if (status >= 400) throw new Error(`The API answered ${status} ${body.code}: ${body.detail}`);
  return body;
}

export const api: Api = new Api();

export type Values = Readonly<Record<string, string | File>>;

/** Follows redirects and keeps cookies, and like a text browser sends no Origin. */
export class Browser {
  /** Each value as it was set, still encoded. */
  readonly cookies = new Map<string, string>();
  readonly #options: ClientOptions & { readonly cookies?: boolean };

  constructor(options: ClientOptions & { readonly cookies?: boolean } = {}) {
    this.#options = options;
  }

  /** One request, with no redirect followed. */
  async fetch(path: string | URL, init: RequestInit = {}): Promise<Response> {
    const { send = toWorker, cookies = true } = this.#options;
    const headers = new Headers(this.#options.headers);
    if (this.cookies.size > 0)
      headers.set("Cookie", [...this.cookies].map((pair) => pair.join("=")).join("; "));
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    const response = await send(new Request(this.#urlOf(path), { ...init, headers, redirect: "manual" }));
    for (const line of cookies ? response.headers.getSetCookie() : []) {
      const [, name = "", value = ""] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async get(path: string | URL, init: RequestInit = {}): Promise<Page> {
    let url = this.#urlOf(path);
    let response = await this.fetch(url, init);
    const redirects: number[] = [];
    while (response.headers.has("Location")) {
      redirects.push(response.status);
      const next = new URL(response.headers.get("Location") ?? "", url);
      if (next.origin !== url.origin || redirects.length > 5) throw new Error(`Led astray, to ${next}`);
      await response.arrayBuffer();
      url = next;
      response = await this.fetch(url);
    }
    return new Page(url, response, new TextDecoder().decode(await response.arrayBuffer()), redirects);
  }

  /** Posts fields that need be in no form. Each post is a new one, unless it is given its nonce. */
  post(path: string, fields: Record<string, string> = {}, headers: HeadersInit = {}): Promise<Page> {
    return this.get(path, {
      method: "POST",
      body: new URLSearchParams({ nonce: randomToken(), ...fields }),
      headers,
    });
  }

  /**
   * Submits a form of a page, found as `Page.form` finds it. `values` are typed, chosen or pressed,
   * and it throws if the form offers no such thing.
   */
  async submit(page: Page, selector = "main form", values: Values = {}): Promise<Page> {
    const form = await page.form(selector);
    for (const [name, value] of Object.entries(values)) {
      const offered = form.controls[name];
      if (offered !== null && !offered?.includes(String(value)))
        throw new Error(`The form ${selector} of ${page.path} doesn't offer ${name}=${value}`);
    }
    const entries = Object.entries({ ...form.fields, ...values });
    const url = new URL(form.action, page.url);
    const query = new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
    if (form.method === "get") return this.get(`${url.pathname}?${query}`);
    const parts = new FormData();
    for (const [name, value] of entries) parts.append(name, value);
    return this.get(url, { method: "POST", body: form.multipart ? parts : query });
  }

  /** Follows the first link that a selector finds. */
  async click(page: Page, selector: string): Promise<Page> {
    const href = await page.attribute(selector, "href");
    if (href === undefined) throw new Error(`${page.path} (${page.status}) has no link ${selector}`);
    return this.get(new URL(href, page.url));
  }

  /** Starts a match from the home page's first form. */
  async host(values: Values = {}): Promise<Page> {
    return this.submit(await this.get("/"), "main form", values);
  }

  async join(id: string, values: Values = {}): Promise<Page> {
    return this.submit(await this.get(`/m/${id}`), "/join", values);
  }

  /** Opens a seat in this browser through its personal link. */
  async sit(id: string, key: string): Promise<Page> {
    return this.confirm(`/m/${id}/seat/${key}`);
  }

  /** Says yes to the question at an address. */
  async confirm(path: string | URL): Promise<Page> {
    return this.submit(await this.get(path));
  }

  /** Types a move into a page. */
  move(page: Page, move: string): Promise<Page> {
    return this.submit(page, "form#typed", { move });
  }

  #urlOf(path: string | URL): URL {
    const { origin = ORIGIN } = this.#options;
    // A path that starts with two slashes is still a path.
    return new URL(typeof path === "string" && path.startsWith("/") ? origin + path : path);
  }
}

/** The id of the match that a page belongs to. */
export function idOf(page: Page): string {
  const [, section, id] = page.url.pathname.split("/");
  if (section !== "m" || !id) throw new Error(`${page.path} (${page.status}) is no match's page`);
  return id;
}
