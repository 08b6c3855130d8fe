import { crc32, inflateSync } from "node:zlib";
import { expect } from "vitest";

export interface Image {
  readonly width: number;
  readonly height: number;
  /** As `#rrggbb`. */
  colourAt(x: number, y: number): string;
}

/** Reads an unfiltered PNG of sixteen colours, and fails the test if anything in the file is amiss. */
export function decodePng(bytes: Uint8Array): Image {
  const file = Buffer.from(bytes);
  expect(file.toString("latin1", 0, 8)).toBe("\x89PNG\r\n\x1a\n");
  const chunks = chunksOf(file);
  expect(chunks.map(({ type }) => type)).toEqual(["IHDR", "PLTE", "IDAT", "IEND"]);
  const [header, palette, data] = chunks.map((chunk) => chunk.data);
  if (!header || !palette || !data) throw new Error("A chunk is missing");

  const width = header.readUInt32BE(0);
  const height = header.readUInt32BE(4);
  expect([...header.subarray(8)]).toEqual([4, 3, 0, 0, 0]);
  // With a full palette, no pixel can point outside it.
  expect(palette.length).toBe(16 * 3);
  const rows = inflateSync(data);
  const stride = 1 + Math.ceil(width / 2);
  expect(rows.length).toBe(stride * height);
  expect(new Set(Array.from({ length: height }, (_, y) => rows[y * stride]))).toEqual(new Set([0]));

  const colours = Array.from({ length: 16 }, (_, at) => `#${palette.toString("hex", at * 3, at * 3 + 3)}`);
  const colourAt = (x: number, y: number): string => {
    const pair = rows.readUInt8(y * stride + 1 + Math.floor(x / 2));
    return colours[x % 2 === 0 ? pair >> 4 : pair & 15] ?? "";
  };
  return { width, height, colourAt };
}

function chunksOf(file: Buffer): { type: string; data: Buffer }[] {
  const chunks: { type: string; data: Buffer }[] = [];
  for (let at = 8; at < file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    expect(file.readUInt32BE(end)).toBe(crc32(file.subarray(at + 4, end)));
    chunks.push({ type: file.toString("latin1", at + 4, at + 8), data: file.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

export function pointsWhere(image: Image, test: (x: number, y: number) => boolean): [number, number][] {
  const points: [number, number][] = [];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) if (test(x, y)) points.push([x, y]);
  }
  return points;
}
