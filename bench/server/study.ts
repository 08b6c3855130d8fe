import { setTimeout } from "node:timers/promises";
import { chanceFrom, pick } from "../../src/checkers/engine/chance.ts";
import { advance, gameFrom, lineOf } from "../../src/checkers/rules/game.ts";
import { legalMoves } from "../../src/checkers/rules/moves.ts";
import { START } from "../../src/checkers/rules/position.ts";
import { startHost } from "./host.ts";
import type { Usage } from "./metered.ts";
import { formPost, newCookie, startOnPage } from "./table.ts";

/** Ten thousand different games of up to 50 plies, in 4 MB. */
function collection(): string {
  const chance = chanceFrom(1);
  return Array.from({ length: 10_000 }, (_, number) => {
    let game = gameFrom(START);
    for (let moves = legalMoves(START); moves[0] && game.ply < 50; moves = legalMoves(game.position))
      game = advance(game, pick(moves, chance));
    return `[Event "Open"][Black "Player ${number}"][White "Player ${number + 1}"][Result "1-0"]\n${lineOf(game).join(" ")} 1-0\n`;
  }).join("");
}

/** What an import makes others wait, what it writes, and how long its explorer takes. */
export async function benchStudy(): Promise<void> {
  const host = await startHost("metered.ts");
  const [text, cookie] = [collection(), await newCookie(host)];
  const match = await startOnPage(host, cookie, {});
  const timed = async (path: string): Promise<number> => {
    const start = performance.now();
    await host.call({ path });
    return Math.round(performance.now() - start);
  };
  // The first import of a process loads the detector of encodings.
  await host.call(formPost("/import", cookie, { text: "1. 11-15 *" }));
  let study = "";
  for (const count of [1, 4]) {
    await host.call({ path: "/usage" });
    const [start, waits] = [performance.now(), [await timed(match)]];
    const imports = Promise.all(
      Array.from({ length: count }, () => host.call(formPost("/import", cookie, { text }))),
    );
    while (await Promise.race([imports.then(() => false), setTimeout(10, true)]))
      waits.push(await timed(match));
    const { rowsWritten }: Usage = JSON.parse((await host.call({ path: "/usage" })).text);
    study = String((await imports)[0]?.headers.location).slice(3);
    console.log(
      `${count} of ${(text.length / 1e6).toFixed(1)} MB at once: ${Math.round(performance.now() - start)} ms, and ${rowsWritten / count} rows each.`,
      `A bystander's longest waits: ${waits
        .sort((a, b) => b - a)
        .slice(0, 4)
        .join(", ")} ms`,
    );
  }
  for (const moves of ["", "11-15,23-19,8-11,22-17"]) {
    const times: number[] = [];
    while (times.length < 9) times.push(await timed(`/api/v1/studies/${study}/explorer?moves=${moves}`));
    console.log(`A lookup after "${moves}": ${times.sort((a, b) => a - b)[4]} ms`);
  }
  await host.stop();
}
