import { Hono } from "hono";
import { orLogged } from "../../../platform/log.ts";
import { matchPath } from "../../../ui/addresses.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import { wasPassed, writeWaiting } from "../../../web/waiting.ts";
import { nextStepOf } from "../../learn/widgets/next-step.tsx";
import { askPerson, personOf, wasSignedOut } from "../client/browser.ts";
import { waitingIds } from "../client/lists.ts";
import { KINDS } from "../holdings.tsx";
import type { HomeSection } from "../views/home.tsx";
import { HomePage } from "../views/home.tsx";

async function sectionsOf(c: AppContext): Promise<HomeSection[]> {
  const overview = await askPerson(c, { type: "overview" });
  const person = await personOf(c);
  if (!person || !overview) return [];
  const sections = await Promise.all(Object.values(KINDS).map(({ list }) => list(c, person, overview)));
  const step = nextStepOf(person.progress);
  return [...sections.flatMap((section) => section ?? []), ...(step ? [{ beside: step }] : [])];
}

const NOTES = ["caughtUp", "opened", "merged", "erased", "erasing"] as const;

export const home: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    const sections = await orLogged("list", sectionsOf(c));
    const person = await personOf(c);
    const asked = NOTES.find((each) => each === c.var.fields.note);
    // A link that opened nothing must not say that it did.
    const empty = (asked === "opened" || asked === "merged") && sections?.length === 0;
    const note = wasSignedOut(c) ? "signedOut" : empty ? (person ? "openedNothing" : "needsCookies") : asked;
    forbidStoring(c);
    return page(c, <HomePage sections={sections} note={note} person={person} />);
  })
  .get("/next", async (c) => {
    const inPlay = await askPerson(c, { type: "in_play" });
    const waiting = inPlay ? waitingIds(inPlay) : [];
    const { after } = c.var.fields;
    // A match that was left with its offer unanswered still waits, but each comes up once until the list is seen again.
    const passed = waiting.filter((id) => id === after || wasPassed(c, id));
    writeWaiting(c, waiting, passed);
    const next = waiting.find((id) => !passed.includes(id));
    return next
      ? goTo(c, matchPath(next))
      : goTo(c, "/", { note: waiting.every((id) => id === after) && "caughtUp" });
  });
