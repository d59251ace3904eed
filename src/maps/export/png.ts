import { zlibSync } from 'fflate';
import type { PictureFile } from '../picture-file.ts';

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function chunk(name: string, content: Iterable<number>): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(name), ...content]);
  return [...bigEndian(body.length - name.length), ...body, ...bigEndian(crcOf(body))];
}

/** `pixels` has an index into `colours` (0xRRGGBB) for each pixel, in reading order. */
export function pngOf(width: number, pixels: Uint8Array, colours: readonly number[]): PictureFile {
  const height = pixels.length / width;
  // Each row starts with a nought, for no filter.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const bytes = Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), 8, 3, 0, 0, 0]),
    ...chunk(
      'PLTE',
      colours.flatMap((colour) => bigEndian(colour).slice(1)),
    ),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
  return { type: 'png', bytes, width, height };
}
