import type { Written } from "./scan.ts";

/**
 * The orders that moves would have if they were printed in columns, with one move or a pair to a cell.
 * A blank line may start another table, or be only a gap.
 */
export function downwardOrders<Move extends Written>(moves: readonly Move[]): Move[][] {
  const rows = [...Map.groupBy(moves, ({ line }) => line).values()];
  if (rows.length < 2 || rows.length === moves.length) return [];
  const tables: Move[][][] = [];
  for (const [index, row] of rows.entries()) {
    const follows = row[0]?.line === (rows[index - 1]?.[0]?.line ?? -1) + 1;
    if (follows) tables.at(-1)?.push(row);
    else tables.push([row]);
  }
  return [1, 2].flatMap((width) => [
    tables.flatMap((table) => downwards(table, width)),
    downwards(rows, width),
  ]);
}

function downwards<Move>(rows: readonly Move[][], width: number): Move[] {
  const cells = rows.flatMap((row) => row.map((move, at) => ({ move, column: Math.floor(at / width) })));
  return cells.sort((one, other) => one.column - other.column).map(({ move }) => move);
}
