export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A figure, inside a box that holds all of it. */
export interface Shape {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** How far a point is from the outline: negative inside. */
  distance(x: number, y: number): number;
}

export function disc(centre: Point, radius: number): Shape {
  return around([centre], radius, (x, y) => Math.sqrt((x - centre.x) ** 2 + (y - centre.y) ** 2) - radius);
}

/** With round ends. */
export function line(from: Point, to: Point, width: number): Shape {
  return around([from, to], width / 2, (x, y) => distanceToSegment(x, y, from, to) - width / 2);
}

/** Grown by `rounding`, which blunts its corners. */
export function polygon(corners: readonly Point[], rounding: number): Shape {
  return around(corners, rounding, (x, y) => {
    let nearest = Number.POSITIVE_INFINITY;
    let inside = false;
    for (let index = 0; index < corners.length; index++) {
      const from = corners[index];
      const to = corners[(index + 1) % corners.length];
      if (!from || !to) break;
      nearest = Math.min(nearest, distanceToSegment(x, y, from, to));
      const spansRow = from.y > y !== to.y > y;
      if (spansRow && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
    }
    return (inside ? -nearest : nearest) - rounding;
  });
}

function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const run = to.x - from.x;
  const rise = to.y - from.y;
  const along = ((x - from.x) * run + (y - from.y) * rise) / (run * run + rise * rise);
  const part = Math.max(0, Math.min(along, 1));
  return Math.sqrt((x - from.x - part * run) ** 2 + (y - from.y - part * rise) ** 2);
}

function around(points: readonly Point[], margin: number, distance: Shape["distance"]): Shape {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
    distance,
  };
}
