import { UNIT } from '../board/geometry.ts';
import { type Cell, type Point, type Segment, TORCH_FEET } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { MapSpec } from '../scenario/schema.ts';
import { guessFloor } from './floor.ts';
import { Grid } from './grid.ts';
import {
  hasLength,
  Masonry,
  MOST_IN_A_CELL,
  type Piece,
  partOf,
  pointAlong,
  sharesInBox,
} from './masonry.ts';
import { mend } from './mending.ts';
import { bareBoard } from './regions.ts';
import type { Imported } from './report.ts';
import { requireAtMost, requireSize, type SourcePoint, scenarioOf } from './source.ts';
import { SPLIT_FIX } from './split.ts';
import { isDark, pictureIn, readUvtt, type UvttFile } from './uvtt-file.ts';

export const OPEN_PORTALS = ['windows', 'doors'] as const;
export type OpenPortals = (typeof OPEN_PORTALS)[number];

const CELL_FEET = 5;
const FARTHEST_LIGHT_FEET = 600;

/** In cells: enough to wall every cell of the largest map. */
const MOST_WALL_LENGTH = 600_000;

/** The part of the canvas that was exported. It turns the file's points into the board's units. */
class Frame {
  /** In cells, perhaps with a fraction. */
  readonly width: number;
  readonly height: number;
  private readonly origin: SourcePoint;

  constructor(
    { map_size, map_origin }: UvttFile['resolution'],
    readonly scale: number,
  ) {
    this.width = map_size.x * scale;
    this.height = map_size.y * scale;
    this.origin = map_origin ?? { x: 0, y: 0 };
  }

  place({ x, y }: SourcePoint): Point {
    const { origin, scale } = this;
    return [Math.round((x - origin.x) * scale * UNIT), Math.round((y - origin.y) * scale * UNIT)];
  }

  /** The part of a line that is in the frame, if any. */
  clip(from: SourcePoint, to: SourcePoint): Segment | null {
    const line: Segment = [...this.place(from), ...this.place(to)];
    const shares = sharesInBox(line, this.width * UNIT, this.height * UNIT);
    return shares && partOf(line, ...shares);
  }
}

function wallsIn(file: UvttFile, frame: Frame): Segment[] {
  const objects = file.objects_line_of_sight.map((outline) =>
    outline.length > 2 ? [...outline, outline[0]] : outline,
  );
  return [...file.line_of_sight, ...objects]
    .flatMap((points) => points.slice(1).map((point, i) => frame.clip(points[i], point)))
    .filter((line) => line !== null)
    .filter(hasLength);
}

/** The cells that a light might stand in, best first: a wall torch belongs to the side that it hangs on. */
function cellsFor(masonry: Masonry, [x, y]: Point): { near: Cell[]; inView: Cell[] } {
  const distance = (cell: Cell): number => {
    const [dx, dy] = masonry.centre(cell).map((value, i) => value - [x, y][i]);
    return dx * dx + dy * dy;
  };
  const near = [...masonry.around([x, y, x, y])].sort((a, b) => distance(a) - distance(b));
  return { near, inView: near.filter((cell) => masonry.isClear([x, y, ...masonry.centre(cell)])) };
}

