import { ok, type Result } from "../../base/result.ts";
import type { DataFault } from "../fault.ts";
import type { DataCommand } from "../flags.ts";
import { runOnSite } from "../site/commands.ts";
import { backUp } from "./backup.ts";
import { checkFolder } from "./check.ts";
import { deleteObject } from "./delete.ts";
import { type Formats, findDataFolder } from "./formats.ts";
import type { Report } from "./report.ts";
import { checkReport } from "./report.ts";
import { restore } from "./restore.ts";
import type { DataWords } from "./words.ts";

export async function runDataCommand(
  { name, operand, data, site }: DataCommand,
  formats: Formats,
  words: DataWords,
): Promise<Result<Report, DataFault>> {
  if (site) return runOnSite({ name, operand, site }, formats, words);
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
