import { onTestFinished, vi } from "vitest";
import type { Browser } from "./client.ts";

/** A page's socket, and what has come over it. */
export class Tab {
  readonly #socket: WebSocket;
  readonly #frames: string[] = [];
  #closeCode: number | undefined;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.addEventListener("message", ({ data }) => {
      this.#frames.push(String(data));
    });
    socket.addEventListener("close", ({ code }) => {
      this.#closeCode = code;
    });
    socket.accept();
    onTestFinished(() => this.close());
  }

  static async open(browser: Browser, path: string): Promise<Tab> {
    const { webSocket, status } = await browser.fetch(path, { headers: { Upgrade: "websocket" } });
    if (!webSocket) throw new Error(`The socket was refused with ${status}`);
    return new Tab(webSocket);
  }

  /** The boards pushed since the last call. A pong comes after all of them, so none is missed. */
  async boards(): Promise<string[]> {
    this.send("ping");
    await until(() => this.#frames.includes("pong"));
    return this.#frames.splice(0).filter((frame) => frame !== "pong");
  }

  async closed(): Promise<number | undefined> {
    await until(() => this.#closeCode !== undefined);
    return this.#closeCode;
  }

  send(text: string): void {
    this.#socket.send(text);
  }

  close(): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.close(1000);
  }
}

export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  await vi.waitUntil(condition, { interval: 2, timeout: 30_000 });
}
