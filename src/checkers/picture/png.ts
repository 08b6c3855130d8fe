import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "./canvas.ts";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 4;
const INDEXED_COLOUR = 3;

export function makePng({ width, height, palette, scanlines }: Canvas): Uint8Array<ArrayBuffer> {
  const header = Uint8Array.of(...bigEndian(width), ...bigEndian(height), BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0);
  const colours = new Uint8Array(palette.colours.flatMap((colour) => [...bigEndian(colour).subarray(1)]));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", colours),
    chunk("IDAT", deflateSync(scanlines)),
    chunk("IEND", new Uint8Array()),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const checked = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), checked, bigEndian(crc32(checked))]);
}

function bigEndian(word: number): Uint8Array {
  return Uint8Array.of(word >>> 24, word >>> 16, word >>> 8, word);
}
