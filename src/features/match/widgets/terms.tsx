import type { FC } from "hono/jsx";
import { Choice, Select } from "../../../ui/fields.tsx";
import type { Lang } from "../../../ui/texts.ts";
import type { Fields } from "../../../ui/viewer.ts";
import type { Terms } from "../domain/events.ts";
import { LIMITS } from "../domain/limits.ts";
import { TEXTS, useViewer } from "../texts.ts";

/** In days for each move. The API takes any number up to the last. */
const CLOCKS = [1, 3, 7, LIMITS.daysPerMove];

interface TermsProps {
  readonly draft: Fields;
  /** Goes before each field's name, where a form has several sets of them. */
  readonly prefix?: string;
}

export const ClockField: FC<TermsProps> = ({ draft, prefix = "" }) => {
  const words = useViewer().t.start;
  const chosen = Number(draft.daysPerMove);
  // A match that a program started may have any clock, and Play again keeps it.
  const days = [
    ...new Set([...CLOCKS, ...(chosen >= 1 && chosen <= LIMITS.daysPerMove ? [Math.floor(chosen)] : [])]),
  ].sort((a, b) => a - b);
  return (
    <Select
      id={`${prefix}days`}
      name={`${prefix}daysPerMove`}
      label={words.clock}
      value={draft.daysPerMove ?? ""}
      options={[
        ["", words.noClock],
        ...days.map((count) => [String(count), words.daysPerMove(count)] as const),
      ]}
    />
  );
};

interface RulesProps extends TermsProps {
  /** Only a game from the usual position can have its opening drawn. */
  readonly fromStart: boolean;
}

/** The draws and the opening, for a match or a tournament. */
export const RulesFields: FC<RulesProps> = ({ draft, prefix = "", fromStart }) => {
  const words = useViewer().t.start;
  return (
    <>
      <Choice
        name={`${prefix}draws`}
        legend={words.draws}
        value={draft.draws ?? "agreement"}
        options={Object.entries(words.drawRules)}
      />
      {fromStart && (
        <Choice
          name={`${prefix}opening`}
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
