import "../../src/app/faults.ts";
import { describe, expect, test } from "vitest";
import { parseAst } from "vitest/node";
import { DAY, HOUR, MINUTE } from "../../src/base/duration.ts";
import { parseFen } from "../../src/checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../src/checkers/rules/game.ts";
import { outcomeOf } from "../../src/checkers/rules/outcome.ts";
import { explain } from "../../src/ui/faults.ts";
import { describeGame } from "../../src/ui/game/describe.ts";
import { TEXTS } from "../../src/ui/texts.ts";
import { timeLeft, timeSince } from "../../src/ui/time.ts";

const { en, es } = TEXTS;

function played(fen, ...moves) {
  return playLine(gameFrom(parseFen(fen).value), moves).value;
}

describe("times", () => {
  test.each([
    [59_000, "just now", "ahora mismo"],
    [MINUTE, "1 minute ago", "hace 1 minuto"],
    [47 * HOUR, "47 hours ago", "hace 47 horas"],
    [2 * DAY, "2 days ago", "hace 2 días"],
    [95 * DAY, "3 months ago", "hace 3 meses"],
    [800 * DAY, "2 years ago", "hace 2 años"],
  ])("%d ms back is %s", (distance, english, spanish) => {
    expect([timeSince("en", distance), timeSince("es", distance)]).toEqual([english, spanish]);
  });

  test.each([
    [3 * DAY, "3 days left", "quedan 3 días"],
    [3 * DAY - MINUTE, "2 days 23 h left", "quedan 2 días y 23 h"],
    [DAY, "1 day left", "queda 1 día"],
    [DAY - 1, "23 hours 59 min left", "quedan 23 horas y 59 min"],
    [2 * MINUTE - 1, "1 minute left", "queda 1 minuto"],
    [10_000, "under a minute left", "queda menos de un minuto"],
  ])("%d ms ahead is %s", (distance, english, spanish) => {
    expect([timeLeft("en", distance), timeLeft("es", distance)]).toEqual([english, spanish]);
  });
});

describe("a move in words", () => {
  const { move } = played("W:W18:B7,15", "18x2").last;

  test.each([
    [{ kind: "you" }, "You played", "Jugaste 18x11x2, comiste en 15 y 7, y coronaste."],
    [
      { kind: "named", name: "de la Cruz" },
      "de la Cruz played",
      "de la Cruz jugó 18x11x2, comió en 15 y 7, y coronó.",
    ],
    [{ kind: "computer" }, "The computer played", "La máquina jugó 18x11x2, comió en 15 y 7, y coronó."],
    [
      { kind: "side", side: "black" },
      "Black played",
      "Las negras jugaron 18x11x2, comieron en 15 y 7, y coronaron.",
    ],
  ])("the verb agrees with %j", (who, english, spanish) => {
    expect(en.game.moved(who, move)).toBe(`${english} 18x11x2, taking 15 and 7, and crowned a king.`);
    expect(es.game.moved(who, move)).toBe(spanish);
  });

  test("a win says who won and why", () => {
    const game = played("B:W29:B18,25", "18-22");
    const words = (t) => {
      const { headline, sentences } = describeGame(t, game, outcomeOf(game, "agreement"));
      return [headline, ...sentences.map(({ full }) => full)];
    };
    expect(words(en)).toEqual(["Red won", "Red played 18-22.", "Black has no move left."]);
    expect(words(es)).toEqual([
      "Ganaron las rojas",
      "Las rojas jugaron 18-22.",
      "Las negras se quedaron sin jugadas.",
    ]);
  });
});

test("a compulsory jump names the men and the kings that can make it", () => {
  const jumpers = [
    { square: 1, side: "red", king: false },
    { square: 2, side: "red", king: false },
    { square: 23, side: "red", king: true },
  ];
  expect(explain("en", { reason: "must_jump", jumpers })).toBe(
    "You must jump with the man on 1 or 2, or the king on 23.",
  );
  expect(explain("es", { reason: "must_jump", jumpers })).toBe(
    "Tienes que comer con la ficha de la casilla 1 o 2, o la dama de la casilla 23.",
  );
});

/** The strings in a syntax tree, apart from keys, `kind`s and those that are only compared. */
function stringsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  if (node.type === "TemplateElement") return [node.value.cooked];
  if (node.type === "Literal") return typeof node.value === "string" ? [node.value] : [];
  if (node.operator === "===" || node.operator === "!==" || node.key?.name === "kind") return [];
  if (node.type === "Property") return stringsIn(node.value);
  return Object.values(node).flatMap(stringsIn);
}

/** A text's wording. A function's is read from its source, which covers every branch with no arguments. */
function phrasesOf(text) {
  const strings = typeof text === "function" ? stringsIn(parseAst(`(${text})`)) : [text];
  return strings.map((each) => each.trim()).filter((each) => /\p{L}/u.test(each));
}

/** Each phrase that a text has in both languages, after the text's path. */
function sharedPhrases(english, spanish, path) {
  if (typeof english === "object")
    return Object.keys(english)
      .filter((key) => key in spanish)
      .flatMap((key) => sharedPhrases(english[key], spanish[key], [...path, key]));
  if (typeof english === "function" && english === spanish) return [`${path.join(".")}: the same function`];
  return phrasesOf(spanish)
    .filter((phrase) => phrasesOf(english).includes(phrase))
    .map((phrase) => `${path.join(".")}: ${phrase}`);
}

test("no Spanish text is left in English", () => {
  const files = import.meta.glob("../../src/**/{en,es}.ts", { eager: true });
  const english = Object.keys(files).filter((path) => path.endsWith("en.ts"));
  expect(english.length).toBeGreaterThan(10);
  expect(
    english.flatMap((path) => sharedPhrases(files[path], files[path.replace(/en\.ts$/, "es.ts")], [])),
  ).toEqual(["board.letter: rR", "board.letter: bB", "faults.body_too_large: KB."]);
});
