import { connect, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { squarePicture } from "../../../checkers/picture/board.ts";
import { type Env, emailIsOn } from "../../../platform/env.ts";
import { logError } from "../../../platform/log.ts";
import type { Delivery } from "../../../platform/outbox.ts";
import { BOARD_CID, type Mail } from "../views/mail.tsx";

/** For connecting, and then for each of the server's answers. */
const TIMEOUT_MS = 15_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** What nodemailer adds to an error. */
interface SmtpError extends Error {
  readonly responseCode?: number;
  readonly command?: string;
}

/** Servers also give their verdict on the sender, the login or a limit when they are told the recipient. */
function blamesAddress(answer: string): boolean {
  const [status] = /\b5\.\d\.\d+\b/.exec(answer) ?? [];
  const others = /relay|sender|authenticat|quota|limit|exceed|spam|blocked/i;
  return status ? /^5\.(1\.([0-36]|10)|2\.1)$/.test(status) && !/sender/i.test(answer) : !others.test(answer);
}

/** Makes one attempt, and never throws. */
export async function sendMail(env: Env, address: string, mail: Mail): Promise<Delivery> {
  if (!emailIsOn(env)) return "refused";
  try {
    await submit(new URL(env.SMTP_URL ?? ""), env.MAIL_FROM, address, mail);
    return "sent";
  } catch (error) {
    const { message, responseCode = 0, command } = error as SmtpError;
    // A server's answer often quotes the recipient.
    const redacted = message.replace(/[^\s<>]+/g, (word) => (word.includes("@") ? "[address]" : word));
    logError("smtp", redacted);
    const noSuchAddress = command === "RCPT TO" && [501, 550, 551, 553].includes(responseCode);
    // Any other refusal is about this site or this mail, and whoever runs the site may mend it.
    return noSuchAddress && blamesAddress(redacted) ? "bounced" : "retry";
  }
}

async function submit(server: URL, from: string, address: string, mail: Mail): Promise<void> {
  // Loaded on first use, so that it costs nothing at start-up.
  const { createTransport } = await import("nodemailer");
  const secure = server.protocol === "smtps:";
  const host = server.hostname.replace(/^\[(.+)\]$/, "$1");
  const port = Number(server.port) || (secure ? 465 : 587);
  const [user, pass] = [decodeURIComponent(server.username), decodeURIComponent(server.password)];
  const local = LOOPBACK.test(server.hostname);
  let connection: Socket | undefined;
  const transport = createTransport({
    // Given a name, nodemailer passes it to STARTTLS, which workerd may refuse. workerd checks the certificate
    // against the name that `getSocket` dials, and nothing dials this.
    host: "0.0.0.0",
    port,
    secure,
    name: new URL(mail.unsubscribe).hostname,
    ...(user && { auth: { user, pass } }),
    // A password never crosses a network in the clear.
    requireTLS: Boolean(user) && !local,
    // A relay on this machine seldom has a certificate that anyone signed, and workerd accepts no other.
    ignoreTLS: !user && local,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    // nodemailer would look the host up itself, which in workerd asks a public resolver that knows no local name.
    getSocket: (_, use) => {
      connection = secure ? connectTls({ host, port }) : connect({ host, port });
      use(null, { connection, secured: secure });
    },
  });
  const board =
    mail.board && squarePicture(mail.board.position, mail.board.lastMove, mail.board.you ?? "red");
  try {
    await transport.sendMail({
      from,
      to: { name: "", address },
      messageId: `<${mail.id}@${new URL(mail.unsubscribe).hostname}>`,
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      attachments: board ? [{ cid: BOARD_CID, filename: "board.png", content: Buffer.from(board) }] : [],
      headers: {
        "Auto-Submitted": "auto-generated",
        "Content-Language": mail.lang,
        // Folded or encoded, the address is one that some mail programs can't read.
        "List-Unsubscribe": { prepared: true, value: `<${mail.unsubscribe}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      },
    });
  } finally {
    connection?.destroy();
  }
}
