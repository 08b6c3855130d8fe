import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import PostalMime, { type Email as PostalMail } from "postal-mime";
import { request } from "undici";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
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

async function give(server: Server, email: string, status = 303): Promise<string> {
  const secret = randomToken();
  expect((await post(`${server.url}/alerts/email`, { email }, secret)).status).toBe(status);
  return secret;
}

async function api(server: Server, path: string, body: object, key = ""): Promise<Seat> {
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${server.url}/api/v1/matches${path}`, init)).json() as Promise<Seat>;
}

async function logs(server: Server, words: string): Promise<void> {
  await vi.waitFor(() => expect(server.output()).toContain(words), { timeout: 30_000 });
}

test("a local relay, with no login and a certificate that no one signed, carries a whole mail", async () => {
  const { smtp, server } = await siteWith("smtp://localhost");
  const secret = await give(server, "ben@example.org");
  await post((await smtp.next("ben@example.org")).links[0]);

  const { match, key } = await api(server, "", { name: "<b>Añá\r\nBcc: eve@example.org" });
  await post(`${match.url}/join`, { name: "Ben" }, secret);
  await api(server, `/${match.id}/moves`, { move: "11-15", version: 0 }, key);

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

test("a refusal, a 4xx and a hang are shown, are logged without the address, and hold up no one", async () => {
  const { smtp, server } = await siteWith("smtp://127.0.0.1");
  const hung = give(server, "hang@example.org", 500);
  for (const [name, status] of [
    ["451", 500],
    ["550", 400],
    ["ana", 303],
  ] as const)
    await give(server, `${name}@example.org`, status);
  await smtp.next("ana@example.org");
  await logs(server, "451 <[address]> is not welcome");
  await logs(server, "550 <[address]> is not welcome");
  await hung;
  await logs(server, "Timeout");
  expect(server.output()).not.toContain("@example.org");
});

test("no request chooses the host of a mailed link, and start-up says where they lead", async () => {
  const { smtp, server } = await siteWith("smtp://localhost");
  const headers = {
    host: "other.invalid",
    cookie: `damas=${randomToken()}`,
    "content-type": "application/x-www-form-urlencoded",
  };
  await request(`${server.url}/alerts/email`, { method: "POST", headers, body: "email=ben@example.org" });
  const origins = (await smtp.next("ben@example.org")).links.map((link) => new URL(link).origin);
  const own = `http://localhost:${server.port}`;
  expect(origins).toEqual([own, own]);
  expect(server.output()).toContain(`no --public-url, so links in mail lead to ${own}`);
});

test("every turn is mailed, under one Message-ID, though the relay fails and the server is killed", async () => {
  const chance = chanceFrom(1);
  const offered: PostalMail[] = [];
  const taken: PostalMail[] = [];
  let mending = true;
  const smtp = await startSmtp({
    async onData(stream: Readable, _: unknown, done: (error?: Error) => void) {
      const mail = await PostalMime.parse(await buffer(stream));
      offered.push(mail);
      const fate = mending ? "take" : pick(["refuse", "stall", "drop"], chance);
      if (fate === "refuse") done(Object.assign(new Error("Not now"), { responseCode: 554 }));
      if (fate === "drop") smtp.drop();
      if (fate !== "take") return;
      taken.push(mail);
      done();
    },
  });
  const env = mailSettings(`smtp://localhost:${smtp.port}`);
  let server = await startServer({ env });
  onTestFinished(async () => {
    await server.kill();
    await smtp.stop();
  });
  const secret = await give(server, "ben@example.org");
  await post(String(taken.pop()?.text?.match(/http\S+/)));
  offered.pop();

  mending = false;
  const names = ["Ana", "Bea", "Eva", "Ida", "Sol"];
  for (const name of names) {
    const { match, key } = await api(server, "", { name, side: "red" });
    await post(`${match.url}/join`, { name: "Ben" }, secret);
    await api(server, `/${match.id}/moves`, { move: "11-15", version: 0 }, key);
    await sleep(chance() ** 2 * 600);
    await server.kill();
    server = await startServer({ env, data: server.data, port: server.port });
  }
  mending = true;
  const subjects = names.map((name) => `${name} played 11-15. Your turn.`);
  await vi.waitFor(
    () => expect(new Set(taken.map(({ subject }) => subject))).toEqual(new Set(subjects)),
    90_000,
  );
  expect(offered.length).toBeGreaterThan(names.length);
  expect(new Set(offered.map(({ messageId }) => messageId)).size).toBe(names.length);
}, 150_000);

describe.skipIf(!OPENSSL)("over TLS", () => {
  const STARTTLS_SWITCH = "workerd-autogate-starttls-reject-expected-server-hostname";

  function certificate(name = "localhost"): { options: object; trust: NodeJS.ProcessEnv } {
    const [key, cert] = [join(temporaryFolder(), "key.pem"), join(temporaryFolder(), "cert.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=damas";
    const args = [
      ...request.split(" "),
      "-addext",
      `subjectAltName=DNS:${name}`,
      "-keyout",
      key,
      "-out",
      cert,
    ];
    execFileSync(String(OPENSSL), args, { stdio: "ignore" });
    const options = { key: readFileSync(key), cert: readFileSync(cert), authOptional: false };
    return { options, trust: { NODE_EXTRA_CA_CERTS: cert, MINIFLARE_WORKERD_AUTOGATES: STARTTLS_SWITCH } };
  }

  test.each(["smtps", "smtp"])("%s:// logs in and sends", async (scheme) => {
    const { options, trust } = certificate();
    const url = `${scheme}://ana%40example.org:p%40ss%3Aword@localhost`;
    const { smtp, server } = await siteWith(url, { ...options, secure: scheme === "smtps" }, trust);
    await give(server, "ben@example.org");
    expect(await smtp.next("ben@example.org")).toMatchObject({ secure: true, user: "ana@example.org" });
  });

  test("a wrong password is shown as a failure", async () => {
    const { options, trust } = certificate();
    const { server } = await siteWith("smtp://ana:wrong@localhost", options, trust);
    await give(server, "ben@example.org", 500);
    await logs(server, "Wrong password");
  });

  test.each([
    ["is not trusted", "localhost", false],
    ["has another name", "smtp.example.org", true],
  ])("a certificate that %s gets no password", async (_, name, trusted) => {
    const [onAuth, { options, trust }] = [vi.fn(), certificate(name)];
    const { server } = await siteWith(
      "smtp://ana:secret@localhost",
      { ...options, onAuth },
      trusted ? trust : {},
    );
    await give(server, "ben@example.org", 500);
    await logs(server, '"where":"smtp"');
    expect([onAuth.mock.calls, server.output().includes("secret@")]).toEqual([[], false]);
  });
});
