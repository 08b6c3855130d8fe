import { beforeEach, expect, test } from "vitest";
import { HOUR } from "../../../src/base/duration.ts";
import { chanceFrom, pick } from "../../../src/checkers/engine/chance.ts";
import { mailboxName } from "../../../src/features/alerts/client.ts";
import { randomToken } from "../../../src/platform/tokens.ts";
import { settled } from "../../support/background.ts";
import { Browser } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { bindings, evict } from "../../support/inside.ts";
import { Reader, turnEmailOn } from "../../support/mail.ts";
import { relay } from "../../support/nodemailer.ts";
import { atRandom, drain, untilDone } from "../../support/outages.ts";
import type { Page } from "../../support/page.ts";
import { holds, linkOf, listedBy, objectAt, playerOf, storedIn } from "../../support/people.ts";
import { reason, TEXTS } from "../../support/texts.ts";

// People with several devices, against a plain model. A new kind of holding needs only an action that makes one.

holdClock();
beforeEach(turnEmailOn);

const SEEDS = [1, 2, 3, 25];
const STEPS = 36;

async function simulate(seed, seen) {
  const chance = chanceFrom(seed);
  const [usual, rare] = [atRandom(chanceFrom(seed, 1), 0.12), atRandom(chanceFrom(seed, 2), 0.4)];
  const outage = ({ binding, method }) =>
    method === "absorb" || binding === "TOURNAMENT" ? rare() : usual();
  let count = 0;
  /** In the model a person is what they hold, the names that they have used, and their inboxes. */
  const newPerson = () => ({ holdings: new Set(), names: [`Person${seed}x${++count}x`], inboxes: [] });
  const devices = Array.from({ length: 4 }, () => ({ browser: new Browser(), person: newPerson() }));
  const [paths, tournaments, inboxes, players] = [new Set(), [], [], new Set()];
  const objects = () => [
    ...[...paths].map(objectAt),
    ...[...players].map((player) => bindings.PLAYER.getByName(player)),
    ...inboxes.map(({ address }) => bindings.MAILBOX.getByName(mailboxName(address))),
  ];

  /** Sends a form again after each error page, as a person would, and then lets the alarms finish. */
  async function post({ browser }, path, fields = {}) {
    const form = { nonce: randomToken(), ...fields };
    let page: Page;
    const send = async () => {
      players.add(playerOf(browser));
      page = await browser.post(path, form);
      return page.status < 500 && (await page.notice()) !== reason("not_all_erased");
    };
    const failures = await untilDone(outage, send);
    for (const { browser } of devices) players.add(playerOf(browser));
    for (const player of players) failures.push(...(await drain("PLAYER", player, outage)));
    for (const failure of failures) seen.add(failure);
    return page;
  }

  function hold(person, path) {
    paths.add(path);
    person.holdings.add(path);
  }

  const nameOf = ({ person }) => person.names.at(-1);

  const actions = {
    async play(device, other) {
      const { path } = await post(device, "/m", { name: nameOf(device) });
      hold(device.person, path);
      if (other.person === device.person) return;
      await post(other, `${path}/join`, { name: nameOf(other) });
      hold(other.person, path);
    },
    async organise(device) {
      const { path } = await post(device, "/t", { name: "Cup" });
      hold(device.person, path);
      tournaments.push({ path });
    },
    async enter(device) {
      const tournament = tournaments.at(-1);
      if (!tournament) return;
      await post(device, `${tournament.path}/enter`, { name: nameOf(device) });
      hold(device.person, tournament.path);
    },
    async study(device) {
      const path = (await post(device, "/s", { name: "Lines", moves: "11-15" })).path.replace(/\/1\?.*/, "");
      hold(device.person, path);
      await drain("STUDY", path.slice(3), outage);
    },
    async confirm(device) {
      const inbox = new Reader();
      inboxes.push(inbox);
      await post(device, "/alerts/email", { email: inbox.address });
      await post(device, (await inbox.next()).link);
      device.person.inboxes = [inbox];
    },
    async link(device, other) {
      await post(device, await linkOf(other.browser));
      device.person = other.person;
    },
    async newcomer(device) {
      await post(device, "/people/new");
      device.person = newPerson();
    },
    async merge(device, other) {
      const [from, to] = [device.person, other.person];
      await post(device, await linkOf(other.browser), { merge: "1" });
      if (from === to) return;
      for (const path of from.holdings) to.holdings.add(path);
      to.names.unshift(...from.names);
      to.inboxes.push(...from.inboxes);
      for (const each of devices) if (each.person === from) each.person = to;
      seen.add("merged");
    },
    async recover(device) {
      const [inbox] = device.person.inboxes;
      if (!inbox) return;
      relay.sent.length = 0;
      device.browser.cookies.clear();
      await device.browser.get("/");
      await device.browser.post("/recover", { email: inbox.address });
      await post(device, (await inbox.next(TEXTS.en.alerts.mail.games.subject)).link);
      seen.add("recovered");
    },
    async signOut(device) {
      await device.browser.get("/sign-out");
      await post(device, "/sign-out");
      for (const other of devices.filter((each) => each !== device && each.person === device.person)) {
        for (const path of device.person.holdings) expect(await holds(other.browser, path), path).toBe(false);
        await other.browser.get("/");
        other.person = newPerson();
        seen.add("shut out");
      }
    },
    async erase(device) {
      const { person } = device;
      await post(device, "/erase");
      const stored = await storedIn(...objects());
      for (const word of [...person.names, ...person.inboxes.map(({ address }) => address)])
        expect(stored).not.toContain(word);
      if (person.inboxes.length > 0 && person.holdings.size > 0) seen.add("erased");
      Object.assign(person, { names: newPerson().names, inboxes: [] });
    },
  };

  for (const { browser } of devices) await browser.get("/");
  const choices = [...Object.keys(actions), "play", "confirm", "link", "organise", "enter"];
  for (let step = 0; step < STEPS; step++) {
    const action = pick(choices, chance);
    const at = `Seed ${seed}, step ${step}, ${action}`;
    await actions[action](pick(devices, chance), pick(devices, chance)).catch((error) => {
      throw new Error(`${at}: ${error.message}`, { cause: error });
    });
    await settled();
    if (players.size > 0) await evict(pick(objects(), chance));
    // Only one device looks, so that the others go on with cookies that are out of date.
    for (const { browser, person } of step === STEPS - 1 ? devices : [pick(devices, chance)]) {
      expect(await listedBy(browser), at).toEqual([...person.holdings].sort());
      for (const path of paths)
        expect(await holds(browser, path), `${at}, ${path}`).toBe(person.holdings.has(path));
    }
    // So that no one meets a day's limit on mail.
    pass(5 * HOUR);
  }
}

test("through evictions and failing calls, no one loses a holding or gains another's, and Erase leaves nothing", async () => {
  const seen = new Set();
  for (const seed of SEEDS) await simulate(seed, seen);
  const calls = ["PLAYER.absorb", "PLAYER.submit", "MATCH.submit", "TOURNAMENT.submit"];
  const wanted = [
    "merged",
    "recovered",
    "shut out",
    "erased",
    ...calls.flatMap((call) => [`${call} before`, `${call} after`]),
  ];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});
