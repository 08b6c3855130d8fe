import { Hono } from "hono";
import { orLogged } from "../../../platform/log.ts";
import { matchPath } from "../../../ui/addresses.ts";
import type { App, AppContext } from "../../../web/context.ts";
import { wholeNumber } from "../../../web/request.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import { personOf, wasSignedOut } from "../client/browser.ts";
import { noteWaiting, openHoldings, openMatches } from "../client/lists.ts";
import type { Profile } from "../domain/state.ts";
import { KINDS } from "../holdings.tsx";
import type { HomeSection } from "../views/home.tsx";
import { HomePage } from "../views/home.tsx";

async function sectionsOf(c: AppContext, person: Profile): Promise<HomeSection[]> {
  const open = await openHoldings(c, person);
  const sections = await Promise.all(
    Object.entries(KINDS).map(([kind, { list }]) =>
      list(
        c,
        person,
        open.filter((holding) => holding.kind === kind),
      ),
    ),
  );
  return sections.flatMap((section) => section ?? []);
}

const NOTES = ["caughtUp", "opened", "merged", "erased", "erasing"] as const;

export const home: Hono<App> = new Hono<App>()
  .get("/", async (c) => {
    const person = await personOf(c);
    const sections = person?.holdsAny ? await orLogged("list", sectionsOf(c, person)) : [];
    const asked = NOTES.find((each) => each === c.var.fields.note);
    // A link that opened nothing must not say that it did.
    const empty = (asked === "opened" || asked === "merged") && sections?.length === 0;
    const note = wasSignedOut(c) ? "signedOut" : empty ? (person ? "openedNothing" : "needsCookies") : asked;
    forbidStoring(c);
    return page(
      c,
      <HomePage sections={sections} note={note} page={wholeNumber(c.var.fields.page)} person={person} />,
    );
  })
  .get("/next", async (c) => {
    const open = await openMatches(c, await personOf(c));
    noteWaiting(c, open);
    // The match just left may still have an offer to answer, but it isn't the next.
    const next = open.find(({ id, waitsOnYou }) => waitsOnYou && id !== c.var.fields.after);
    return next ? goTo(c, matchPath(next.id)) : goTo(c, "/", { note: "caughtUp" });
  });
