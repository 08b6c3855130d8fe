/** What Windows-1252 has from 0x80 to 0x9F. Everywhere else it is Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 1024;
const NEWLINE = 0x0a;
const SPACE = 0x20;

/** A file's text, with `\n` for every kind of line end, and a plain space for one that doesn't break. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  return /[\r\u2028\u2029\u00a0\u202f]/.test(text) ? withPlainBlanks(text) : text;
}

// `replace` keeps a record of every match, and millions of them would outgrow a Worker's memory.
function withPlainBlanks(text: string): string {
  const units = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\r" && text[at + 1] === "\n") continue;
    const endsLine = character === "\r" || character === "\u2028" || character === "\u2029";
    const isSpace = character === "\u00a0" || character === "\u202f";
    units[count++] = endsLine ? NEWLINE : isSpace ? SPACE : text.charCodeAt(at);
  }
  return textOf(units.subarray(0, count));
}

function textOf(units: Uint16Array): string {
  return new TextDecoder("utf-16le").decode(units);
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

// PDN is mostly ASCII, so without a BOM UTF-16 still shows as a zero in every other byte.
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= head.length / 8) return null;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** The bytes that begin UTF-8 for Latin letters, punctuation and a BOM, with the length of each. */
const UTF8_LENGTHS = new Map([
  [0xc2, 2],
  [0xc3, 2],
  [0xc4, 2],
  [0xc5, 2],
  [0xe2, 3],
  [0xef, 3],
]);

// A collection joined from several files may have both encodings, and no name in Windows-1252
// holds a pair such as "Ã©". That, and Nodes that take this label for Latin-1, rule out TextDecoder.
function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes.length);
  let count = 0;
  for (let at = 0; at < bytes.length; count++) {
    const byte = bytes[at] ?? 0;
    const length = UTF8_LENGTHS.get(byte) ?? 1;
    const joined = length > 1 ? utf8At(bytes, at, length) : null;
    units[count] = joined ?? (byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte);
    at += joined === null ? 1 : length;
  }
  return textOf(units.subarray(0, count));
}

function utf8At(bytes: Uint8Array, at: number, length: number): number | null {
  let code = (bytes[at] ?? 0) & (0x7f >> length);
  for (let next = at + 1; next < at + length; next++) {
    const byte = bytes[next] ?? 0;
    if (byte >> 6 !== 0b10) return null;
    code = (code << 6) | (byte & 0x3f);
  }
  return code;
}

/** PNG, JPEG, GIF, PDF, RTF and ZIP, which is also what a word processor saves. */
const SIGNATURE = /^(‰PNG|ÿØÿ|GIF8|%PDF-|\{\\rtf|PK\p{Cc})/u;

/** Old files may be padded with control characters, but only a binary one has them all through. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  const runs = head.match(/[^\P{Cc}\s]+/gu)?.length ?? 0;
  return SIGNATURE.test(head) || runs > 3 + head.length / 50;
}
