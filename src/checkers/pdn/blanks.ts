const NEWLINE = 0x0a;
const SPACE = 0x20;

const HYPHEN = 0x2d;
const INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060";

/** The text with `\n` for every kind of line end, a plain space for one that doesn't break, and nothing unseen in a move. */
export function withPlainBlanks(text: string): string {
  if (!/[\r\u2028\u2029\u00a0\u202f\u00ad\u200b\u200e\u200f\u2060]/.test(text)) return text;
  // `replace` keeps a record of every match, and millions of them would outgrow a Worker's memory.
  const units = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\r" && text[at + 1] === "\n") continue;
    if (character && INVISIBLE.includes(character) && /\d/.test(text.slice(Math.max(0, at - 1), at + 2))) {
      // A word processor may make the move's own hyphen a soft one.
      if (
        /^\d\u00ad\d$/.test(text.slice(at - 1, at + 2)) &&
        !/^[-x]/.test(text.slice(at - 2, at)) &&
        !/[-x]$/.test(text.slice(at + 1, at + 3))
      )
        units[count++] = HYPHEN;
      continue;
    }
    const endsLine = character === "\r" || character === "\u2028" || character === "\u2029";
    const isSpace = character === "\u00a0" || character === "\u202f";
    units[count++] = endsLine ? NEWLINE : isSpace ? SPACE : text.charCodeAt(at);
  }
  return new TextDecoder("utf-16le").decode(units.subarray(0, count));
}
