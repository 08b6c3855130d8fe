import type { PdnResult } from "./record.ts";

// A position as books print it, in English or Spanish:
//   Black 9, 10, King 5. White 22, 23, K30. Black to play and win.
//   Negras: 9 y 10, dama en 5. Blancas: 22 y 23, dama en 30. Juegan las negras y ganan.

const END = String.raw`(?!\p{L})`;
const COLOUR = `(?:(?:las |los )?(?:black|red|white|negr[ao]|roj[ao]|blanc[ao])s?${END})`;
const KING = `(?:(?:kings?|ks?|damas?|reyes|rey|reinas?|d)${END})`;
const MAN = `(?:(?:men|man|pieces?|checkers?|singles?|fichas?|piezas?|peones|pe[oó]n)${END})`;
const LINK = `(?:(?:on|at|squares?|and|an?|has|with|en|y|con|una?|tienen|casillas?|las?)${END})`;
const SQUARE = String.raw`\d\d?(?!\d|[\p{Pd}x×]\d)(?:k|d| ?\([kd]\))?`;
const RANGE = String.raw`\d\d?(?:\p{Pd}| to | al? )\d\d?(?!\d)`;
const GAP = String.raw`[\s,.;:&/()\p{Pd}]{0,8}`;
const WORDS = `(?:${GAP}(?:${KING}|${MAN}|${LINK})){0,5}`;
/** After a full stop, only a word such as "King" carries a list on. */
const NEXT = String.raw`(?:(?:${GAP}(?:${KING}|${MAN}|${LINK})){1,5}[ :.\p{Pd}]{0,3}|[,;&]\s{0,3}|[ \t&]{1,3}(?!1\.))`;
const LIST = String.raw`${COLOUR}(?: ?\([^()\n]{1,40}\))?${WORDS}${GAP}(?:${RANGE}|${SQUARE})(?:${NEXT}${SQUARE}){0,15}`;

const PLAYS = "(?:to play|to move|plays?|moves?|juegan?|mueven?|salen?)";
const AIM = `(?:wins?|draws?|ganan?|empatan?|entablan?|(?:hacen )?tablas)${END}`;
const GOAL = `(?:,? (?:and|y) ${AIM}|[,.;]? (?:and |y )?${COLOUR} (?:to )?${AIM})`;
const TURN = `(?:${COLOUR} ${PLAYS}(?: first| primero)?|(?:${PLAYS}|turno?(?: de)?|les? toca a):? ${COLOUR})${GOAL}?`;

/** "Black 2, White 1" is the score of a match. */
const SCORE = String.raw`${COLOUR}${GAP}\d\d?${GAP}${COLOUR}${GAP}\d\d?(?!\d|${NEXT}${SQUARE})`;

export const POSITION_WORDS = `(?!${SCORE})(?:${TURN}${GAP})?${LIST}${GAP}(?:(?:and|y|vs?)${GAP})?${LIST}(?:${GAP}${TURN})?`;

const COLOURS = new RegExp(COLOUR, "giu");
const LISTS = new RegExp(LIST, "giu");
const TURN_AND_GOAL = new RegExp(TURN, "iu");
const ITEMS = new RegExp(String.raw`(?<!\p{L})(?:(${KING})|(${MAN}))|(${RANGE})|(${SQUARE})`, "giu");

export interface PositionWords {
  /** With `?` for the side to move, if the words don't name it. */
  readonly fen: string;
  /** The words that say who moves, and to what end. */
  readonly terms: string;
  readonly result: PdnResult;
}

/** Reads what `POSITION_WORDS` matched. */
export function parsePositionWords(text: string): PositionWords {
  // Black moves first beside White, as in the books, and second beside Red, as here.
  const second = /white|blanc/i.test(text) ? /white|blanc/i : /black|negr/i;
  const lettersIn = (words: string): string[] =>
    (words.match(COLOURS) ?? []).map((colour) => (second.test(colour) ? "W" : "B"));
  const [terms = ""] = TURN_AND_GOAL.exec(text) ?? [];
  const lists = (text.replace(terms, "").match(LISTS) ?? []).map(
    (list) => lettersIn(list)[0] + itemsIn(list.replace(/\([^()]{2,}\)/, "")).join(),
  );
  const letters = lettersIn(terms);
  const win = letters.at(-1) === "B" ? "1-0" : "0-1";
  const result = /win|gana/i.test(terms) ? win : /draw|empat|tabla/i.test(terms) ? "1/2-1/2" : "*";
  return { fen: [letters[0] ?? "?", ...lists].join(":"), terms, result };
}

/** "King" is said of the next square, and "kings" of all that follow. */
function itemsIn(list: string): string[] {
  const items: string[] = [];
  let kings = 0;
  for (const [item, king, man] of list.matchAll(ITEMS)) {
    if (king) kings = /s$/i.test(king) ? Infinity : 1;
    else if (man) kings = 0;
    else items.push((kings-- > 0 || /[kd]/i.test(item) ? "K" : "") + item.match(/\d+/g)?.join("-"));
  }
  return items;
}
