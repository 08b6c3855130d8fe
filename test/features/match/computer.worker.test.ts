import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { bestMove, chooseMove } from "../../../src/checkers/engine/opponent.ts";
import { makeMove } from "../../../src/checkers/rules/notation.ts";
import { START } from "../../../src/checkers/rules/position.ts";
import { matchStub } from "../../../src/features/match/client.ts";
import type { Command } from "../../../src/features/match/domain/commands.ts";
import type { MatchOptions } from "../../../src/features/match/domain/create.ts";
import { nodeCap } from "../../../src/platform/engine.ts";
import { played } from "../../checkers/rules/diagram.ts";
import { api } from "../../support/client.ts";
import { holdClock, pass } from "../../support/clock.ts";
import { alarmOf, bindings, evict, logOf, matchAt, seeded } from "../../support/inside.ts";
import { SHUFFLE, TWO_KINGS } from "./domain/table.ts";

holdClock();

function capNodes(nodes: string): void {
  vi.spyOn(bindings, "ENGINE_NODES", "get").mockReturnValue(nodes);
}

beforeEach(() => capNodes("5000"));

function versusComputer(options: Partial<MatchOptions> = {}): Promise<{ id: string; key: string }> {
  return seeded({ opponent: "computer", ...options });
}

/** The hint that is asked for, or the reason why a request is refused. */
async function send(id: string, key: string, command: Command | { type: "hint" }): Promise<string | null> {
  const request = { credential: { key, players: [] }, client: "test" };
  const match = matchStub(bindings, id);
  const reply = await (command.type === "hint"
    ? match.read({ ...request, format: command })
    : match.submit({ ...request, command, format: { type: "nothing" } }));
  return reply.ok ? reply.value : reply.fault.reason;
}

describe("the computer", () => {
  test("replies in the answer to a move, and leaves no alarm", async () => {
    const { id, key } = await versusComputer({ moves: ["11-15", "24-19"] });
    const { body } = await api.post(id, key, "/moves", { move: "15x24" });
    expect([body.turn, body.version, body.moves.length]).toEqual(["red", 2, 4]);
    expect(["27x20", "28x19"]).toContain(body.moves[3]);
    expect(await alarmOf(matchAt(id))).toBeNull();
  });

  test("replies once to a double tap", async () => {
    const { id, key } = await versusComputer();
    const tap = (): Promise<{ status: number }> => api.post(id, key, "/moves", { move: "11-15", version: 0 });
    expect((await Promise.all([tap(), tap()])).map(({ status }) => status)).toEqual([200, 200]);
    expect(await logOf(id)).toBe("created moved moved");
  });

  test("moves first as Red, and can win with that move", async () => {
    const { match } = await api.create({ opponent: "computer", side: "black", fen: "B:W6:B1" });
    expect([match.moves, match.result]).toEqual([["1x10"], { winner: "red", reason: "captured" }]);
  });

  test("doesn't move in a position that is already lost", async () => {
    const { match } = await api.create({ opponent: "computer", fen: "W:W5:BK1" });
    expect([match.moves, match.result]).toEqual([[], { winner: "red", reason: "blocked" }]);
  });

  test("grants a takeback at once", async () => {
    const { id, key } = await versusComputer();
    await api.post(id, key, "/moves", { move: "11-15" });
    expect((await api.post(id, key, "/offers/takeback")).body).toMatchObject({
      moves: [],
      offers: [],
      version: 3,
    });
  });

  test("grants a rematch at once, and opens it as Red", async () => {
    const { id, key } = await versusComputer({ level: 2 });
    await api.post(id, key, "/resign");
    const { rematchId } = (await api.post(id, key, "/offers/rematch")).body;
    expect(await api.read(rematchId ?? "", key)).toMatchObject({
      you: { side: "black" },
      turn: "black",
      version: 1,
      level: 2,
      score: { red: 1, black: 0, draws: 0 },
    });
  });

  test.each([
    ["takes a draw when it is level", TWO_KINGS, "created offered ended"],
    ["takes a draw when it is behind", "B:WK32:BK1,K2,K3", "created offered ended"],
    ["declines a draw when it is ahead", "B:WK30,K31,K32:BK1", "created offered declined"],
  ])("%s", async (_, fen, log) => {
    const { id, key } = await versusComputer({ fen });
    expect((await api.post(id, key, "/offers/draw")).body.offers).toEqual([]);
    expect(await logOf(id)).toBe(log);
  });

  test("offers a draw with its move in a dead position, and not before", async () => {
    const shuffled = async (times: number): Promise<{ id: string; key: string }> => {
      const match = await versusComputer({
        fen: TWO_KINGS,
        moves: Array(times).fill(SHUFFLE).join(" ").split(" "),
      });
      await api.post(match.id, match.key, "/moves", { move: "1-5" });
      return match;
    };
    expect(await logOf((await shuffled(1)).id)).toBe("created moved moved");
    const { id, key } = await shuffled(2);
    expect(await api.read(id)).toMatchObject({ turn: "red", offers: [{ kind: "draw", by: "black" }] });
    expect((await api.post(id, key, "/offers/draw/accept")).body.result?.reason).toBe("agreement");
  });

  test("carries on by its alarm if its object dies while it thinks", async () => {
    const { id, key } = await versusComputer();
    const match = matchAt(id);
    await runInDurableObject(match, async (object, { storage }) => {
      vi.spyOn(storage, "sync").mockRejectedValueOnce(new Error("died"));
      vi.spyOn(console, "error").mockImplementation(() => {});
      const command = { type: "move", move: "11-15", version: 0 } as const;
      await object.submit({
        credential: { key, players: [] },
        command,
        format: { type: "nothing" },
        client: "test",
      });
    });
    await evict(match);
    expect([await logOf(id), await alarmOf(match)]).toEqual(["created moved", 10_000]);
    pass(10_000);
    await runDurableObjectAlarm(match);
    expect([await logOf(id), await alarmOf(match)]).toEqual(["created moved moved", null]);
  });
});

