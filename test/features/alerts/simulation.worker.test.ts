import { runInDurableObject } from "cloudflare:test";
import { beforeEach, expect, test } from "vitest";
import { DAY } from "../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { mailboxName } from "../../../src/features/alerts/client.ts";
import { MailboxStore } from "../../../src/features/alerts/store.ts";
import { hashToken } from "../../../src/platform/tokens.ts";
import { api, Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict } from "../../support/inside.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import { relay } from "../../support/nodemailer.ts";
import { atRandom, untilDone } from "../../support/outages.ts";
import { listedBy } from "../../support/people.ts";

holdClock();
beforeEach(turnEmailOn);

const SEEDS = [1, 2, 3, 4];
const STEPS = 25;

async function simulate(seed, seen) {
  const chance = chanceFrom(seed);
  const outage = atRandom(chanceFrom(seed, 1), 0.3);
  const inboxes = [new Reader(), new Reader()];
  /** Each has a match, and the inbox that it has confirmed, if any. */
  const people = [];
  for (const browser of [new Browser(), new Browser(), new Browser()]) {
    const { id: match, red } = await api.table();
    await browser.sit(match, red);
    people.push({ browser, match, player: hashToken(browser.cookies.get("__Host-damas")), inbox: null });
  }
  const ownersOf = (inbox) => people.filter((person) => person.inbox === inbox);

  /** Sends the form again after each error page, as a person would. */
  const post = async (browser, path, fields = {}) => {
    const failures = await untilDone(outage, async () => (await browser.post(path, fields)).status < 500);
    for (const failure of failures) seen.add(failure);
  };

  const actions = {
    async confirm(person, inbox) {
      if (person.inbox === inbox) return;
      await post(person.browser, "/alerts/email", { email: inbox.address });
      const { link } = await inbox.next();
      await post(new Browser(), link);
      person.inbox = inbox;
    },
    async remove(person) {
      await post(person.browser, "/alerts/email/remove");
      person.inbox = null;
    },
    async recover(_, inbox) {
      if (ownersOf(inbox).length === 0) return;
      await new Browser().post("/recover", { email: inbox.address });
      const phone = new Browser();
      const opened = [];
      for (const link of (await inbox.next()).links) {
        await phone.get(link);
        await post(phone, link);
        opened.push(await listedBy(phone));
      }
      expect(opened.sort()).toEqual(
        ownersOf(inbox)
          .map(({ match }) => [`/m/${match}`])
          .sort(),
      );
      seen.add("recovered");
    },
  };

  for (let step = 0; step < STEPS; step++) {
    const action = pick(["confirm", "confirm", "remove", "recover"], chance);
    await actions[action](pick(people, chance), pick(inboxes, chance));
    for (const inbox of inboxes) {
      const stub = bindings.MAILBOX.getByName(mailboxName(inbox.address));
      if (chance() < 0.3) await evict(stub);
      const state = await runInDurableObject(stub, (_, { storage }) => new MailboxStore(storage).load());
      const mailed = people.filter(({ player }) => state?.players.includes(player));
      expect(mailed, `Seed ${seed}, step ${step}`).toEqual(ownersOf(inbox));
      // However often a form was sent, it made one mail.
      expect(relay.sent.filter(({ to }) => to.address === inbox.address)).toEqual([]);
    }
    for (const { player, inbox } of people) {
      const [email] = (await bindings.PLAYER.getByName(player).read({ type: "profile" })).value.addresses;
      expect(email?.confirmed ? email.address : undefined).toBe(inbox?.address);
    }
    // So that no one meets a day's limit.
    pass(DAY);
  }
}

test("through repeats, evictions and failing calls, an address and its players agree, and it opens only their games", async () => {
  const seen = new Set();
  for (const seed of SEEDS) await simulate(seed, seen);
  const calls = ["MAILBOX.askToConfirm", "MAILBOX.follow", "MAILBOX.remove", "PLAYER.submit"];
  const wanted = ["recovered", ...calls.flatMap((call) => [`${call} before`, `${call} after`])];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});
