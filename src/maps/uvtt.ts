import { admitsNobody } from '../board/barriers.ts';
import type { Board } from '../board/board.ts';
import { UNIT } from '../board/geometry.ts';
import { type Point, type Segment, TORCH_FEET } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { DoorSpec } from '../scenario/schema.ts';
import { closeCracks } from './cracks.ts';
import { FARTHEST_LIGHT_FEET, inCells, mendingRemarks, requireLength, requireSpread } from './fitting.ts';
import { floorRemarks, guessFloor } from './floor.ts';
import { Grid } from './grid.ts';
import { hasLength, Masonry, type Piece, partOf, pointAlong, sharesInBox } from './masonry.ts';
import { mend } from './mending.ts';
import { cellsFor, type Portal, shutWindows, unitePortals } from './portals.ts';
import { bareBoard } from './regions.ts';
import { type Imported, LEFT_LIT } from './report.ts';
import { seatDoors } from './seating.ts';
import { damageIn, requireAtMost, requireSize, type SourcePoint, scenarioOf } from './source.ts';
import { SPLIT_FIX } from './split.ts';
import { isDark, pictureIn, readUvtt, type UvttFile } from './uvtt-file.ts';

export const OPEN_PORTALS = ['windows', 'doors'] as const;
export type OpenPortals = (typeof OPEN_PORTALS)[number];

const CELL_FEET = 5;
/** A crop may shave an outer wall off by so much, in the board's units. */
const SHAVING = 0.3 * UNIT;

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

  /** The part of a line that runs just outside the frame, laid on its edge. */
  skirt(from: SourcePoint, to: SourcePoint): Segment | null {
    const sides = [this.width, this.height].map((side) => Math.round(side * UNIT));
    const [x1, y1, x2, y2] = [...this.place(from), ...this.place(to)].map((value) => value + SHAVING);
    const shares = sharesInBox([x1, y1, x2, y2], sides[0] + 2 * SHAVING, sides[1] + 2 * SHAVING);
    if (!shares) return null;
    const [ax, ay, bx, by] = partOf([x1, y1, x2, y2], ...shares).map((value, i) =>
      Math.max(0, Math.min(sides[i % 2], value - SHAVING)),
    );
    return [ax, ay, bx, by];
  }
}

interface Walls {
  readonly walls: Segment[];
  readonly beyond: Segment[];
  /** How many lie wholly outside the frame. */
  readonly outside: number;
}

function wallsIn(file: UvttFile, frame: Frame): Walls {
  const objects = file.objects_line_of_sight.map((outline) =>
    outline.length > 2 ? [...outline, outline[0]] : outline,
  );
  const found = { walls: [] as Segment[], beyond: [] as Segment[], outside: 0 };
  for (const points of [...file.line_of_sight, ...objects]) {
    for (let i = 1; i < points.length; i++) {
      const line = frame.clip(points[i - 1], points[i]);
      if (line && hasLength(line)) found.walls.push(line);
      if (line) continue;
      found.outside++;
      const skirt = frame.skirt(points[i - 1], points[i]);
      if (skirt) found.beyond.push(skirt);
    }
  }
  return found;
}

/** A crop leaves walls outside. So does a wrong origin, which shows when none is left, or all fit without it. */
function hasWrongOrigin(file: UvttFile, { walls, beyond, outside }: Walls): boolean {
  const { map_size } = file.resolution;
  const fits = ({ x, y }: SourcePoint): boolean => x >= 0 && y >= 0 && x <= map_size.x && y <= map_size.y;
  return outside > beyond.length && (walls.length === 0 || file.line_of_sight.flat().every(fits));
}

function lightingOf(file: UvttFile, lights: number, indoors: boolean): { dark: boolean; why: string } {
  const stated = isDark(file);
  if (stated) return { dark: true, why: 'Made the map dark, as its ambient light is dim.' };
  if (stated === false) return { dark: false, why: 'Left the map lit, as its ambient light is bright.' };
  if (lights === 0 || !indoors) return { dark: false, why: LEFT_LIT };
  return {
    dark: true,
    why: 'Made the map dark, as it is mostly indoors and has lights. The file does not say.',
  };
}

