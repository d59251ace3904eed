import type { Board } from '../../board/board.ts';
import { CHASM, EXIT, ROCK, ROUGH, type Segment, SPOT } from '../../board/layout.ts';
import type { PictureFile } from '../picture-file.ts';
import { barriersOf, wallsOf } from './outline.ts';
import { pngOf } from './png.ts';

const COLOURS = [0xf0e2bf, 0xd6c49c, 0xa8895a, 0x2a2018, 0x6f98a8, 0x8a5a2b, 0x8fae6a, 0xe8a33c];
const [PAPER, FAINT, STONE, INK, WATER, WOOD, GREEN, FLAME] = COLOURS.keys();

/** Rough ground that has a look of its own, by `Board.surface`. */
const [SHALLOWS, THRONG] = [SPOT + 1, SPOT + 2];

/** Most graphics cards take a picture of this side. */
const LONGEST_SIDE = 4096;

/** Pixels a cell for a picture of the whole board. */
export function pixelsFor({ width, height }: Board, most: number): number {
  return Math.min(most, Math.floor(LONGEST_SIDE / Math.max(width, height)));
}

/** The colour at a point of a cell, where `u` and `v` run from 0 to 1. */
function groundAt(terrain: number, u: number, v: number): number {
  const off = Math.hypot(u - 0.5, v - 0.5);
  if (terrain === ROCK) return STONE;
  if (terrain === CHASM) return WATER;
  if (terrain === SHALLOWS) return (4 * v + Math.abs(((2 * u) % 1) - 0.5)) % 1 < 0.5 ? WATER : PAPER;
  if (terrain === THRONG) return Math.hypot(((2 * u) % 1) - 0.5, ((2 * v) % 1) - 0.5) < 0.3 ? WOOD : PAPER;
  if (terrain === EXIT) return GREEN;
  if (terrain === SPOT && off < 0.34) return off > 0.28 ? INK : WOOD;
  const pebble = Math.hypot(((3 * u + Math.floor(3 * v) / 2) % 1) - 0.5, ((3 * v) % 1) - 0.5) < 0.2;
  return terrain === ROUGH && pebble ? STONE : PAPER;
}

/** A plain plan of the map, which needs no canvas. It is for players' eyes, so a secret door is drawn as wall. */
export function drawPlan(board: Board): PictureFile {
  const side = pixelsFor(board, 50);
  const [width, height] = [board.width * side, board.height * side];
  const pixels = new Uint8Array(width * height);
  const barriers = barriersOf(board);
  const terrain = board.terrain.map((ground, cell) => [ground, SHALLOWS, THRONG][board.surface[cell]]);
  for (const { cell, secret, line } of board.doors) if (secret && !line) terrain[cell] = ROCK;
  const tiles = [...new Set(terrain)].map((ground): [number, Uint8Array] => [
    ground,
    new Uint8Array(side * side).map((_, i) => {
      const [u, v] = [i % side, Math.floor(i / side)];
      return ground !== ROCK && u * v === 0 ? FAINT : groundAt(ground, (u + 0.5) / side, (v + 0.5) / side);
    }),
  ]);
  for (const [ground, tile] of tiles) {
    for (let cell = 0; cell < board.size; cell++) {
      const corner = (board.ys[cell] * width + board.xs[cell]) * side;
      for (let v = 0; terrain[cell] === ground && v < side; v++)
        pixels.set(tile.subarray(v * side, (v + 1) * side), corner + v * width);
    }
  }
  const dab = (x: number, y: number, nib: number, colour: number): void => {
    const reach = Math.max(1, Math.round((nib * side) / 2));
    const [left, right] = [-reach, reach].map((by) =>
      Math.max(0, Math.min(width, Math.round(x * side) + by)),
    );
    const middle = Math.round(y * side);
    for (let row = Math.max(0, middle - reach); row < Math.min(height, middle + reach); row++)
      pixels.fill(colour, row * width + left, row * width + right);
  };
  const rule = ([x1, y1, x2, y2]: Segment, nib: number, colour: number): void => {
    const dabs = Math.ceil((Math.hypot(x2 - x1, y2 - y1) * side) / 2) || 1;
    for (let i = 0; i <= dabs; i++)
      dab(x1 + ((x2 - x1) * i) / dabs, y1 + ((y2 - y1) * i) / dabs, nib, colour);
  };
  for (const { cell } of board.lights) dab(board.xs[cell] + 0.5, board.ys[cell] + 0.5, 0.24, FLAME);
  for (const { line, kind, secret, id } of barriers) {
    if (!secret) rule(line, 0.16, kind === 'door' ? WOOD : kind === 'hedge' ? GREEN : WATER);
    else if (board.doors[id].line) rule(line, 0.12, INK);
  }
  for (const wall of wallsOf(board, terrain)) rule(wall, 0.12, INK);
  return pngOf(width, pixels, COLOURS);
}
