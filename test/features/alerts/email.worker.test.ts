import { runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { app } from "../../../src/app/routes.tsx";
import { DAY, MINUTE } from "../../../src/base/duration.ts";
import { mailboxName } from "../../../src/features/alerts/client.ts";
import { Player } from "../../../src/features/person/object.ts";
import { hashToken } from "../../../src/platform/tokens.ts";
import { api, Browser, type ClientOptions, idOf, ORIGIN } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { Cup } from "../../support/cup.ts";
import { alarmOf, bindings, evict, matchAt, query, ring, tablesOf } from "../../support/inside.ts";
import { follow, Reader, turnEmailOn } from "../../support/mail.ts";
import { relay } from "../../support/nodemailer.ts";
import { linkOf, mergeInto, storedIn } from "../../support/people.ts";
import { Tab, until } from "../../support/tab.ts";
import { reason, TEXTS } from "../../support/texts.ts";

// What is mailed when, under a held clock.

const { notes } = TEXTS.en.alerts;
const MOVED = "Ana played 11-15. Your turn.";

holdClock();
beforeEach(turnEmailOn);

/** Ana is Red, and Ben is Black and has a confirmed address. */
async function withBen(terms: object = {}, options: ClientOptions = {}) {
  const table = await api.table({ name: "Ana", ...terms });
  const ben = await new Reader(options).confirmed();
  await ben.browser.sit(table.id, table.black);
  return { ...table, ben };
}

function askForGames(email: string, browser = new Browser()) {
  return browser.post("/recover", { email });
}

async function holds(browser: Browser, id: string, key: string): Promise<boolean> {
  return (await browser.get(`/m/${id}`)).html.includes(key);
}

test("with email off, no page mentions it and its forms are not there", async () => {
  Object.assign(bindings, { SMTP_URL: undefined });
  const browser = new Browser();
  const id = idOf(await browser.host());
  const pages = await Promise.all(
    ["/", "/settings", "/alerts", "/erase", "/privacy"].map((path) => browser.get(path)),
  );
  for (const { html } of [...pages, await new Browser().get(`/m/${id}`)])
    expect(html).not.toMatch(/email|\/recover/i);
  expect((await browser.post("/alerts/email", { email: "ana@example.org" })).status).toBe(404);
  expect((await browser.get("/recover")).status).toBe(404);
});

describe("an address", () => {
  test("gets one link for a double tap, and nothing else until the link's form is sent", async () => {
    const table = await api.table({ name: "Ana" });
    const ben = new Reader();
    await ben.browser.sit(table.id, table.black);
    await ben.give(ben.address.toUpperCase());
    expect(await (await ben.give()).text("[role=status]")).toBe(notes.asked);
    const { link } = await ben.next();
    await new Browser().get(link);
    await api.play(table, "11-15");
    await askForGames(ben.address);
    expect(await ben.unread()).toEqual([]);

    for (const _ of ["once", "twice"])
      expect(await (await follow(link)).text("[role=status]")).toBe(notes.confirmed);
    await api.post(table.id, table.red, "/offers/draw");
    expect(await ben.unread()).toEqual(["Ana offered a draw. Your turn."]);
    expect(await storedIn(matchAt(table.id))).not.toContain(ben.address);
  });

  test.each(["", "ana", "a@example.org, b@example.org", "a@example.org\r\nBcc: b@example.org"])(
    "%j is refused, and kept in its field",
    async (email) => {
      const refused = await new Reader().give(email);
      expect([refused.status, await refused.notice()]).toEqual([400, reason("bad_address")]);
      expect(await refused.attribute("#email", "value")).toBe(email);
    },
  );

  test("that was mistyped and corrected can't be confirmed, nor can a link that is a day old", async () => {
    const [ben, stranger] = [new Reader(), new Reader()];
    await ben.give(stranger.address);
    await ben.give();
    expect(await (await follow((await stranger.next()).link)).notice()).toBe(reason("mail_expired"));
    pass(DAY);
    expect(await (await follow((await ben.next()).link)).notice()).toBe(reason("mail_expired"));
    const mailbox = bindings.MAILBOX.getByName(mailboxName(ben.address));
    await ring(mailbox);
    expect(await tablesOf(mailbox)).toEqual([]);
  });

  test("gets the alerts until another is confirmed, and then is kept nowhere", async () => {
    const { ben, ...table } = await withBen();
    const [typo, other] = [new Reader(), new Reader()];
    for (const { address } of [typo, other]) await ben.give(address);
    await api.play(table, "11-15");
    expect(await ben.unread()).toEqual([MOVED]);
    await ben.next();
    await follow((await other.next()).link);
    await api.play(table, "24-20");
    await api.play(table, "8-11");
    expect([await ben.unread(), await other.unread()]).toEqual([[], ["Ana played 8-11. Your turn."]]);
    const mailboxes = [ben, typo].map(({ address }) => bindings.MAILBOX.getByName(mailboxName(address)));
    const stored = await storedIn(await ben.player(), ...mailboxes);
    expect([stored.includes(ben.address), stored.includes(typo.address)]).toEqual([false, false]);
  });

  test("is offered by Alert me until it is confirmed, though that was in another browser", async () => {
    const ana = new Reader();
    const match = await ana.browser.host();
    const offer = await ana.browser.click(match, "a#alerts");
    const asked = await ana.browser.submit(offer, "/alerts/email", { email: ana.address });
    const offered = async () => (await ana.browser.click(asked, `main a[href^="/m/"]`)).all("#alerts");
    expect(await offered()).toHaveLength(1);
    await follow((await ana.next()).link);
    expect(await offered()).toHaveLength(0);
  });

  test("gets five links a day at most, and a client may ask for a hundred in an hour", async () => {
    const victim = new Reader();
    const statuses = [];
    for (let count = 0; count < 7; count++) statuses.push((await new Reader().give(victim.address)).status);
    expect([statuses.slice(4), (await victim.unread()).length]).toEqual([[200, 429, 429], 5]);

    const send = (request) => app.fetch(request, { ...bindings, RATE_LIMIT: "on" });
    const ask = async () => new Reader({ send, headers: { "CF-Connecting-IP": "192.0.2.7" } }).give();
    await Promise.all(
      Array.from({ length: 99 }, () =>
        bindings.MAILBOX.getByName(hashToken("client 192.0.2.7")).countRequest(),
      ),
    );
    vi.spyOn(console, "error").mockImplementation(() => {});
    relay.responseCode = 451;
    expect((await ask()).status).toBe(500);
    relay.responseCode = 0;
    expect((await ask()).status).toBe(200);
    pass(10 * MINUTE);
    const refused = await ask();
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "3000"]);
    pass(50 * MINUTE);
    expect((await ask()).status).toBe(200);
  });

  test.each([
    [
      "one click from webmail",
      (_, stop) =>
        new Browser().post(stop, { "List-Unsubscribe": "One-Click" }, { Origin: "https://mail.example" }),
    ],
    ["Remove", (browser) => browser.post("/alerts/email/remove")],
    ["Erase", (browser) => browser.post("/erase")],
  ])("is stored nowhere after %s, sent twice", async (_, remove) => {
    const { ben, ...table } = await withBen();
    await ben.browser.post("/alerts/test");
    const { stop, headers } = await ben.next();
    expect(headers["List-Unsubscribe"].value).toBe(`<${stop}>`);
    await new Browser().get(stop);
    expect((await ben.browser.get("/settings")).html).toContain(ben.address);
    for (const _ of ["once", "twice"]) expect((await remove(ben.browser, stop)).status).toBe(200);
    await api.play(table, "11-15");
    await askForGames(ben.address);
    expect(await ben.unread()).toEqual([]);
    for (const object of [await ben.player(), bindings.MAILBOX.getByName(mailboxName(ben.address))])
      expect(await storedIn(object)).not.toContain(ben.address);
  });
});

