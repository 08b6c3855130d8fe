import type { Findings } from "./check.ts";
import type { DataWords } from "./words.ts";

/** What a command has to say once it has run. */
export interface Report {
  readonly lines: readonly string[];
  readonly foundDamage: boolean;
}

export function checkReport(
  { counts, damaged, missing, later }: Findings,
  data: string,
  words: DataWords,
): Report {
  const { Match: matches = 0, ...rest } = counts;
  const others = Object.entries(rest).map(([kind, count]) => `${kind} ${count}`);
  const faults = [...damaged.map(words.damaged), ...missing.map(words.missing), ...later.map(words.later)];
  const lines = [words.checked(matches, data)];
  if (others.length > 0) lines.push(words.otherObjects(others.join(", ")));
  return { lines: lines.concat(faults.length > 0 ? faults : words.sound), foundDamage: faults.length > 0 };
}
