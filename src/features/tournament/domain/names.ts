/** A bullet, or a number as a list or a chat writes it. */
const MARKER = /^\s*(?:[-–*•·]\s*|\d{1,3}(?:[.)]-?|\s+-)\s*(?=\D))/u;
/** Only the first comma of a run may start a match, or a long run would be read again from each. */
const LAST_COMMAS = /(?<!,),+\s*$/;

/**
 * The names in a pasted list. Each line is one name, and a spreadsheet's columns are joined, so that
 * "García, Ana" and "Ana⇥García" stay whole. Only a list of one line is split at its commas.
 */
export function namesIn(list: string): string[] {
  const lines = list.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const items = lines.length === 1 ? list.split(/[,;]/) : lines;
  return items.map(nameIn).filter(Boolean);
}

function nameIn(item: string): string {
  const cells = item.split(/[\t;]/).map((cell) =>
    cell
      .replace(MARKER, "")
      .replace(LAST_COMMAS, "")
      .trim()
      .replace(/^"(.*)"$/, (_, quoted: string) => quoted.replaceAll('","', " ").replaceAll('""', '"')),
  );
  // A column of numbers or addresses is no part of a name, and the table is public.
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !/\S@\S/.test(cell));
  return (words.length > 0 ? words : cells).join(" ").trim();
}

/** Names that read the same are the same: case, and characters that can't be seen, don't tell them apart. */
export function sameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

function folded(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .toLowerCase();
}
