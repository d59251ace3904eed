import * as z from 'zod';
import { MOST_CELLS } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { LIMITS } from '../scenario/limits.ts';
import { Grid } from './grid.ts';
import { type Imported, LEFT_LIT } from './report.ts';
import {
  checked,
  damageIn,
  lengthOf,
  listOf,
  requireAtMost,
  requireSize,
  type SourcePoint,
  scenarioOf,
  sourceFlag,
  sourcePoint,
  sourceWhole,
  sourceWords,
  spareListOf,
} from './source.ts';

const cell = { x: sourceWhole, y: sourceWhole };
const side = sourceWhole.pipe(z.number().min(1));
const rect = z.object({ ...cell, w: side, h: side, rotunda: sourceFlag });
const watabouFile = z.object({
  title: sourceWords,
  story: sourceWords,
  rects: z.array(rect).min(1),
  doors: listOf(z.object({ ...cell, type: sourceWhole.nullish() })),
  notes: spareListOf(z.object({ text: sourceWords, ref: sourceWords, pos: sourcePoint })),
  columns: spareListOf(sourcePoint),
  water: spareListOf(z.object(cell)),
});

/** By Watabou's door type: join, door, archway, entrance, portcullis, large, secret, reinforced, stairs, steps. */
const DOOR_SYMBOLS = ['.', '+', '.', '>', '=', 'L', 'S', '!', '>', '.'];
const LARGE = 5;
const REINFORCED = 7;

const COLUMN_RADIUS = 0.16;
const COLUMN_SIDES = 8;

function carve(grid: Grid, { x, y }: SourcePoint, { w, h, rotunda }: z.infer<typeof rect>): void {
  for (let j = 0; j < h; j++) {
    for (let i = 0; i < w; i++) {
      const [across, down] = [(2 * i + 1 - w) / w, (2 * j + 1 - h) / h];
      if (!rotunda || across * across + down * down <= 1) grid.set(x + i, y + j, '.');
    }
  }
}

/** A small octagon, as a closed polyline. */
function columnAt({ x, y }: SourcePoint): number[] {
  const [far, near] = [COLUMN_RADIUS, 0.4 * COLUMN_RADIUS];
  const reach = [far, near, -near, -far, -far, -near, near, far];
  return [...reach, far]
    .flatMap((dx, i) => [x + dx, y + reach[(i + COLUMN_SIDES - 2) % COLUMN_SIDES]])
    .map((value) => Math.round(value * 100) / 100);
}

/** A column on a cell's centre would wall that cell in, so it is stood just clear of it. */
function clearOfCentre({ x, y }: SourcePoint): SourcePoint {
  const [dx, dy] = [x - Math.floor(x) - 0.5, y - Math.floor(y) - 0.5];
  const clearance = COLUMN_RADIUS + 0.02;
  if (Math.abs(dx) >= clearance || Math.abs(dy) >= clearance) return { x, y };
  return { x: x - dx + (dx < 0 ? -clearance : clearance), y: y - dy + (dy < 0 ? -clearance : clearance) };
}

export function importWatabou(data: Record<string, unknown>): Imported {
  for (const key of ['rects', 'doors', 'notes', 'water']) requireAtMost(lengthOf(data[key]), MOST_CELLS, key);
  requireAtMost(lengthOf(data.columns) * COLUMN_SIDES, LIMITS.wallSegments, 'wall segments in its columns');
  const file = checked(watabouFile, data, 'watabou');
  const left = file.rects.reduce((least, { x }) => Math.min(least, x), Infinity);
  const top = file.rects.reduce((least, { y }) => Math.min(least, y), Infinity);
  const width = file.rects.reduce((most, { x, w }) => Math.max(most, x + w - left), 0);
  const height = file.rects.reduce((most, { y, h }) => Math.max(most, y + h - top), 0);
  requireSize(width, height);
  const area = file.rects.reduce((total, { w, h }) => total + w * h, 0);
  requireAtMost(area, 16 * MOST_CELLS, 'cells in its overlapping rooms');

  const grid = new Grid(width, height);
  const moved = ({ x, y }: SourcePoint): SourcePoint => ({ x: x - left, y: y - top });
  const onMap = ({ x, y }: SourcePoint): boolean => grid.holds(x, y);
  for (const room of file.rects) carve(grid, moved(room), room);
  const pools = file.water
    .filter((pool) => pool !== null)
    .map(moved)
    .filter(({ x, y }) => !grid.isRock(x, y));
  for (const { x, y } of pools) grid.set(x, y, ';');
  const doors = file.doors.map((door) => ({ ...moved(door), type: door.type ?? 0 })).filter(onMap);
  for (const { x, y, type } of doors) grid.set(x, y, DOOR_SYMBOLS[type] ?? '.');
  const walls = file.columns
    .filter((column) => column !== null)
    .map(moved)
    .filter(onMap)
    .map(clearOfCentre)
    .map(columnAt);

  const notes = file.notes
    .filter((note) => note !== null)
    .map(({ ref, text, pos }) => {
      const { x, y } = moved(pos);
      return `${ref ? `${ref}. ` : ''}At [${Math.floor(x)}, ${Math.floor(y)}]: ${text ?? ''}`.trim();
    });
  const howMany = (wanted: number): number => doors.filter(({ type }) => type === wanted).length;
  const unknown = [...new Set(doors.map(({ type }) => type).filter((type) => !DOOR_SYMBOLS[type]))];
  const strays = file.doors.length - doors.length;
  return {
    scenario: scenarioOf(
      { rows: grid.toRows(), ...(walls.length > 0 && { walls }) },
      file.title,
      [file.story, notes.join('\n')].filter(Boolean).join('\n\n'),
    ),
    guessed: [
      howMany(LARGE) > 0 && `Took ${plural(howMany(LARGE), 'large door')} as locked.`,
      howMany(REINFORCED) > 0 && `Took ${plural(howMany(REINFORCED), 'reinforced door')} as stuck.`,
      pools.length > 0 && `Took ${plural(pools.length, 'cell')} of water as shallow.`,
      LEFT_LIT,
    ].filter((line) => line !== false),
    warnings: [
      unknown.length > 0 && `Doors of an unknown type (${unknown.slice(0, 5).join(', ')}) were left open.`,
      strays > 0 && `Left out ${plural(strays, 'door')} outside the dungeon.`,
      damageIn(file.notes, 'note'),
      damageIn(file.columns, 'column'),
      damageIn(file.water, 'pool'),
    ].filter((line) => line !== false),
  };
}
