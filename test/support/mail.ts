import { onTestFinished } from "vitest";
import { hashToken, randomToken } from "../../src/platform/tokens.ts";
import { settled } from "./background.ts";
import { Browser, type ClientOptions } from "./client.ts";
import { bindings } from "./inside.ts";
import { relay } from "./nodemailer.ts";
import { until } from "./tab.ts";

// Email inside workerd.

/** For the rest of the test. */
export function turnEmailOn(): void {
  Object.assign(bindings, { SMTP_URL: "smtp://localhost", MAIL_FROM: "damas@example.org" });
  Object.assign(relay, { tries: 0, responseCode: 0, answer: "Not now" });
  onTestFinished(() => {
    Object.assign(bindings, { SMTP_URL: undefined });
  });
}

/** A browser, and the inbox of an address of its own. */
export class Reader {
  readonly address = `${randomToken()}@example.org`;
  readonly browser: Browser;

  constructor(options: ClientOptions = {}) {
    this.browser = new Browser(options);
  }

  async give(address = this.address) {
    return this.browser.submit(await this.browser.get("/settings"), "/alerts/email", { email: address });
  }

  /** Confirms in another browser, as on the phone that has the mail. */
  async confirmed(): Promise<this> {
    await this.give();
    await follow((await this.next()).link);
    return this;
  }

  /** Takes the oldest mail, or the oldest with this subject, once there is one. */
  async next(wanted?: string) {
    const index = () =>
      relay.sent.findIndex(
        ({ to, subject }) => to.address === this.address && subject === (wanted ?? subject),
      );
    await until(() => index() >= 0);
    const [mail] = relay.sent.splice(index(), 1);
    const links = mail.text.match(/https:\S+/g);
    return { ...mail, link: links[0], links: links.slice(0, -1), stop: links.at(-1) };
  }

  /** The subjects of the mail that waits, once all that was under way has come. */
  async unread(): Promise<string[]> {
    await settled();
    return relay.sent.filter(({ to }) => to.address === this.address).map(({ subject }) => subject);
  }

  async player(): Promise<DurableObjectStub> {
    return bindings.PLAYER.getByName(hashToken(this.browser.cookies.get("__Host-damas")));
  }
}

/** Opens a mailed link, and confirms it. */
export async function follow(link: string, browser = new Browser()) {
  const asked = await browser.get(link);
  return asked.status === 200 ? browser.submit(asked) : asked;
}
