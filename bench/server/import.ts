import "../../src/app/faults.ts";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MAX_PDN_BYTES, openPdn } from "../../src/checkers/pdn/read.ts";
import type { ImportedGame } from "../../src/checkers/pdn/record.ts";
import { decide } from "../../src/features/study/domain/decide.ts";
import { gameToStore } from "../../src/features/study/domain/game.ts";
import { begin } from "../../src/features/study/domain/state.ts";
import { gamesJson } from "../../src/features/study/views/json.ts";
import { byPlayers } from "../../src/platform/access.ts";
import { TEXTS } from "../../src/ui/texts.ts";
import { longGame } from "./table.ts";

const MB = 1024 * 1024;
/** An isolate has 128 MB, which other objects share. */
const BUDGET = 32 * MB;
const SAMPLES = 8;

const PLAYED = `[Event "Open 1946"]\r\n[Black "Ana Peña"]\r\n[White "Bo – Li"]\r\n${longGame(70).join(" ")} 1-0\r\n`;
/** Each is repeated to fill a file of the largest size. */
const GAMES = {
  "faulty games": `[Event "${"x".repeat(48)}"]\n1. 11-15 22-18 2. 9-13 *\n`,
  "whole games": PLAYED,
  variations: `[Event "a"] 1. 11-15 ${"(9-13 22-18 {a}) ".repeat(9000)}*\n`,
  warnings: `${"A title\n".repeat(40)}[Event "a"] 1. 11-15 *\n`,
};

const READERS: Record<string, (games: IteratorObject<ImportedGame>) => unknown> = {
  "POST /pdn": (games) => gamesJson(TEXTS.en, games).reduce((length, part) => length + part.length, 0),
  "a study": (games) => {
    const study = begin({ id: "", name: "", key: "", players: ["me"], kept: false }, 0);
    const command = { type: "add", nonce: "", games: games.map(gameToStore) } as const;
    return decide(study, { find: () => null, all: () => [] }, byPlayers(["me"]), command);
  },
};

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc") as () => void;

function held(): number {
  // A buffer is freed by the collection after the one that finds it dead.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The most that a reader holds, with the file, after a full collection at points along the way and at the end. */
function mostHeld(game: string, read: (typeof READERS)[string]): number {
  const before = held();
  const count = Math.floor(MAX_PDN_BYTES / Buffer.byteLength(game));
  const file = Buffer.alloc(count * Buffer.byteLength(game), game);
  const games = openPdn(file.toString());
  if (!games.ok) throw new Error(`The file is refused: ${games.fault.reason}`);
  let most = held();
  const step = Math.min(1000, Math.ceil(count / SAMPLES));
  const kept = [
    file,
    read(
      games.value.map((each, index) => {
        if (index % step === step - 1) most = Math.max(most, held());
        return each;
      }),
    ),
  ];
  most = Math.max(most, held());
  kept.length = 0;
  return most - before;
}

export function benchImport(): void {
  for (const [name, game] of Object.entries(GAMES)) {
    for (const [reader, read] of Object.entries(READERS)) {
      const bytes = mostHeld(game, read);
      console.log(`4 MB of ${name}, for ${reader}: ${(bytes / MB).toFixed(1)} MB held`);
      if (bytes > BUDGET) throw new Error(`An import must hold under ${BUDGET / MB} MB`);
    }
  }
}
