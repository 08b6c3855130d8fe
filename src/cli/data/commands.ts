import { ok, type Result } from "../../base/result.ts";
import type { DataFault } from "../fault.ts";
import type { DataCommand } from "../flags.ts";
import { backUp } from "./backup.ts";
import { checkFolder, type Findings } from "./check.ts";
import { deleteObject } from "./delete.ts";
import { type Formats, findDataFolder } from "./formats.ts";
import { restore } from "./restore.ts";
import type { DataWords } from "./words.ts";

/** What a command has to say once it has run. */
export interface Report {
  readonly lines: readonly string[];
  readonly foundDamage: boolean;
}

export async function runDataCommand(
  { name, operand, data }: DataCommand,
  formats: Formats,
  words: DataWords,
): Promise<Result<Report, DataFault>> {
  if (name === "restore") {
    const matches = await restore(data, formats, operand);
    return matches.ok ? ok({ lines: [words.restored(matches.value, data)], foundDamage: false }) : matches;
  }
  const found = findDataFolder(data, formats);
  if (!found.ok) return found;
  switch (name) {
    case "backup": {
      const backup = await backUp(data, formats, operand);
      if (!backup.ok) return backup;
      const { matches, damaged, settled } = backup.value;
      const notes = [...damaged.map(words.leftOut), ...(settled ? [] : [words.unsettled])];
      return ok({ lines: [words.backedUp(matches, operand), ...notes], foundDamage: damaged.length > 0 });
    }
    case "check": {
      const findings = checkFolder(data, formats);
      return findings.ok ? ok(checkReport(findings.value, data, words)) : findings;
    }
    case "delete": {
      const deleted = await deleteObject(data, formats, operand);
      return deleted.ok ? ok({ lines: [words.deleted(operand)], foundDamage: false }) : deleted;
    }
  }
}

function checkReport({ counts, damaged, later }: Findings, data: string, words: DataWords): Report {
  const { Match: matches = 0, ...rest } = counts;
  const others = Object.entries(rest).map(([kind, count]) => `${kind} ${count}`);
  const faults = [...damaged.map(words.damaged), ...later.map(words.later)];
  const lines = [words.checked(matches, data)];
  if (others.length > 0) lines.push(words.otherObjects(others.join(", ")));
  return { lines: lines.concat(faults.length > 0 ? faults : words.sound), foundDamage: faults.length > 0 };
}
