import { runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import { app } from "../../../src/app/routes.tsx";
import { mailboxName } from "../../../src/features/alerts/client.ts";
import { api, Browser, ORIGIN } from "../../support/client.ts";
import { Cup } from "../../support/cup.ts";
import { bindings, evict, logOf, query, tablesOf } from "../../support/inside.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import { linkOf, listedBy, objectAt } from "../../support/people.ts";

const KEY = "a-long-key-for-the-operator";

function set(values: object): void {
  const before = Object.fromEntries(Object.keys(values).map((name) => [name, bindings[name]]));
  Object.assign(bindings, values);
  onTestFinished(() => void Object.assign(bindings, before));
}

async function signedIn() {
  set({ OPERATOR_KEY: KEY });
  const browser = new Browser();
  return [browser, await browser.submit(await browser.get("/operator"), "main form", { key: KEY })] as const;
}

async function garble(stub: DurableObjectStub, sql: string): Promise<void> {
  await query(stub, sql);
  await evict(stub);
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
}

test("with no key there is no operator", async () => {
  expect([
    (await new Browser().get("/operator")).status,
    (await new Browser().post("/operator/api/list")).status,
  ]).toEqual([404, 404]);
});

test("the operator sees what is stored, takes down a study, and so frees its room", async () => {
  const [owner, [browser]] = [new Browser(), await signedIn()];
  const { path } = await owner.submit(await owner.get("/import"), "main form", { text: "1. 11-15 *" });
  await api.create();
  const page = await browser.get("/operator");
  expect([
    await page.text("#stored"),
    await page.attribute("#studies a", "href"),
    page.html.includes(KEY),
  ]).toEqual([expect.stringMatching(/UTC: 1\..*Studies: 1/), path, false]);
  expect((await owner.post("/operator/remove", { address: path, sure: "1" })).status).toBe(403);
  const after = await browser.submit(await browser.submit(page, "#remove", { address: ORIGIN + path }));
  expect([await after.text(".note"), await after.all("#studies a"), (await owner.get(path)).status]).toEqual([
    "It has been taken down.",
    [],
    404,
  ]);
});

test("a test mail is sent, and the privacy page has the contact", async () => {
  turnEmailOn();
  set({ OPERATOR_CONTACT: "club@example.org" });
  const [[browser, page], reader] = [await signedIn(), new Reader()];
  await browser.submit(page, "/mail", { email: reader.address });
  expect(await reader.unread()).toEqual(["Mail from Damas works."]);
  expect(await (await browser.get("/privacy")).text("#contact")).toContain("club@example.org");
});

test("after ten wrong keys an address is refused even the right one", async () => {
  set({ OPERATOR_KEY: KEY });
  const guess = async (key: string) =>
    (await new Browser().post("/operator/in", { key }, { "CF-Connecting-IP": "192.0.2.9" })).status;
  for (let count = 0; count < 10; count++) expect(await guess("wrong")).toBe(403);
  expect(await guess(KEY)).toBe(429);
});

test("a damaged mailbox stops no link from being voided, and a damaged tournament no game's link from opening", async () => {
  turnEmailOn();
  const [ana, cup] = [await new Reader().confirmed(), await Cup.started("AB")];
  const [{ path }, [{ matchId }]] = [await ana.browser.host(), await cup.going()];
  await garble(bindings.MAILBOX.getByName(mailboxName(ana.address)), "UPDATE mailbox SET state = 'x'");
  await garble(bindings.TOURNAMENT.getByName(cup.id), "UPDATE record SET record = 'x'");
  expect([
    (await ana.browser.confirm(`${path}/void`)).status,
    (await new Browser().sit(matchId, cup.keys.A)).status,
  ]).toEqual([200, 200]);
});

test("a deleted tournament's game stops reporting", async () => {
  const cup = await Cup.started("AB");
  const [[{ matchId }], stub] = [await cup.going(), bindings.TOURNAMENT.getByName(cup.id)];
  await runInDurableObject(stub, (_, { storage }) => storage.deleteAll());
  await evict(stub);
  await api.post(matchId, cup.keys.A, "/resign");
  expect(await logOf(matchId)).toContain("reported");
});

test("a damaged count of room stops no import or deletion", async () => {
  const owner = new Browser();
  const imported = async () => owner.submit(await owner.get("/import"), "main form", { text: "1. 11-15 *" });
  const { path } = await imported();
  await garble(bindings.STUDY_QUOTA.getByName("site"), "DROP TABLE studies");
  await owner.confirm(`${path}/delete`);
  expect([await tablesOf(objectAt(path)), (await imported()).url.pathname]).toEqual([
    [],
    expect.stringMatching(/^\/s\//),
  ]);
});

test("another host leads to the public one, through the link of whoever had games there", async () => {
  const ana = new Browser();
  await ana.host({ name: "Ana" });
  const link = new URL(await linkOf(ana)).pathname;
  set({ PUBLIC_URL: "https://club.example" });
  const led = async (browser: Browser) => (await browser.fetch("/rules?lang=es")).headers.get("Location");
  expect([await led(new Browser()), await led(ana), await led(ana)]).toEqual([
    "https://club.example/rules?lang=es",
    `https://club.example${link}`,
    "https://club.example/rules?lang=es",
  ]);
  expect((await app.request("http://127.0.0.1:8787/rules", {}, bindings)).status).toBe(200);
});

test("a cookie with no prefix is replaced by one with it, and opens the same games", async () => {
  const ana = new Browser();
  const { path } = await ana.host();
  const secret = ana.cookies.get("__Host-damas") ?? "";
  const old = new Browser();
  old.cookies.set("damas", secret);
  expect([await listedBy(old), old.cookies.get("__Host-damas"), old.cookies.has("damas")]).toEqual([
    [path],
    secret,
    false,
  ]);
});

test("a long game's analysis board is drawn in an object, and a picture with a version may be kept", async () => {
  const [browser, { id }] = [new Browser(), await api.table()];
  expect(await (await browser.get(`/board?game=Ko"${"a".repeat(900)}"&move=23-19`)).text("#moves")).toContain(
    "23-19",
  );
  const kept = async (query: string) =>
    (await browser.fetch(`/m/${id}/board.png${query}`)).headers.get("Cache-Control");
  expect([await kept("?v=0"), await kept("")]).toEqual(["public, max-age=86400", "no-cache"]);
});
