const NEWLINE = 0x0a;
const SPACE = 0x20;

/** The text with `\n` for every kind of line end, and a plain space for one that doesn't break. */
export function withPlainBlanks(text: string): string {
  if (!/[\r\u2028\u2029\u00a0\u202f]/.test(text)) return text;
  // `replace` keeps a record of every match, and millions of them would outgrow a Worker's memory.
  const units = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\r" && text[at + 1] === "\n") continue;
    const endsLine = character === "\r" || character === "\u2028" || character === "\u2029";
    const isSpace = character === "\u00a0" || character === "\u202f";
    units[count++] = endsLine ? NEWLINE : isSpace ? SPACE : text.charCodeAt(at);
  }
  return new TextDecoder("utf-16le").decode(units.subarray(0, count));
}