describe("a match's mail", () => {
  test("shows the move and the board in the player's language, and opens the seat after one confirmation", async () => {
    const { ben, ...table } = await withBen();
    await ben.browser.get("/?lang=es");
    await api.play(table, "11-15");
    const { subject, text, html, link, attachments } = await ben.next();
    expect(subject).toBe("Ana jugó 11-15. Te toca.");
    expect(text).toContain(
      ["    r   r   r   r", "  r   r   r   r", "    r   r   .   r", "  .   .   r   ."].join("\n"),
    );
    expect([/href="([^"]+)/.exec(html)[1].replace("&amp;", "&"), attachments.length]).toEqual([link, 1]);

    const phone = new Browser();
    const asked = await phone.get(link);
    expect(await holds(phone, table.id, table.black)).toBe(false);
    await phone.submit(asked);
    expect(await holds(phone, table.id, table.black)).toBe(true);
  });

  test.each([
    ["its page", ({ ben, id }) => ben.browser.get(`/m/${id}`)],
    ["a move", (table) => api.play(table, "24-20")],
    [
      "its socket",
      async ({ ben, id }) => {
        (await Tab.open(ben.browser, `/m/${id}/socket`)).close();
        await until(() => runInDurableObject(matchAt(id), (_, state) => state.getWebSockets().length === 0));
      },
    ],
  ])("comes once until I open the match by %s", async (_, open) => {
    const table = await withBen();
    const { ben, id, red } = table;
    const say = (message) => api.post(id, red, "/messages", { message });
    await api.play(table, "11-15");
    await say("One");
    const { link } = await ben.next();
    await new Browser().get(link);
    await ben.browser.get("/");
    await Tab.open(ben.browser, `/m/${id}/socket?away=1`).then((tab) => tab.close());
    await evict(matchAt(id));
    await say("Two");
    expect(await ben.unread()).toEqual([]);
    await open(table);
    await say("Three");
    expect(await ben.unread()).toEqual(["Ana wrote: “Three”"]);
  });

  test("that didn't say it is my turn holds back no other, and an ending is never held back", async () => {
    const ana = await new Reader().confirmed();
    const id = idOf(await ana.browser.move(await ana.browser.host({ name: "Ana", side: "red" }), "11-15"));
    const bea = new Browser();
    await bea.join(id, { name: "Bea" });
    await bea.post(`/m/${id}/messages`, { message: "Hola", seen: "9" });
    await bea.move(await bea.get(`/m/${id}`), "24-20");
    await ana.unread();
    await bea.confirm(`/m/${id}/resign`);
    expect((await ana.unread()).slice(1)).toEqual([
      "Bea wrote: “Hola”",
      "Bea played 24-20. Your turn.",
      expect.stringContaining("resigned"),
    ]);
  });

  test("names the tournament and the deadline", async () => {
    const [cup, ben] = [
      await Cup.open(["Ana", "Ben"], { name: "Copa", daysPerMove: 2 }),
      await new Reader().confirmed(),
    ];
    await ben.browser.post(`${cup.path}/seat/${cup.keys.Ben}`, { merge: "1" });
    await cup.openIn(new Browser(), cup.keys.Ana);
    await ben.browser.post("/holiday", { until: "2100-01-01", offset: "0" });
    await cup.call("POST", "/start", cup.key);
    const { deadline } = await api.read((await cup.going())[0].matchId);
    const due = `${Number(deadline.slice(8, 10))} Jan, ${deadline.slice(11, 16)} UTC`;
    expect((await ben.next()).text).toMatch(
      new RegExp(`The move is due by ${due} \\(2 days.* left\\). Tournament: Copa.`),
    );
  });

  test("tells both players of the day that an outage gave", async () => {
    const [{ ben, ...table }, ana] = [await withBen({ daysPerMove: 1 }), await new Reader().confirmed()];
    await ana.browser.sit(table.id, table.red);
    await api.play(table, "11-15");
    await ben.next();
    pass(3 * DAY);
    await ring(matchAt(table.id));
    for (const reader of [ana, ben])
      expect(await reader.unread()).toEqual([expect.stringContaining(TEXTS.en.match.outage)]);
    expect((await api.read(table.id)).deadline).toBe("2100-01-05T00:00:00.000Z");
  });

  test("is held back while I watch", async () => {
    const { ben, ...table } = await withBen();
    await Tab.open(ben.browser, `/m/${table.id}/socket`);
    await api.play(table, "11-15");
    expect(await ben.unread()).toEqual([]);
  });

  test("is followed by gentle reminders, though it was never opened", async () => {
    const { ben, ...table } = await withBen();
    await api.play(table, "11-15");
    await ben.next();
    for (const days of [3, 7]) {
      pass(days * DAY);
      await ring(matchAt(table.id));
      expect((await ben.next()).text).toContain(`${TEXTS.en.match.nudge} ${MOVED}`);
    }
  });

  test("comes once to two people who were brought together", async () => {
    const table = await api.table({ name: "Ana" });
    const [ben, laptop] = [new Reader(), new Browser()];
    await Object.assign(new Reader(), { address: ben.address, browser: laptop }).confirmed();
    await laptop.sit(table.id, table.black);
    await (await ben.confirmed()).browser.sit(table.id, table.black);
    await mergeInto(await linkOf(laptop), ben.browser);
    await api.play(table, "11-15");
    expect(await ben.unread()).toEqual([MOVED]);
  });

  test("has links to where the address was confirmed, whatever a later request's host", async () => {
    const { ben, ...table } = await withBen();
    const elsewhere = new Reader({ origin: "https://other.test" });
    await elsewhere.give(ben.address);
    await askForGames(ben.address, elsewhere.browser);
    await api.play(table, "11-15");
    for (const _ of ["confirm", "games", "move"])
      expect(new URL((await ben.next()).link).origin).toBe(ORIGIN);
  });

  test("has the origin of the link that was confirmed, though another was asked for since", async () => {
    const ben = new Reader();
    await ben.give();
    const { link } = await ben.next();
    await new Reader({ origin: "https://other.test" }).give(ben.address);
    await ben.next();
    await follow(link);
    await askForGames(ben.address);
    expect(new URL((await ben.next()).link).origin).toBe(ORIGIN);
  });

  test("stops working when the personal link is voided, as does an intruder's address", async () => {
    const { ben, ...table } = await withBen();
    await api.play(table, "11-15");
    const { link } = await ben.next();

    const intruder = await new Reader().confirmed();
    await follow(link, intruder.browser);

    await ben.browser.confirm(`/m/${table.id}/void`);
    expect((await follow(link)).status).toBe(404);
    await api.post(table.id, table.red, "/offers/draw");
    expect((await follow((await ben.next()).link)).status).toBe(200);
    expect(await intruder.unread()).toEqual([]);
    await askForGames(intruder.address);
    const other = new Browser();
    await follow((await intruder.next()).link, other);
    expect((await other.get(`/m/${table.id}`)).html).not.toContain("/seat/");
  });
});

