import { Hono } from "hono";
import * as v from "valibot";
import type { BodyOf } from "../../../platform/door.ts";
import { hashToken, randomToken } from "../../../platform/tokens.ts";
import { fieldsOf } from "../../../ui/fields.tsx";
import type { App, AppContext } from "../../../web/context.ts";
import { isRefusal } from "../../../web/context.ts";
import { credentialIn } from "../../../web/cookies.ts";
import type { FormAnswer } from "../../../web/forms.ts";
import { form, forms, NONCE } from "../../../web/forms.ts";
import { Count } from "../../../web/schemas.ts";
import { tournamentIn } from "../client.ts";
import type { RulingName } from "../domain/results.ts";
import { RULINGS } from "../domain/results.ts";
import type { TournamentProtocol } from "../formats.ts";
import { faultIn, namesOnLines, readNameList } from "../name-list.ts";
import { EntrantName } from "../schemas.ts";
import { aboutIn, backTo, optionsIn, pageAt, show, submit } from "./answers.ts";

// The organiser's pages and forms, and the question that an entrant is asked before they withdraw.

const RULING_NAMES = Object.keys(RULINGS) as RulingName[];

/** Asked first, since a stranger's list is not worth reading. */
function enteredIn(c: AppContext): Promise<BodyOf<TournamentProtocol, { type: "names" }>> {
  return tournamentIn(c).read(credentialIn(c), { type: "names" });
}

async function preview(c: AppContext, { names }: { names: string }): Promise<FormAnswer> {
  const { entered, limit } = await enteredIn(c);
  const list = readNameList(names);
  // By the lines of the preview, where it can be mended.
  const fault =
    faultIn(
      list.names.map(({ name }, at) => ({ name, line: at + 1 })),
      entered,
      limit,
    ) ?? undefined;
  return fault?.reason === "no_names"
    ? fault
    : show(c, { type: "preview", list, options: optionsIn(c, fault) });
}

async function add(c: AppContext, { names, nonce }: Record<"names" | "nonce", string>): Promise<FormAnswer> {
  const { entered, limit } = await enteredIn(c);
  const listed = namesOnLines(names);
  // The ids follow from the form, so the same form sent twice names the same entrants.
  const entrants = listed
    .slice(0, limit)
    .map(({ name }, index) => ({ id: hashToken(`${nonce} ${index} ${name}`), name, key: randomToken() }));
  const fault = faultIn(
    listed,
    entered.filter((each) => !entrants.some(({ id }) => id === each.id)),
    limit,
  );
  if (fault)
    return show(c, {
      type: "preview",
      list: { names: listed, leftOut: [], doubtful: false },
      options: optionsIn(c, fault),
    });
  return submit(c, { type: "add", entrants }, () =>
    backTo(c, "manage", entrants[1] ? undefined : entrants[0]?.id),
  );
}

const manageForms = forms(pageAt("manage"), [
  form("/preview", { names: v.string() }, preview),
  form("/entrants", { names: v.string(), ...NONCE }, add),
  form("/entrants/:about/reissue", { reissues: Count }, (c, { reissues }) => {
    const entrant = aboutIn(c);
    return submit(c, { type: "reissue", entrant, reissues, key: randomToken() }, () =>
      backTo(c, "manage", entrant),
    );
  }),
  form("/entrants/:about/rename", { name: EntrantName }, (c, { name }) =>
    submit(c, { type: "rename", entrant: aboutIn(c), name }, () => backTo(c, "manage", aboutIn(c))),
  ),
  form("/entrants/:about/strike", {}, (c) =>
    submit(c, { type: "strike", entrant: aboutIn(c) }, () => backTo(c, "manage")),
  ),
  form("/chat", { on: v.boolean() }, (c, { on }) =>
    submit(c, { type: "chat", on }, () => backTo(c, "manage")),
  ),
  form(
    "/games/:about/ruling",
    { ruling: v.picklist(RULING_NAMES), overrules: v.boolean() },
    (c, { ruling, overrules }) =>
      submit(
        c,
        { type: "rule", rulings: [{ matchId: aboutIn(c), result: RULINGS[ruling] }], overrules },
        () => backTo(c, "manage", "finished"),
      ),
  ),
  form("/results", {}, (c) => {
    const rulings = Object.entries(fieldsOf("game", c.var.fields)).flatMap(([matchId, chosen]) => {
      const name = RULING_NAMES.find((each) => each === chosen);
      return name ? { matchId, result: RULINGS[name] } : [];
    });
    return submit(c, { type: "rule", rulings, overrules: false }, () => backTo(c, "page"));
  }),
]);

/** One that has been answered, as it has for someone who goes Back to it, leads to the tournament. */
async function ask(c: AppContext, type: "withdraw" | "strike" | "reissue" | "ruling"): Promise<Response> {
  return show(c, { type, about: aboutIn(c), options: optionsIn(c) }).catch((error: unknown) => {
    if (isRefusal(error, "no_such_entrant")) return backTo(c, "page");
    throw error;
  });
}

export const managing: Hono<App> = new Hono<App>();
for (const type of ["manage", "links", "end", "void"] as const)
  managing.get(`/${type}`, (c) => show(c, { type, options: optionsIn(c) }));
for (const type of ["withdraw", "strike", "reissue"] as const)
  managing.get(`/entrants/:about/${type}`, (c) => ask(c, type));
managing
  .get("/results", (c) => show(c, { type: "results", options: optionsIn(c) }))
  .get("/games/:about/ruling", (c) => ask(c, "ruling"))
  .route("/", manageForms);