function doorOf({ line }: Piece, window: boolean, { open, make: stated }: Portal): DoorSpec[] {
  if (!line) return [];
  const make = stated
    ? stated
    : window
      ? ({ kind: 'window' } as const)
      : open && ({ state: 'open' } as const);
  return [{ line: inCells(line), ...make }];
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

  const framed = wallsIn(file, frame);
  const { walls, beyond, outside } = framed;
  const portals = file.portals.flatMap(({ bounds, closed, hotfoot_export: make }) => {
    const line = frame.clip(bounds[0], bounds[bounds.length - 1]);
    return line && hasLength(line) ? [{ line, open: closed === false && !make, make }] : [];
  });
  requireLength([...walls, ...portals.map(({ line }) => line)]);

  const shining = file.lights
    .filter((light) => light !== null)
    .filter(({ position }) => frame.clip(position, position));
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
  const united = unitePortals(portals, width, height);
  const hung = united.map((portal) => ({ portal, piece: masonry.add(portal.line, true) }));
  const cracks = closeCracks(masonry);
  const windows = new Set(openPortals === 'windows' ? united.filter(({ open }) => open) : []);
  const doorsNow = (): DoorSpec[] =>
    hung.flatMap(({ piece, portal }) => doorOf(piece, windows.has(portal), portal));
  const boardNow = (): Board =>
    bareBoard({ rows: new Grid(width, height).toRows(), walls: masonry.polylines(), doors: doorsNow() });
  const panes = openPortals === 'windows' ? [...shutWindows(united, masonry, boardNow)] : [];
  const sills = united.filter(({ make }) => make && admitsNobody(make));
  for (const pane of [...panes, ...sills]) windows.add(pane);
  const passable = hung.filter(({ portal }) => !windows.has(portal)).map(({ piece }) => piece);
  const mending = mend(masonry, passable, boardNow);
  const { bare } = mending;
  const doors = doorsNow();
  requireAtMost(bare.walls.length, LIMITS.wallSegments, 'wall segments');

  const lamps = shining.map(({ position, range }) => ({
    range,
    ...cellsFor(masonry, frame.place(position)),
  }));
  const floor = guessFloor(
    bare,
    lamps.flatMap(({ inView }) => inView.slice(0, 1)),
    beyond,
    file.hotfoot_export
      .filter((point) => frame.clip(point, point))
      .map((point) => cellsFor(masonry, frame.place(point)).near[0]),
  );
  const { grid } = floor;
  const lights = lamps.map(({ near, inView, range }) => {
    const cell = [...inView, ...near].find((option) => grid.cells[option] !== '#') ?? near[0];
    const feet = typeof range === 'number' ? Math.round(range * frame.scale * CELL_FEET) : TORCH_FEET;
    const [x, y] = grid.pointOf(cell);
    return { at: [x, y] as [number, number], feet: Math.max(0, Math.min(FARTHEST_LIGHT_FEET, feet)) };
  });

  const src = pictureIn(file);
  const { dark, why } = lightingOf(file, lights.length, floor.indoors);
  const open = united.filter((portal) => portal.open).length;
  const repeats = portals.length - united.length;
  const astray = hasWrongOrigin(file, framed);
  const mended = mendingRemarks(mending, cracks);
  const cropped = file.portals.length - portals.length + file.lights.filter(Boolean).length - lights.length;
  return {
    scenario: scenarioOf(
      seatDoors({
        ...(dark && { light: 'dark' }),
        rows: grid.toRows(),
        ...(walls.length > 0 && { walls: masonry.polylines() }),
        ...(doors.length > 0 && { doors }),
        ...(lights.length > 0 && { lights }),
        ...(src && { picture: { src, x: 0, y: 0, width: frame.width, height: frame.height } }),
      }),
    ),
    guessed: [
      ...floorRemarks(floor),
      open > 0 &&
        `Took ${plural(open, 'open portal')} for ${openPortals === 'windows' ? 'windows, not open doors' : 'open doors, not windows'}.`,
      panes.length > 0 && `Took ${plural(panes.length, 'shut portal')} for windows, as too narrow for doors.`,
      repeats > 0 && `Joined ${plural(repeats, 'portal')} to the one lying in the same place.`,
      ...mended.guessed,
      outside > 0 && !astray && `Left out ${plural(outside, 'wall segment')} outside the picture.`,
      why,
    ].filter((line) => line !== false),
    warnings: [
      astray &&
        `${walls.length > 0 ? plural(outside, 'wall segment lies', 'wall segments lie') : 'Every wall lies'} outside the picture, so the file’s map_origin is probably wrong. Export the whole canvas, without cropping.`,
      damageIn(file.lights, 'light'),
      ...mended.warnings,
      cropped > 0 && `Left out ${plural(cropped, 'door or light', 'doors and lights')} outside the picture.`,
      !src &&
        (file.image ? 'The picture is not in the file, or is damaged' : 'The file has no picture') +
          ', so the map is drawn in ink.',
    ].filter((line) => line !== false),
  };
}
