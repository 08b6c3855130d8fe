import type { FC } from "hono/jsx";
import { Choice } from "../../../ui/fields.tsx";
import type { Lang } from "../../../ui/texts.ts";
import type { Fields } from "../../../ui/viewer.ts";
import type { Terms } from "../domain/events.ts";
import { LIMITS } from "../domain/limits.ts";
import { TEXTS, useViewer } from "../texts.ts";

interface TermsProps {
  readonly draft: Fields;
  /** Only a game from the usual position can have its opening drawn. */
  readonly fromStart: boolean;
}

/** The clock, the draws and the opening, for a match or a tournament. */
export const TermsFields: FC<TermsProps> = ({ draft, fromStart }) => {
  const words = useViewer().t.start;
  const days = Array.from({ length: LIMITS.daysPerMove }, (_, index) => index + 1);
  return (
    <>
      <div class="field">
        <label for="days">{words.clock}</label>{" "}
        <select id="days" name="daysPerMove">
          <option value="">{words.noClock}</option>
          {days.map((count) => (
            <option value={count} selected={draft.daysPerMove === String(count)}>
              {words.daysPerMove(count)}
            </option>
          ))}
        </select>
      </div>
      <Choice
        name="draws"
        legend={words.draws}
        value={draft.draws ?? "agreement"}
        options={Object.entries(words.drawRules)}
      />
      {fromStart && (
        <Choice
          name="opening"
          legend={words.opening}
          value={draft.opening ?? "standard"}
          options={Object.entries(words.openings)}
        />
      )}
    </>
  );
};

export function describeTerms(lang: Lang, terms: Pick<Terms, "daysPerMove" | "draws">): string {
  const words = TEXTS[lang].match.terms;
  return `${words.clock(terms.daysPerMove)} ${words.draws[terms.draws]}`;
}