function requireSpread(points: readonly Point[], things: string): void {
  const counts = new Map<string, number>();
  for (const point of points) {
    const cell = point.map((value) => Math.floor(value / UNIT)).join();
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  requireAtMost(Math.max(0, ...counts.values()), MOST_IN_A_CELL, `${things} in one cell`);
}

function doorOf({ line }: Piece, open: boolean, openPortals: OpenPortals): NonNullable<MapSpec['doors']> {
  if (!line) return [];
  const opening = openPortals === 'windows' ? ({ kind: 'window' } as const) : ({ state: 'open' } as const);
  return [{ line: [line[0] / UNIT, line[1] / UNIT, line[2] / UNIT, line[3] / UNIT], ...(open && opening) }];
}

export function importUvtt(
  data: Record<string, unknown>,
  openPortals: OpenPortals,
  split: boolean,
): Imported {
  const file = readUvtt(data);
  const frame = new Frame(file.resolution, split ? 2 : 1);
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil(side - 0.01));
  requireSize(width, height, split ? SPLIT_FIX : undefined);

  const walls = wallsIn(file, frame);
  const portals = file.portals.flatMap(({ bounds, closed }) => {
    const line = frame.clip(bounds[0], bounds[bounds.length - 1]);
    return line && hasLength(line) ? [{ line, open: closed === false }] : [];
  });
  const length = [...walls, ...portals.map(({ line }) => line)].reduce(
    (total, [x1, y1, x2, y2]) => total + Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)),
    0,
  );
  requireAtMost(Math.round(length / UNIT), MOST_WALL_LENGTH, "cells' length of wall");

  const shining = file.lights.filter(({ position }) => frame.clip(position, position));
  requireSpread(
    portals.map(({ line }) => pointAlong(line, 0.5)),
    'doors',
  );
  requireSpread(
    shining.map(({ position }) => frame.place(position)),
    'lights',
  );

  const masonry = new Masonry(width, height);
  for (const wall of walls) masonry.add(wall);
  const hung = portals.map(({ line, open }) => ({ piece: masonry.add(line, true), open }));
  const passable = hung.filter(({ open }) => !open || openPortals === 'doors').map(({ piece }) => piece);
  const doorsNow = (): NonNullable<MapSpec['doors']> =>
    hung.flatMap(({ piece, open }) => doorOf(piece, open, openPortals));
  const { fits, pinches, bare } = mend(masonry, passable, () =>
    bareBoard({ rows: new Grid(width, height).toRows(), walls: masonry.polylines(), doors: doorsNow() }),
  );
  const doors = doorsNow();
  requireAtMost(bare.walls.length, LIMITS.wallSegments, 'wall segments');

  const lamps = shining.map(({ position, range }) => ({
    range,
    ...cellsFor(masonry, frame.place(position)),
  }));
  const { grid, rockRegions, shoulders } = guessFloor(
    bare,
    lamps.flatMap(({ inView }) => inView.slice(0, 1)),
  );
  const lights = lamps.map(({ near, inView, range }) => {
    const cell = [...inView, ...near].find((option) => grid.cells[option] !== '#') ?? near[0];
    const feet = typeof range === 'number' ? Math.round(range * frame.scale * CELL_FEET) : TORCH_FEET;
    const [x, y] = grid.pointOf(cell);
    return { at: [x, y] as [number, number], feet: Math.max(0, Math.min(FARTHEST_LIGHT_FEET, feet)) };
  });

  const src = pictureIn(file);
  const dark = isDark(file);
  const open = hung.filter((portal) => portal.open).length;
  const widened = passable.filter((door) => fits.get(door) === 'widened').length;
  const blocked = passable.filter((door) => fits.get(door) === 'blocked');
  const cropped = file.portals.length - portals.length + file.lights.length - lights.length;
  const where = blocked.slice(0, 5).map(
    ({ line }) =>
      `[${line
        ?.slice(0, 2)
        .map((value) => Math.floor(value / UNIT))
        .join(', ')}]`,
  );
  return {
    scenario: scenarioOf({
      ...(dark && { light: 'dark' }),
      rows: grid.toRows(),
      ...(walls.length > 0 && { walls: masonry.polylines() }),
      ...(doors.length > 0 && { doors }),
      ...(lights.length > 0 && { lights }),
      ...(src && { picture: { src, x: 0, y: 0, width: frame.width, height: frame.height } }),
    }),
    guessed: [
      rockRegions > 0
        ? `The file does not tell floor from rock: took ${plural(rockRegions, 'region')} with no door for rock.`
        : 'The file does not tell floor from rock: took all of it for floor.',
      open > 0 &&
        `Took ${plural(open, 'open portal')} for ${openPortals === 'windows' ? 'windows, not open doors' : 'open doors, not windows'}.`,
      widened > 0 && `Widened ${plural(widened, 'doorway')} a little, so that a step passes through.`,
      pinches > 0 && `Trimmed ${plural(pinches, 'corner')} of wall that sealed a narrow way.`,
      shoulders > 0 &&
        `Left ${plural(shoulders, 'cell')} of floor behind walls, to keep a slanting way open.`,
      dark && 'Made the map dark, as its ambient light is dim.',
    ].filter((line) => line !== false),
    warnings: [
      blocked.length > 0 &&
        `No step passes through ${plural(blocked.length, 'door')}, on the edge or walled in, near ${where.join(', ')}.`,
      cropped > 0 && `Left out ${plural(cropped, 'door or light', 'doors and lights')} outside the picture.`,
      !src &&
        (file.image ? 'The picture is not in the file, or is damaged' : 'The file has no picture') +
          ', so the map is drawn in ink.',
    ].filter((line) => line !== false),
  };
}