describe("Send me my games", () => {
  test("is on the home page and at a lost seat, and answers alike for any address", async () => {
    const { ben, id } = await withBen();
    const browser = new Browser();
    const answers = [];
    for (const [path, email] of [
      ["/", ben.address],
      [`/m/${id}`, "nobody@example.org"],
    ]) {
      const form = await browser.click(await browser.get(path), 'a[href="/recover"]');
      const { status, html } = await browser.submit(form, "main form", { email });
      answers.push([status, html]);
    }
    expect(answers[0]).toEqual(answers[1]);
    await askForGames(ben.address);
    expect(await ben.unread()).toEqual([TEXTS.en.alerts.mail.games.subject]);
  });

  test("gives no one the games of a browser that was tricked into opening their link", async () => {
    const [eve, victim, other] = [await new Reader().confirmed(), new Browser(), new Browser()];
    const id = idOf(await victim.host());
    await askForGames(eve.address);
    const { link } = await eve.next();
    await follow(link, victim);
    expect((await follow(link, other)).html).not.toContain(id);
  });
});

describe("a delivery that fails", () => {
  beforeEach(() => {
    vi.spyOn(console, "error").mockImplementation(() => {});
  });

  async function waiting(stub: DurableObjectStub): Promise<void> {
    await until(async () => (await query(stub, "SELECT 1 FROM retries WHERE tries > 0")).length > 0);
    relay.responseCode = 0;
    pass(MINUTE);
  }

  test("with a 4xx is tried again, without what was erased meanwhile", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 451;
    await api.play(table, "11-15");
    const player = await ben.player();
    await waiting(player);
    expect(await storedIn(player)).not.toMatch(new RegExp(`Ana|${table.black}`));
    await api.post(table.id, table.red, "/erase");
    await ring(player);
    expect(await ben.unread()).toEqual(["Your opponent played 11-15. Your turn."]);
  });

  test("is dropped if it was a message that has been erased", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 451;
    await api.post(table.id, table.red, "/messages", { message: "My number is 555" });
    const player = await ben.player();
    await waiting(player);
    await api.post(table.id, table.red, "/erase");
    await ring(player);
    expect([await ben.unread(), await query(player, "SELECT 1 FROM retries")]).toEqual([[], []]);
  });

  test("is dropped if I have moved meanwhile", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 451;
    await api.play(table, "11-15");
    const player = await ben.player();
    await waiting(player);
    await api.play(table, "24-20");
    await ring(player);
    expect(await ben.unread()).toEqual([]);
  });

  test.each([
    [550, "address_refused"],
    [535, "not_sent"],
    [421, "not_sent"],
  ] as const)(
    "with %i is shown for a confirmation, which costs neither the old address nor a day's mail",
    async (code, fault) => {
      const [ben, other] = [await new Reader().confirmed(), new Reader()];
      relay.responseCode = code;
      for (let count = 0; count < 6; count++)
        expect(await (await ben.give(other.address)).notice()).toBe(reason(fault));
      const { html } = await ben.browser.get("/settings");
      expect([html.includes(ben.address), html.includes(other.address)]).toEqual([true, false]);
      expect(await storedIn(bindings.MAILBOX.getByName(mailboxName(other.address)))).not.toContain(
        other.address,
      );
      relay.responseCode = 0;
      expect(await (await ben.give(other.address)).text("[role=status]")).toBe(notes.asked);
    },
  );

  test("is shown for a test, and not for Send me my games, which is tried again", async () => {
    const ben = await new Reader().confirmed();
    relay.responseCode = 451;
    expect(await (await ben.browser.post("/alerts/test")).notice()).toBe(reason("not_sent"));
    expect(await (await askForGames(ben.address)).text("[role=status]")).toBe(notes.gamesSent);
    const mailbox = bindings.MAILBOX.getByName(mailboxName(ben.address));
    await waiting(mailbox);
    await ring(mailbox);
    expect(await ben.unread()).toEqual([TEXTS.en.alerts.mail.games.subject]);
  });

  test.each([
    ["550 5.1.1 User unknown", "address_refused"],
    ["550 5.4.5 Daily user sending limit exceeded", "not_sent"],
    ["550 5.7.1 Client host rejected", "not_sent"],
    ["550 relay not permitted", "not_sent"],
  ] as const)("with %j is %s", async (answer, fault) => {
    Object.assign(relay, { responseCode: 550, answer });
    expect(await (await new Reader().give()).notice()).toBe(reason(fault));
  });

  test("of a test shows at once that the address is off, as the home page does", async () => {
    const ben = await new Reader().confirmed();
    relay.responseCode = 550;
    for (const answer of [await ben.browser.post("/alerts/test"), await ben.browser.get("/")])
      expect(await answer.text()).toContain(TEXTS.en.alerts.email.bounced(ben.address));
  });

  test("still tells the turn after a request to return has come and gone", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 451;
    await api.play(table, "11-15");
    const lost = new Browser();
    const asking = await lost.submit(await lost.get(`/m/${table.id}`), "/return", { side: "red" });
    const code = await asking.text("#asking .code");
    await ben.unread();
    await ben.browser.post(`/m/${table.id}/return/decline`, { code });
    await waiting(await ben.player());
    await ring(await ben.player());
    expect(await ben.unread()).toEqual([MOVED]);
  });

  test("is tried again for an organiser, who has no seat", async () => {
    const [cup, organiser] = [await Cup.started(["Ana", "Ben"]), await new Reader().confirmed()];
    await cup.openIn(organiser.browser, cup.key);
    relay.responseCode = 451;
    const lost = new Browser();
    await lost.submit(await lost.get(`/m/${(await cup.going())[0].matchId}`), "/return", { side: "red" });
    await waiting(await organiser.player());
    await ring(await organiser.player());
    expect(await organiser.unread()).toEqual([
      `Winter cup: Someone asks to be let back into your tournament.`,
    ]);
  });

  test("holds back no later mail", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 554;
    await api.play(table, "11-15");
    await waiting(await ben.player());
    await api.post(table.id, table.red, "/messages", { message: "Hola" });
    expect((await ben.next()).text).toContain(`Ana wrote: “Hola” ${MOVED}`);
  });

  test("for good turns the address off, as Settings says, until it is confirmed again", async () => {
    const { ben, ...table } = await withBen();
    relay.responseCode = 550;
    await api.play(table, "11-15");
    await ben.unread();
    expect(await (await ben.browser.get("/settings")).text()).toContain(
      TEXTS.en.alerts.email.bounced(ben.address),
    );
    relay.responseCode = 0;
    await ben.confirmed();
    await api.post(table.id, table.red, "/resign");
    expect(await ben.unread()).toHaveLength(1);
  });

  test("in the call to a player is made again by the match's alarm", async () => {
    const { ben, ...table } = await withBen({ daysPerMove: 4 });
    const match = matchAt(table.id);
    vi.spyOn(Player.prototype, "notify").mockRejectedValueOnce(new Error("Lost"));
    await api.play(table, "11-15");
    await until(async () => (await alarmOf(match)) === 10_000);
    await evict(match);
    pass(MINUTE);
    await ring(match);
    expect([await ben.unread(), await alarmOf(match)]).toEqual([[MOVED], 3 * DAY]);
  });
});
