import type { FC } from "hono/jsx";
import { unitsFor } from "../../../base/length.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { Fold, Form, Notice } from "../../../ui/controls.tsx";
import { Choice, fieldsOf, Select, TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { ClockField, RulesFields } from "../../match/widgets/terms.tsx";
import { ARENA_MINUTES } from "../domain/formats.ts";
import type { FormatName } from "../domain/state.ts";
import { FORMAT_NAMES, TOURNAMENT_LIMITS } from "../domain/state.ts";
import { useViewer } from "../texts.ts";

interface NewTournamentProps {
  readonly fault?: Fault;
  /** What was chosen in a form that was refused. */
  readonly draft?: Fields;
}

/** What suits each purpose, in the order that the form offers them. */
const DEFAULTS: Readonly<Record<FormatName, Fields>> = {
  arena: { minutes: String(ARENA_MINUTES), draws: "tournament", chat: "0" },
  swiss: { games: "1", draws: "tournament", chat: "1" },
  "round-robin": { games: "1", atOnce: "3", chat: "1" },
};

const MINUTES = [10, 15, 20, 30, 45, 60, 90, 120];

export const NewTournamentPage: FC<NewTournamentProps> = ({ fault, draft = {} }) => {
  const words = useViewer().t.tournament.create;
  return (
    <Layout title={words.title} url="/t" indexed description={words.pitch}>
      <Form action="/t" class="narrow stack" fields={{ nonce: randomToken() }}>
        <h1>{words.title}</h1>
        <p>{words.pitch}</p>
        <Notice fault={fault} />
        <TextField
          id="title"
          name="name"
          label={words.name}
          value={draft.name}
          maxlength={unitsFor(TOURNAMENT_LIMITS.nameLength)}
          required
        />
        <fieldset class="choice purposes">
          <legend>{words.purpose}</legend>
          {FORMAT_NAMES.toReversed().map((format) => (
            <div class="card stack">
              <label>
                <input type="radio" name="format" value={format} checked={format === draft.format} required />{" "}
                <span>
                  <b>{words.purposes[format][0]}</b> <span class="aside">{words.purposes[format][1]}</span>
                </span>
              </label>
              <Options format={format} draft={{ ...DEFAULTS[format], ...fieldsOf(format, draft) }} />
            </div>
          ))}
        </fieldset>
        <button type="submit" class="primary large">
          {words.submit}
        </button>
      </Form>
    </Layout>
  );
};

function upTo(most: number): [string, string][] {
  return Array.from({ length: most }, (_, index) => [String(index + 1), String(index + 1)]);
}

/** The stylesheet shows those of the purpose that is chosen. */
const Options: FC<{ readonly format: FormatName; readonly draft: Fields }> = ({ format, draft }) => {
  const words = useViewer().t.tournament.create;
  const prefix = `${format}.`;
  const field = (name: string): Record<"id" | "name" | "value", string> => ({
    id: prefix + name,
    name: prefix + name,
    value: draft[name] ?? "",
  });
  return (
    <div class="stack options">
      {format === "arena" ? (
        <Select
          {...field("minutes")}
          label={words.minutes}
          options={MINUTES.map((count) => [String(count), words.minuteCount(count)])}
        />
      ) : (
        <Choice {...field("games")} legend={words.games} options={Object.entries(words.gameCounts)} />
      )}
      {format === "swiss" && (
        <Select
          {...field("rounds")}
          label={words.rounds}
          options={[["", words.asNeeded], ...upTo(TOURNAMENT_LIMITS.rounds)]}
        />
      )}
      {format === "round-robin" && (
        <Select {...field("atOnce")} label={words.atOnce} options={upTo(TOURNAMENT_LIMITS.atOnce)} />
      )}
      <Fold id={`${format}-terms`} title={format === "arena" ? words.arenaTerms : words.terms}>
        {format !== "arena" && <ClockField draft={draft} prefix={prefix} />}
        <RulesFields draft={draft} prefix={prefix} fromStart />
        <Choice
          {...field("chat")}
          legend={words.chat}
          options={Object.entries(words.chatChoices).reverse()}
        />
      </Fold>
    </div>
  );
};
