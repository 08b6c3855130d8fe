import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

export interface Received extends Email {
  readonly recipients: string[];
  readonly secure: boolean;
  readonly user: string | undefined;
  /** The links of its plain text, in order. */
  readonly links: RegExpMatchArray;
}

/** A real SMTP server on loopback. A recipient whose name is a code gets that answer, and `hang` gets none. */
export async function startSmtp(options: object = {}) {
  const received: Received[] = [];
  const tried: string[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss:word" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo({ address }, _, done) {
      tried.push(address);
      const responseCode = Number.parseInt(address, 10);
      if (responseCode) done(Object.assign(new Error(`<${address}> is not welcome`), { responseCode }));
      else if (!address.startsWith("hang@")) done();
    },
    async onData(stream, { envelope, secure, user }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...mail, recipients, secure, user, links: mail.text?.match(/https?:\S+/g) ?? [""] });
      done();
    },
    ...options,
  });
  // A client that refuses the certificate is an error here.
  server.on("error", () => {});
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  return {
    port: (listener.address() as AddressInfo).port,
    received,
    tried,
    /** Takes the oldest mail to an address, once there is one. */
    async next(address: string): Promise<Received> {
      const index = () => received.findIndex(({ recipients }) => recipients.includes(address));
      await vi.waitUntil(() => index() >= 0, { timeout: 20_000, interval: 10 });
      return received.splice(index(), 1)[0] as Received;
    },
    drop(): void {
      for (const connection of server.connections) connection.close();
    },
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export function mailSettings(url: string): NodeJS.ProcessEnv {
  return { DAMAS_SMTP_URL: url, DAMAS_MAIL_FROM: "Damas <damas@example.org>" };
}
