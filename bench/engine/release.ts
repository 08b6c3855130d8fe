import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chooseMove } from "../../src/checkers/engine/opponent.ts";
import { OPENINGS } from "../../src/checkers/rules/openings.ts";
import { describeTally, duel, type Player, type Tally } from "./duel.ts";
import { type Account, meanOf, paced } from "./pace.ts";

const FIRST_RELEASE = "efa37ac";
const FOLDER = ".build/first-release";
const GAMES_A_REPORT = 20;

async function firstEngine(): Promise<typeof chooseMove> {
  const input = execFileSync("git", ["archive", FIRST_RELEASE, "src/engine", "src/rules"]);
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("tar", ["-x", "-C", FOLDER], { input });
  return (await import(pathToFileURL(resolve(FOLDER, "src/engine/opponent.ts")).href)).chooseMove;
}

/** Level 5 against the first release's, at equal CPU time. */
export async function benchRelease(ms = 30): Promise<void> {
  const [ours, theirs] = [chooseMove, await firstEngine()].map((choose) => {
    const account: Account = { ms: 0, moves: 0 };
    const player: Player = paced(
      account,
      () => ms,
      (game, maxNodes) => choose(game, { level: 5, seed: 1, maxNodes }),
    );
    return { account, player };
  });
  if (!ours || !theirs) return;
  const report = (tally: Tally): void => {
    const times = [ours, theirs].map(({ account }) => meanOf(account).toFixed(1)).join(" ms against ");
    console.log(`${describeTally(tally)}, at ${times} ms a move`);
  };
  const tally = await duel(
    2 * OPENINGS.length,
    () => ours.player,
    () => theirs.player,
    (sofar) => {
      if ((sofar.wins + sofar.draws + sofar.losses) % GAMES_A_REPORT === 0) report(sofar);
    },
  );
  report(tally);
  console.log("Target: 85%, and at most three losses");
}
