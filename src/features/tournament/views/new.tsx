import type { FC } from "hono/jsx";
import { unitsFor } from "../../../base/length.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { Fold, Form, Notice } from "../../../ui/controls.tsx";
import { Choice, TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { ClockField, RulesFields } from "../../match/widgets/terms.tsx";
import { TOURNAMENT_LIMITS } from "../domain/state.ts";
import { useViewer } from "../texts.ts";

interface NewTournamentProps {
  readonly fault?: Fault;
  /** What was chosen in a form that was refused. */
  readonly draft?: Fields;
}

const AT_ONCE = Array.from({ length: TOURNAMENT_LIMITS.atOnce }, (_, index) => String(index + 1));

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
        <Choice
          name="games"
          legend={words.games}
          value={draft.games ?? "1"}
          options={Object.entries(words.gameCounts)}
        />
        <div class="field">
          <label for="at-once">{words.atOnce}</label>{" "}
          <select id="at-once" name="atOnce" aria-describedby="at-once-hint">
            {AT_ONCE.map((count) => (
              <option value={count} selected={count === (draft.atOnce ?? "3")}>
                {count}
              </option>
            ))}
          </select>
          <p id="at-once-hint" class="aside">
            {words.atOnceHint}
          </p>
        </div>
        <Fold id="terms" title={words.terms} open={fault !== undefined}>
          <ClockField draft={draft} />
          <RulesFields draft={draft} fromStart />
        </Fold>
        <button type="submit" class="primary large">
          {words.submit}
        </button>
      </Form>
    </Layout>
  );
};
