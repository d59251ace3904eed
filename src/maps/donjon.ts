import * as z from 'zod';
import { DX, DY } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { Grid } from './grid.ts';
import type { Imported } from './report.ts';
import { checked, lengthOf, listOf, requireSize, scenarioOf, sourceWhole, sourceWords } from './source.ts';

const place = { col: sourceWhole, row: sourceWhole };
const room = z.object({ doors: z.record(z.string(), z.array(z.object({ ...place, desc: sourceWords }))) });
const donjonFile = z.object({
  cell_bit: z.record(z.string(), sourceWhole).nullish(),
  cells: z.array(z.array(sourceWhole)).min(1),
  // Rooms only say more of their doors, and the first is always null.
  rooms: listOf(room.nullable().catch(null)).catch([]),
  stairs: listOf(z.object(place)),
  egress: listOf(z.object({ ...place, dir: sourceWords })),
  settings: z.object({ name: sourceWords, grid: sourceWords, bleed: sourceWhole.nullish() }).nullish(),
  details: z.object({ history: sourceWords, illumination: sourceWords }).nullish().catch(null),
});
type DonjonFile = z.infer<typeof donjonFile>;

/** For files that do not list their own masks. */
const USUAL_BITS = {
  room: 0x2,
  corridor: 0x4,
  door: 0x2_0000,
  locked: 0x4_0000,
  trapped: 0x8_0000,
  secret: 0x10_0000,
  portcullis: 0x20_0000,
  stair_down: 0x40_0000,
  stair_up: 0x80_0000,
};

/** The first that fits a floor cell gives its symbol. */
const SYMBOLS = [
  ['secret', 'S'],
  ['locked', 'L'],
  ['portcullis', '='],
  ['trapped', '+'],
  ['door', '+'],
  ['stair_down', '>'],
  ['stair_up', '>'],
] as const;

const COMPASS = ['east', 'west', 'south', 'north'];

/** Whether a plain or trapped door is stuck or locked is told only in its room's description. */
function fastenDoors(grid: Grid, { rooms }: DonjonFile, bleed: number): number {
  let fastened = 0;
  for (const { col, row, desc } of rooms.flatMap((entry) => Object.values(entry?.doors ?? {}).flat())) {
    const symbol = /\bstuck\b/i.test(desc ?? '') ? '!' : /\blocked\b/i.test(desc ?? '') ? 'L' : null;
    if (!symbol || grid.get(col + bleed, row + bleed) !== '+') continue;
    grid.set(col + bleed, row + bleed, symbol);
    fastened++;
  }
  return fastened;
}

function markExits(grid: Grid, { stairs, egress }: DonjonFile, bleed: number): void {
  const mark = (x: number, y: number): void => {
    if (grid.get(x, y) === '.') grid.set(x, y, '>');
  };
  for (const { col, row } of stairs) mark(col + bleed, row + bleed);
  for (const { col, row, dir } of egress) {
    // A way out runs on through the bleed, so the exit is where its floor ends.
    const direction = COMPASS.indexOf(dir?.toLowerCase() ?? '');
    let [x, y] = [col + bleed, row + bleed];
    while (direction >= 0 && !grid.isRock(x + DX[direction], y + DY[direction])) {
      x += DX[direction];
      y += DY[direction];
    }
    mark(x, y);
  }
}

export function importDonjon(data: Record<string, unknown>): Imported {
  const rows: unknown[] = Array.isArray(data.cells) ? data.cells : [];
  const width = rows.reduce((most: number, row) => Math.max(most, lengthOf(row)), 0);
  requireSize(width, rows.length);
  const file = checked(donjonFile, data, 'donjon');
  const bits = { ...USUAL_BITS, ...file.cell_bit };
  const grid = new Grid(width, rows.length);
  let traps = 0;
  for (const [y, row] of file.cells.entries()) {
    for (const [x, value] of row.entries()) {
      if ((value & (bits.room | bits.corridor)) === 0) continue;
      grid.set(x, y, SYMBOLS.find(([bit]) => value & bits[bit])?.[1] ?? '.');
      if (value & bits.trapped) traps++;
    }
  }
  const bleed = file.settings?.bleed ?? 0;
  const fastened = fastenDoors(grid, file, bleed);
  markExits(grid, file, bleed);
  const dark = /^dark/i.test(file.details?.illumination ?? '');
  return {
    scenario: scenarioOf(
      { cellFeet: 10, ...(dark && { light: 'dark' }), rows: grid.toRows() },
      file.settings?.name,
      file.details?.history?.replace(/\s+/g, ' '),
    ),
    guessed: [
      traps > 0 && `Took ${plural(traps, 'trapped door')} without the trap.`,
      fastened > 0 && `Made ${plural(fastened, 'door')} stuck or locked, as the room descriptions say.`,
      dark && 'Made the map dark, as its description says.',
    ].filter((line) => line !== false),
    warnings: /hex/i.test(file.settings?.grid ?? '')
      ? ['The dungeon was drawn with hexes, but its cells are square and came in so.']
      : [],
  };
}
