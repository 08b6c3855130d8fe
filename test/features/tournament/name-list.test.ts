import { expect, test } from "vitest";
import { faultIn, namesOnLines, readNameList } from "../../../src/features/tournament/name-list.ts";

const namesIn = (list: string) => readNameList(list).names.map(({ name }) => name);

const LISTS: [string, string[]][] = [
  ["Ana,García,ana@example.org\nBen,Ode,ben@example.org\n", ["Ana García", "Ben Ode"]],
  ["Ana García <ana@example.org>, Ben Ode <ben@example.org>", ["Ana García", "Ben Ode"]],
  ["S20431\tAna\tGarcía\t5B\t3-Jan-2015\nS20432\tBen\tOde\t5B\t14/02/2015\n", ["Ana García", "Ben Ode"]],
  [
    "Name\tRating\tEmail\nAna García\t1500\tana@example.org\nBen Ode\t1400\tben@example.org\n",
    ["Ana García", "Ben Ode"],
  ],
  ["Spring Open 2027\n\nAna\nBen\n", ["Ana", "Ben"]],
  ["Sign-up list for the Riverside spring checkers open\nAna\nBen\n", ["Ana", "Ben"]],
  ["1\tAna\n2\tBen\n3\t\n4\t\n", ["Ana", "Ben"]],
  ["1 Ana\n(2) Ben\n3: Cy\n4- Di\n5 – Ed\n", ["Ana", "Ben", "Cy", "Di", "Ed"]],
  ["Ana García\tBen Ode\tCy Park", ["Ana García", "Ben Ode", "Cy Park"]],
  ["García, Ana; Ode, Ben; Park, Cy", ["García, Ana", "Ode, Ben", "Park, Cy"]],
  ["García, Ana", ["García, Ana"]],
  ["Name,Rating\nAna,1500\nBen,1400\nTotal,2900", ["Ana", "Ben"]],
  [
    'Jo Fox March 3, 2015\nSam Ito (b. 2015) nut allergy\n"Lee, Eva",eva@example.org\n"Al" Sol',
    ["Jo Fox", "Sam Ito", "Lee, Eva", '"Al" Sol'],
  ],
  ["Ana, Luis, Eva", ["Ana", "Luis", "Eva"]],
  ["Vega, Dani\nOde, Ben", ["Vega, Dani", "Ode, Ben"]],
  ['García, Ana\n"Pérez, Luis"\n"Eva","Sol"', ["García, Ana", "Pérez, Luis", "Eva Sol"]],
  ["1\tAna\tGarcía\tana@example.org\n2\tLuis\t\t", ["Ana García", "Luis"]],
  ["1. Ana\n2) Luis,\n3.- Eva\n- Sol\n• 李明\n2Pac", ["Ana", "Luis", "Eva", "Sol", "李明", "2Pac"]],
  [
    "sep=;\nApellidos;Nombre;Nacimiento;Tutor\nGarcía;Ana;03/04/2015;Rosa Sol\nOde;Ben;12/11/2014;Ed Ode",
    ["Ana García", "Ben Ode"],
  ],
  [
    "Ana García 3 de abril de 2015\nBen Ode (nº 20417)\nCy Park +34 600 123 456",
    ["Ana García", "Ben Ode", "Cy Park"],
  ],
  ['Ana "la Roja\nBen', ['Ana "la Roja', "Ben"]],
];

test.each(LISTS)("%j, however it was saved", (list, names) => {
  const saved = [
    list,
    `\ufeff${list}\n\n`,
    list.replace(/\r?\n/g, "\r\n"),
    list.replace(/\r?\n/g, "\r"),
    list.replace(/$/gm, " "),
    list.normalize("NFD"),
  ];
  for (const text of saved) expect(namesIn(text)).toEqual(names);
});

test("it says what it left out, and from which line", () => {
  expect(readNameList("Name,Email,Born\n\nAna,ana@example.org,2015-04-03").leftOut).toEqual([
    { line: 1, text: "Name Email Born", why: "heading" },
    { line: 3, text: "ana@example.org", why: "email" },
    { line: 3, text: "2015-04-03", why: "other" },
  ]);
});

test("one line with one comma is doubtful", () => {
  expect(["Vega, Dani", "Vega, Dani\nOde, Ben", "Dani"].map((list) => readNameList(list).doubtful)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["Ana\n\nana", "line_repeated", 3],
  ["Ana\nEVA", "line_entered", 2],
  ["Ana ana@example.org", "line_has_address", 1],
  [`Ana\n${"x".repeat(100)}`, "line_too_long", 2],
])("%j is refused by its line", (list, reason, line) => {
  expect(faultIn(namesOnLines(list), [{ name: "Eva" }], 32)).toMatchObject({ reason, line });
});
