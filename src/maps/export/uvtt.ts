import { BARRIERS, swings } from '../../board/barriers.ts';
import { CHASM, type Segment } from '../../board/layout.ts';
import type { PictureSpec } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import { base64Of, type PictureFile } from '../picture-file.ts';
import { about } from '../remarks.ts';
import { barriersOf, floorWithin, type Hung, wallsOf } from './outline.ts';
import { cellsOf, groundLost, type Written } from './report.ts';

const AMBIENT = { lit: 'ffffffff', dark: 'ff1a1a1a' };
const TORCH = 'ffffd9a0';

function endsOf([x1, y1, x2, y2]: Segment): object[] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

function portalOf({ line, kind, state, secret }: Hung): object {
  const [x1, y1, x2, y2] = line;
  return {
    position: { x: (x1 + x2) / 2, y: (y1 + y2) / 2 },
    bounds: endsOf(line),
    rotation: Math.atan2(y2 - y1, x2 - x1),
    closed: BARRIERS[kind].opaque && state !== 'open',
    freestanding: false,
    // Other tools pass over a key that they do not know.
    hotfoot_export: { kind, state, secret },
  };
}

/** A Universal VTT map of format 0.3. The picture lies at the board's corner, and `box` is its size in cells. */
export function writeUvtt(
  { board, groups, lair }: Setup,
  picture: PictureFile,
  box: Omit<PictureSpec, 'src'>,
): Written {
  const [walls, barriers] = [wallsOf(board), barriersOf(board)];
  const data = {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: box.width, y: box.height },
      pixels_per_grid: Math.round((100 * picture.width) / box.width) / 100,
    },
    line_of_sight: walls.map(endsOf),
    objects_line_of_sight: [],
    portals: barriers.map(portalOf),
    environment: { baked_lighting: false, ambient_light: board.dark ? AMBIENT.dark : AMBIENT.lit },
    lights: board.lights.map(({ cell, feet }) => ({
      position: { x: board.xs[cell] + 0.5, y: board.ys[cell] + 0.5 },
      range: feet / board.cellFeet,
      intensity: 1,
      color: TORCH,
      shadows: true,
    })),
    hotfoot_export: { floor: floorWithin(board, [...walls, ...barriers.map(({ line }) => line)]) },
    image: base64Of(picture),
  };
  const count = (test: (barrier: Hung) => boolean): number => barriers.filter(test).length;
  const lost = [
    board.cellFeet === 5
      ? []
      : `The width of a cell is not held: set it to ${board.cellFeet} feet at the other end.`,
    groundLost(board),
    about(
      cellsOf(board, CHASM),
      'cell',
      (cells) => `Chasms are not held: nothing stops a step onto ${cells}.`,
    ),
    about(
      count(({ secret }) => secret),
      'secret door',
      (doors) => `Secrecy is not held: other tools show ${doors} to the players.`,
    ),
    about(
      count((door) => swings(door) && door.state !== 'open' && door.state !== 'shut'),
      'door',
      (doors) => `Locks are not held: other tools take ${doors}, locked or stuck, as merely shut.`,
    ),
    about(
      count(({ kind }) => kind === 'curtain'),
      'curtain',
      (curtains) => `Other tools take ${curtains} for a shut door.`,
    ),
    about(
      count(({ kind, state }) => !BARRIERS[kind].opaque || state === 'open'),
      'open portal',
      (portals) =>
        `Open doors and all see-through barriers are alike: other tools take ${portals} for either doors or windows.`,
    ),
    about(
      groups.flatMap(({ members }) => members).length,
      'figure',
      (figures) => `Figures and orders are not held: left out ${figures}.`,
    ),
    about(
      lair.traps.length + lair.levers.length,
      'trap or lever',
      (devices) => `Left out ${devices}.`,
      'traps and levers',
    ),
  ].flat();
  return {
    data,
    walls: walls.length,
    doors: barriers.length,
    lights: board.lights.length,
    figures: 0,
    notes: 0,
    lost,
  };
}
