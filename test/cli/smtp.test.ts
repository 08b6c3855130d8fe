import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { randomToken } from "../../src/platform/tokens.ts";
import { findProgram } from "../browser/programs.ts";
import { type Server, startServer, temporaryFolder } from "../support/server.ts";
import { mailSettings, startSmtp } from "../support/smtp.ts";
import type { Seat } from "./api.ts";

// The command against a real SMTP server. What is mailed when is in test/features/alerts/email.worker.test.ts.

const OPENSSL = findProgram(["openssl"], "Install OpenSSL.");

async function siteWith(url: string, smtpOptions: object = {}, env: NodeJS.ProcessEnv = {}) {
  const smtp = await startSmtp(smtpOptions);
  const server = await startServer({ env: { ...mailSettings(`${url}:${smtp.port}`), ...env } });
  onTestFinished(async () => {
    await server.kill();
    await smtp.stop();
  });
  return { smtp, server };
}

function post(url: string, fields: Record<string, string> = {}, secret?: string): Promise<Response> {
  const headers = secret ? { cookie: `damas=${secret}` } : {};
  return fetch(url, { method: "POST", body: new URLSearchParams(fields), headers, redirect: "manual" });
}

async function give(server: Server, email: string): Promise<string> {
  const secret = randomToken();
  expect((await post(`${server.url}/alerts/email`, { email }, secret)).status).toBe(303);
  return secret;
}

async function logs(server: Server, words: string): Promise<void> {
  await vi.waitFor(() => expect(server.output()).toContain(words), { timeout: 30_000 });
}

test("a local relay, with no login and a certificate that no one signed, carries a whole mail", async () => {
  const { smtp, server } = await siteWith("smtp://localhost");
  const secret = await give(server, "ben@example.org");
  await post((await smtp.next("ben@example.org")).links[0]);

  const api = async (path: string, body: object, key = "") => {
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${server.url}/api/v1/matches${path}`, init)).json() as Promise<Seat>;
  };
  const { match, key } = await api("", { name: "<b>Añá\r\nBcc: eve@example.org" });
  await post(`${match.url}/join`, { name: "Ben" }, secret);
  await api(`/${match.id}/moves`, { move: "11-15", version: 0 }, key);

  const mail = await smtp.next("ben@example.org");
  const header = (name: string) => mail.headers.find((each) => each.key === name)?.value;
  expect(mail).toMatchObject({
    recipients: ["ben@example.org"],
    from: { name: "Damas", address: "damas@example.org" },
    subject: "<b>Añá Bcc: eve@example.org played 11-15. Your turn.",
    attachments: [{ mimeType: "image/png", contentId: "<board@damas>" }],
  });
  expect([header("bcc"), mail.html?.includes("<b>")]).toEqual([undefined, false]);
  expect(mail.links[0]).toContain(`${match.url}/seat/`);
  expect(header("list-unsubscribe")).toBe(`<${mail.links[1]}>`);
  expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
  expect(server.output()).not.toContain("error");
});

test("a refusal, a 4xx and a hang are logged without the address, and hold up no one", async () => {
  const { smtp, server } = await siteWith("smtp://127.0.0.1");
  for (const name of ["hang", "451", "550", "ana"]) await give(server, `${name}@example.org`);
  await smtp.next("ana@example.org");
  await logs(server, "451 <[address]> is not welcome");
  await logs(server, "550 <[address]> is not welcome");
  await logs(server, "Timeout");
  expect(server.output().match(/"message":"Gave up/g)).toHaveLength(1);
  expect(server.output()).not.toContain("@example.org");
});

describe.skipIf(!OPENSSL)("over TLS", () => {
  function certificate(): { options: object; trust: NodeJS.ProcessEnv } {
    const [key, cert] = [join(temporaryFolder(), "key.pem"), join(temporaryFolder(), "cert.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    const args = [
      ...request.split(" "),
      "-addext",
      "subjectAltName=DNS:localhost",
      "-keyout",
      key,
      "-out",
      cert,
    ];
    execFileSync(String(OPENSSL), args, { stdio: "ignore" });
    const options = { key: readFileSync(key), cert: readFileSync(cert), authOptional: false };
    return { options, trust: { NODE_EXTRA_CA_CERTS: cert } };
  }

  test.each(["smtps", "smtp"])("%s:// logs in and sends", async (scheme) => {
    const { options, trust } = certificate();
    const url = `${scheme}://ana%40example.org:p%40ss%3Aword@localhost`;
    const { smtp, server } = await siteWith(url, { ...options, secure: scheme === "smtps" }, trust);
    await give(server, "ben@example.org");
    expect(await smtp.next("ben@example.org")).toMatchObject({ secure: true, user: "ana@example.org" });
  });

  test("a certificate that is not trusted gets no password", async () => {
    const onAuth = vi.fn();
    const { server } = await siteWith("smtp://ana:secret@localhost", { ...certificate().options, onAuth });
    await give(server, "ben@example.org");
    await logs(server, '"where":"smtp"');
    expect([onAuth.mock.calls, server.output().includes("secret@")]).toEqual([[], false]);
  });
});
