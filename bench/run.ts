// npm run bench -- [section…]

import { cpus } from "node:os";
import { benchArena } from "./server/arena.ts";
import { benchBackup } from "./server/backup.ts";
import { benchStudy } from "./server/study.ts";
import { benchSwiss } from "./server/swiss.ts";
import "../scripts/engine/load.ts";
import { benchEndings } from "./engine/endings.ts";
import { benchLevels } from "./engine/levels.ts";
import { benchPerft } from "./engine/perft.ts";
import { benchProblems } from "./engine/problems.ts";
import { benchRival } from "./engine/rival.ts";
import { benchSpeed, benchWorkerd } from "./engine/speed.ts";
import { benchBystander } from "./server/bystander.ts";
import { benchColdStart } from "./server/cold.ts";
import { benchFootprint } from "./server/footprint.ts";
import { benchLongGames, benchWaking } from "./server/growth.ts";
import { benchImport } from "./server/import.ts";
import { benchPeople } from "./server/people.ts";
import { benchRoundRobin } from "./server/round-robin.ts";
import { benchStalledWatchers } from "./server/stalled.ts";
import { benchMoves, benchPages } from "./server/throughput.ts";
import { benchUsage } from "./server/usage.ts";
import { benchWatchers } from "./server/watchers.ts";

const GROUPS: Record<string, Record<string, () => void | Promise<void>>> = {
  server: {
    pages: benchPages,
    moves: benchMoves,
    long: benchLongGames,
    cold: benchColdStart,
    waking: benchWaking,
    watchers: benchWatchers,
    bystander: benchBystander,
    stalled: benchStalledWatchers,
    usage: benchUsage,
    "round-robin": benchRoundRobin,
    swiss: benchSwiss,
    arena: benchArena,
    people: benchPeople,
    footprint: benchFootprint,
    import: benchImport,
    study: benchStudy,
    backup: benchBackup,
  },
  engine: {
    perft: benchPerft,
    speed: benchSpeed,
    workerd: benchWorkerd,
    endings: benchEndings,
    rival: benchRival,
    levels: benchLevels,
    problems: benchProblems,
  },
};

const asked = process.argv.slice(2);
const names = Object.entries(GROUPS).flatMap(([group, sections]) => [group, ...Object.keys(sections)]);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". The sections are: ${names.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}`);
for (const [group, sections] of Object.entries(GROUPS)) {
  for (const [name, run] of Object.entries(sections)) {
    if (asked.length > 0 && !asked.includes(name) && !asked.includes(group)) continue;
    console.log(`\n== ${name}`);
    await run();
  }
}
