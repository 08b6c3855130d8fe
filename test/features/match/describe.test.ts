import { expect, test } from "vitest";
import { createRematch } from "../../../src/features/match/domain/create.ts";
import { summarize } from "../../../src/features/match/domain/summary.ts";
import { TEXTS } from "../../../src/features/match/texts.ts";
import { describeMatch, describeScore, nameOf } from "../../../src/features/match/widgets/describe.ts";
import { opened, seated, Table } from "./domain/table.ts";

const { en, es } = TEXTS;

function told(table, seat, wording = "plain", t = en) {
  const { headline, sentences } = describeMatch(t, summarize(table.view(seat)));
  return [headline, ...sentences.map((each) => each[wording])].filter(Boolean).join(" / ");
}

test("only the side to move is told of a jump, and only a screen reader of its squares", () => {
  const table = seated().play("11-15 22-18");
  expect(told(table, "red")).toBe("Your turn / Ben moved. / You must jump.");
  expect(told(table, "red", "full")).toBe(
    "Your turn / Ben played 22-18. / You must jump with the man on 15.",
  );
  expect(told(table, "black")).toBe("Ana’s turn / Your move is saved.");
  expect(told(table.play("15x22"), "black", "plain", es)).toBe(
    "Te toca / Ana comió una ficha. / Tienes que comer.",
  );
});

test("an opening drawn by lot is nobody's move", () => {
  const table = seated({ opening: "three-move" });
  expect(told(table, "black", "full")).toBe("Your turn / The opening was drawn by lot.");
  expect(told(table, "red", "full")).toBe(
    "Ben’s turn / Ben joined the match. / The opening was drawn by lot.",
  );
});

test("a move that declines a draw says so, even when a planned reply follows it", () => {
  const table = seated();
  table.send("black", { type: "offer", kind: "draw" });
  table.send("black", { type: "plan", edit: "add", lines: [["11-15", "23-19"]] });
  expect(told(table.play("11-15"), "black")).toBe(
    "Ana’s turn / It was a conditional move. / Ana declined the draw by moving.",
  );
  expect(told(table.play("8-11"), "black")).toBe("Your turn / Ana moved.");
});

test("a nameless player is never called by a colour alone", () => {
  const table = seated();
  table.send("red", { type: "erase" });
  const names = (["red", "black", null] as const).map((seat) =>
    nameOf(es, summarize(table.view(seat)), "red"),
  );
  expect(names).toEqual(["Tú", "Tu rival", "Las rojas"]);
});

test.each([
  [{ opponent: "self" }, "Player 1 leads 1–0."],
  [{ opponent: "computer" }, "You lead 1–0."],
] as const)("the score follows the winner into a rematch, with %j", (options, score) => {
  const first = opened({ ...options, fen: "B:W18:B15" }).play("15x22");
  const second = new Table(createRematch(first.match, "second"));
  for (const table of [first, second]) {
    const view = table.view(table.match.terms.host);
    expect(describeScore(en, view, summarize(view))).toBe(score);
  }
});