describe("a hint", () => {
  const HINT = { type: "hint" } as const;

  test("names the best move, and changes nothing", async () => {
    // The king blocks Black's only man.
    const { id, key } = await versusComputer({ fen: "B:W5:BK6,23" });
    expect([await send(id, key, HINT), await logOf(id)]).toEqual(["6-1", "created"]);
  });

  test("is not for a stranger, a match between two people, or a finished match", async () => {
    const { id, key } = await versusComputer();
    expect(await send(id, "wrong", HINT)).toBe("not_your_seat");
    await api.post(id, key, "/resign");
    expect(await send(id, key, HINT)).toBe("match_over");
    const friends = await api.table();
    expect(await send(friends.id, friends.red, HINT)).toBe("no_hint");
  });
});

describe("ENGINE_NODES", () => {
  test("is a cap only when it is a positive number", () => {
    expect(["2000", "", "0", "-5", "many"].map(nodeCap)).toEqual([
      2000,
      Infinity,
      Infinity,
      Infinity,
      Infinity,
    ]);
  });

  test("caps the computer's search and a hint's", async () => {
    capNodes("1");
    const lines = ["9-13 21-17", "9-14 22-17", "10-14 24-19", "11-15 23-19", "11-16 24-20", "12-16 21-17"];
    const searched = (maxNodes: number): string[] =>
      lines
        .map((line) => played(START, line))
        .flatMap((game) => [chooseMove(game, { level: 5, seed: 1, maxNodes }), bestMove(game, maxNodes)])
        .map(makeMove);
    const served: (string | undefined)[] = [];
    for (const moves of lines.map((line) => line.split(" "))) {
      const asRed = await versusComputer({ level: 5, side: "black", moves });
      const asBlack = await versusComputer({ moves });
      served.push((await api.read(asRed.id)).moves[2], await send(asBlack.id, asBlack.key, { type: "hint" }));
    }
    expect(served).toEqual(searched(1));
    expect(served).not.toEqual(searched(5000));
  });
});

test("only a move that makes level 5 think is counted as work", async () => {
  const [strong, weak] = [await versusComputer({ level: 5 }), await versusComputer({ level: 4 })];
  vi.spyOn(bindings, "RATE_LIMIT", "get").mockReturnValue("on");
  const limit = vi.fn().mockResolvedValue({ success: true });
  vi.spyOn(bindings, "RATE", "get").mockReturnValue({ limit });
  const move = { type: "move", move: "11-15", version: 0 } as const;

  await send(weak.id, weak.key, move);
  await send(strong.id, strong.key, { ...move, move: "11-18" });
  await send(strong.id, strong.key, {
    type: "gesture",
    version: 0,
    gesture: { text: "11-15" },
    confirm: true,
  });
  await send(strong.id, strong.key, move);
  await send(strong.id, strong.key, move);
  expect(limit.mock.calls).toEqual([[expect.objectContaining({ key: "engine test" })]]);
});
