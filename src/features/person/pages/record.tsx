import { Hono } from "hono";
import type { App } from "../../../web/context.ts";
import { form, forms } from "../../../web/forms.ts";
import { wholeNumber } from "../../../web/request.ts";
import { forbidStoring, goTo, page } from "../../../web/respond.ts";
import { Token } from "../../../web/schemas.ts";
import { askPerson, tellPerson } from "../client/browser.ts";
import { RecordPage } from "../views/record.tsx";

export const record: Hono<App> = new Hono<App>()
  .get("/games", async (c) => {
    const against = c.var.fields.against || null;
    const number = Math.max(1, wholeNumber(c.var.fields.page) ?? 1);
    const games = await askPerson(c, { type: "record", against, page: number });
    // An opponent who has merged or signed out has another address.
    if (
      games?.games.length === 0 &&
      (against !== null || number > 1) &&
      !games.blocked.includes(against ?? "")
    )
      return goTo(c, "/games");
    forbidStoring(c);
    return page(c, <RecordPage record={games} against={against} page={number} />);
  })
  .route(
    "/",
    forms({ back: (c) => goTo(c, "/games") }, [
      form("/games/unblock", { against: Token }, async (c, { against }) => {
        await tellPerson(c, { type: "block", against, blocked: false });
        return goTo(c, "/games", { against });
      }),
    ]),
  );
