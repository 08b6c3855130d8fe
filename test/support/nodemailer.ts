// Stands in for nodemailer inside workerd, where no SMTP server can listen. test/cli/smtp.test.ts has a real one.

export const relay = { sent: [], tries: 0, responseCode: 0, answer: "" };

export function createTransport() {
  return {
    async sendMail(mail) {
      relay.tries++;
      if (relay.responseCode)
        throw Object.assign(new Error(relay.answer), {
          responseCode: relay.responseCode,
          command: "RCPT TO",
        });
      relay.sent.push(mail);
    },
  };
}
