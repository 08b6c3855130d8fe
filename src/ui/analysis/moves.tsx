import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { GLYPH_SIGNS } from "../../checkers/pdn/notes.ts";
import {
  type Line,
  makePath,
  moveAt,
  movesThrough,
  type Path,
  pathTo,
  type TreeMove,
} from "../../checkers/pdn/tree.ts";
import { Steps, windowAround } from "../board/moves.tsx";
import { Form } from "../controls.tsx";
import { escaped } from "../jsx.ts";
import { useViewer } from "../viewer.ts";
import { type Analysis, queryOn, type TreePage, targetOn } from "./address.ts";

interface TreeProps {
  readonly analysis: Analysis;
  readonly page: TreePage;
}

/** Steps along the line that the position is on. */
export const TreeSteps: FC<TreeProps & { readonly children?: Child }> = ({ analysis, page, children }) => {
  const { t, href } = useViewer();
  const { tree, path, flip } = analysis;
  const link = (ply: number): string => href(page.action, queryOn(page, { path: pathTo(path, ply), flip }));
  return (
    <nav class="stepper" aria-label={t.board.replay}>
      <Steps game={{ ply: movesThrough(tree, path).length }} shown={path.ply} link={link} />
      {children}
    </nav>
  );
};

/** A move, and the position that it leads to. */
interface Entry extends Path {
  readonly move: TreeMove;
}

/** In the order of a book: each move, then its variations. */
function entriesIn(line: Line, forks: Path["forks"] = [], entries: Entry[] = []): Entry[] {
  const first = forks.at(-1)?.ply ?? 0;
  line.forEach((move, index) => {
    const ply = first + index;
    entries.push({ move, forks, ply: ply + 1 });
    for (const [variation, other] of move.variations?.entries() ?? [])
      entriesIn(other, [...forks, { ply, variation }], entries);
  });
  return entries;
}

/** Deeper variations are indented no further. */
const DEEPEST_INDENT = 3;

/** A tree's moves and comments. Moves are buttons of one form, since each link would repeat the whole game. */
export const TreeMoves: FC<TreeProps> = ({ analysis: { tree, path, flip }, page }) => {
  const { t } = useViewer();
  const entries = entriesIn(tree.line);
  const present = moveAt(tree, path);
  const { start, end } = windowAround(entries.findIndex(({ move }) => move === present) + 1, entries.length);
  const button = (to: Path, label: string, current = false): string =>
    `<button name="ply" value="${makePath(to)}"${current ? ' aria-current="step"' : ""}>${label}</button>`;
  const remark = (text: string | undefined): string => {
    const prose = proseOf(text);
    return prose && `<bdi>${escaped(prose)}</bdi> `;
  };

  // A list has many moves, so they are plain strings, as the squares are.
  const earlier = entries[start - 1];
  let html = `<p${path.ply === 0 ? ' aria-current="step"' : ""}>`;
  html += earlier ? button(earlier, t.board.earlierMoves) : remark(tree.comment);
  entries.slice(start, end).forEach((entry, index, shown) => {
    const { move, forks, ply } = entry;
    const previous = shown[index - 1];
    const turns = previous?.forks !== forks;
    if (turns) {
      const kind = forks.length > 0 ? t.analysis.variation : previous && t.analysis.mainLine;
      html += `</p><p class="depth-${Math.min(forks.length, DEEPEST_INDENT)}">`;
      if (kind) html += `<span class="unseen">${kind}: </span>`;
    }
    const count = ply + (tree.start.turn === "red" ? 1 : 2);
    const resumes = turns || proseOf(move.before) || proseOf(previous?.move.after);
    const number = count % 2 === 0 ? `${count / 2}.` : resumes ? `${(count - 1) / 2}…` : "";

    html += `${remark(move.before)}<span>${number && `<small>${number}</small>`}`;
    html += `${button(entry, move.text + marksOf(move), move === present)}</span> ${remark(move.after)}`;
  });
  const later = entries[end];
  if (later) html += `</p><p>${button(later, t.board.laterMoves)}`;
  return (
    <Form {...targetOn(page, { flip })} id="moves" class="moves tree">
      {raw(`${html}</p>`)}
      {entries.length === 0 && <p class="aside">{t.board.noMoves}</p>}
    </Form>
  );
};

/** An only move, as checkers books star it, and who stands better. */
const OTHER_GLYPHS: Readonly<Record<number, string>> = {
  7: "*",
  10: "=",
  11: "=",
  13: "∞",
  14: "⩲",
  15: "⩱",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

export function marksOf({ glyphs = [] }: TreeMove): string {
  return glyphs.map((glyph) => GLYPH_SIGNS[glyph - 1] ?? OTHER_GLYPHS[glyph] ?? "").join("");
}

/** A comment without the commands that programs leave in it, such as `[%clk 0:05:00]`. */
export function proseOf(comment = ""): string {
  return comment.replace(/\[%[^[\]]{0,200}\]/g, "").trim();
}
