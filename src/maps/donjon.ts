import * as z from 'zod';
import { DX, DY, type Point } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import type { DoorSpec } from '../scenario/schema.ts';
import { Grid } from './grid.ts';
import { type Imported, LEFT_LIT } from './report.ts';
import {
  checked,
  damageIn,
  lengthOf,
  listOf,
  requireSize,
  scenarioOf,
  sourceWhole,
  sourceWords,
  spareListOf,
} from './source.ts';

const place = { col: sourceWhole, row: sourceWhole };
const room = z.object({
  doors: z.record(z.string(), spareListOf(z.object({ ...place, desc: sourceWords }))),
});
const donjonFile = z.object({
  cell_bit: z.record(z.string(), sourceWhole).nullish(),
  cells: z.array(z.array(sourceWhole)).min(1),
  // Rooms only say more of their doors, and the first is always null.
  rooms: listOf(room.nullable().catch(null)).catch([]),
  stairs: spareListOf(z.object(place)),
  egress: spareListOf(z.object({ ...place, dir: sourceWords })),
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

/** The side of a door's cell that faces its room, which lies against the wall that the door is in. */
function thresholdOf(grid: Grid, [x, y]: Point, wall: string | undefined): DoorSpec['line'] {
  const level = grid.isRock(x - 1, y) && grid.isRock(x + 1, y);
  const far = Number(wall === (level ? 'north' : 'west'));
  return level ? [x, y + far, x + 1, y + far] : [x + far, y, x + far, y + 1];
}

/**
 * Whether a door is stuck or locked is mostly told in its room's description. No symbol is both secret and
 * fastened, so such a door is hung on a line.
 */
function fastenDoors(
  grid: Grid,
  { rooms, cells }: DonjonFile,
  lockedBit: number,
  bleed: number,
): { fastened: number; doors: DoorSpec[] } {
  const doors: DoorSpec[] = [];
  let fastened = 0;
  const fasten = (at: Point, state: 'stuck' | 'locked', wall?: string): void => {
    const symbol = grid.get(...at);
    if (symbol !== '+' && symbol !== 'S') return;
    if (symbol === 'S') doors.push({ line: thresholdOf(grid, at, wall), state, secret: true });
    grid.set(...at, symbol === 'S' ? '.' : state === 'stuck' ? '!' : 'L');
    fastened++;
  };
  for (const [wall, listed] of rooms.flatMap((entry) => Object.entries(entry?.doors ?? {}))) {
    for (const { col, row, desc } of listed.filter((door) => door !== null)) {
      const state = (['stuck', 'locked'] as const).find((word) =>
        new RegExp(`\\b${word}\\b`, 'i').test(desc ?? ''),
      );
      if (state) fasten([col + bleed, row + bleed], state, wall);
    }
  }
  for (const [x, y] of grid.pointsWith('S')) if (cells[y][x] & lockedBit) fasten([x, y], 'locked');
  return { fastened, doors };
}

function markExits(grid: Grid, { stairs, egress }: DonjonFile, bleed: number): void {
  const mark = (x: number, y: number): void => {
    if (grid.get(x, y) === '.') grid.set(x, y, '>');
  };
  for (const { col, row } of stairs.filter((way) => way !== null)) mark(col + bleed, row + bleed);
  for (const { col, row, dir } of egress.filter((way) => way !== null)) {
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
  markExits(grid, file, bleed);
  const { fastened, doors } = fastenDoors(grid, file, bits.locked, bleed);
  const dark = /^dark/i.test(file.details?.illumination ?? '');
  return {
    scenario: scenarioOf(
      {
        cellFeet: 10,
        ...(dark && { light: 'dark' }),
        rows: grid.toRows(),
        ...(doors.length > 0 && { doors }),
      },
      file.settings?.name,
      file.details?.history?.replace(/\s+/g, ' '),
    ),
    guessed: [
      traps > 0 && `Took ${plural(traps, 'trapped door')} without the trap.`,
      fastened > 0 && `Made ${plural(fastened, 'door')} stuck or locked, as the room descriptions say.`,
      dark ? 'Made the map dark, as its description says.' : LEFT_LIT,
    ].filter((line) => line !== false),
    warnings: [
      /hex/i.test(file.settings?.grid ?? '') &&
        'The dungeon was drawn with hexes, but its cells are square and came in so.',
      damageIn([...file.stairs, ...file.egress], 'exit'),
    ].filter((line) => line !== false),
  };
}
