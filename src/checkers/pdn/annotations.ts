import { TAG_START } from "./tag.ts";
import { MAX_NESTING } from "./tree.ts";

export type Unclosed = "pdn_unclosed_comment" | "pdn_unclosed_variation";

/** Where a comment or a variation ends. One that is never closed runs to the next game's tags. */
export interface Annotation {
  readonly end: number;
  readonly fault: Unclosed | "pdn_too_deep" | null;
}

const TAG = new RegExp(TAG_START, "gu");
const NUMBERED_MOVE = /\d\.\s{0,8}\d\d?[-x]\d/i;

/** Finds the ends of one text's comments and variations. Ask about them from first to last. */
export class Annotations {
  readonly #text: string;
  // Each search is remembered until it is passed, so that no stretch of text is searched twice.
  readonly #found = new Map<string, number>();
  #tagAt = -1;
  #unbalancedUntil = 0;

  constructor(text: string) {
    this.#text = text;
  }

  comment(at: number): Annotation {
    const close = this.#next("}", at);
    const reopen = this.#next("{", at + 1);
    if (close < reopen) return { end: close + 1, fault: null };

    const nextGame = this.#nextTag(at);
    const nestedEnd = this.#balancedEnd(at, nextGame);
    if (nestedEnd !== null) return { end: nestedEnd, fault: null };
    // The standard lets a comment hold a `{`. After moves, it more likely opens the next comment.
    const closed = close < nextGame && !NUMBERED_MOVE.test(this.#text.slice(at, reopen));
    return closed ? { end: close + 1, fault: null } : { end: nextGame, fault: "pdn_unclosed_comment" };
  }

  variation(at: number): Annotation {
    let depth = 0;
    let end = at;
    while (end < this.#nextTag(end)) {
      const character = this.#text[end];
      if (character === "{") {
        const comment = this.comment(end);
        if (comment.fault) return comment;
        end = comment.end;
        continue;
      }
      if (character === "(" && ++depth > MAX_NESTING) return { end, fault: "pdn_too_deep" };
      end++;
      if (character === ")" && --depth === 0) return { end, fault: null };
    }
    return { end, fault: "pdn_unclosed_variation" };
  }

  #balancedEnd(at: number, limit: number): number | null {
    if (at < this.#unbalancedUntil) return null;
    let depth = 0;
    for (let end = at; end < limit; end++) {
      if (this.#text[end] === "{") depth++;
      if (this.#text[end] === "}" && --depth === 0) return end + 1;
    }
    this.#unbalancedUntil = limit;
    return null;
  }

  #next(brace: string, from: number): number {
    const known = this.#found.get(brace) ?? -1;
    if (known >= from) return known;
    const index = this.#text.indexOf(brace, from);
    const found = index < 0 ? this.#text.length : index;
    this.#found.set(brace, found);
    return found;
  }

  #nextTag(from: number): number {
    if (this.#tagAt < from) {
      TAG.lastIndex = from;
      this.#tagAt = TAG.exec(this.#text)?.index ?? this.#text.length;
    }
    return this.#tagAt;
  }
}
