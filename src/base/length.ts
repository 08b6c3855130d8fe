// A text's length, as a person counts it: an emoji is one character, however many code units it takes.

let segmenter: Intl.Segmenter | undefined;

/**
 * The code units that a text of so many characters may take. One character can be of any size, so storage
 * needs this bound too. At six, the longest name still fits its cookie. HTML's `maxlength` counts in these.
 */
export function unitsFor(characters: number): number {
  return 6 * characters;
}

/** The start of a text, of at most so many characters and their code units. No character is cut in two. */
export function shortened(text: string, characters: number): string {
  if (text.length <= characters) return text;
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  for (const { index, segment } of segmenter.segment(text)) {
    if (++count > characters || index + segment.length > unitsFor(characters)) return text.slice(0, index);
  }
  return text;
}

export function fits(text: string, characters: number): boolean {
  return shortened(text, characters) === text;
}
