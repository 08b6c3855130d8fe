import { describe, expect, test } from "vitest";
import { iconPicture } from "../../../scripts/icon.ts";
import { decodePng, pointsWhere } from "./decode.ts";

const GROUND = "#191513";

// An odd size leaves half a byte at the end of each row.
describe.each([57, 180, 192, 512])("the icon at %i pixels", (size) => {
  test("is a crown on a red piece on a dark ground", async () => {
    const icon = decodePng(iconPicture(size));
    const at = (x: number, y: number): string => icon.colourAt(Math.floor(x * size), Math.floor(y * size));
    expect([icon.width, icon.height]).toEqual([size, size]);
    expect([at(0.5, 0.5), at(0.5, 0.66), at(0, 0)]).toEqual(["#ffd45e", "#f4563f", GROUND]);
  });

  test("fills most of a maskable icon's safe zone, and nothing outside it", async () => {
    const icon = decodePng(iconPicture(size));
    const reach = pointsWhere(icon, (x, y) => icon.colourAt(x, y) !== GROUND)
      .map(([x, y]) => Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / size)
      .reduce((a, b) => Math.max(a, b));
    expect(reach).toBeGreaterThan(0.33);
    expect(reach).toBeLessThan(0.4);
  });

  test("is its own mirror image", async () => {
    const icon = decodePng(iconPicture(size));
    expect(pointsWhere(icon, (x, y) => icon.colourAt(x, y) !== icon.colourAt(size - 1 - x, y))).toEqual([]);
  });
});
