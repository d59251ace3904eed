import { BARRIERS, DOOR_KINDS, type DoorKind, swings } from '../board/barriers.ts';
import { Board } from '../board/board.ts';
import { type Point, ROCK } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';
import { cellName } from '../scenario/problem.ts';
import { regionsOf } from '../scenario/regions.ts';
import type { Scenario } from '../scenario/schema.ts';
import { layoutOf } from '../scenario/setup.ts';
import type { WantedPicture } from './foundry/picture.ts';
import { EVERY_WAY } from './regions.ts';
import { firstFew } from './remarks.ts';

export const FORMAT_NAMES = {
  scenario: 'Hotfoot scenario',
  watabou: 'Watabou dungeon',
  donjon: 'donjon dungeon',
  uvtt: 'Universal VTT map',
  foundry: 'Foundry scene',
  text: 'text map',
} as const;
export type MapFormat = keyof typeof FORMAT_NAMES;

export const LEFT_LIT = 'Left the map lit, as the file does not say that it is dark.';

export function isAboutLight(guess: string): boolean {
  return /^(?:Made|Left) the map (?:dark|lit)\b/.test(guess);
}

/** What an importer hands back. Guesses and warnings are whole sentences. */
export interface Imported {
  readonly scenario: Scenario;
  readonly guessed: readonly string[];
  readonly warnings: readonly string[];
  readonly wanted?: WantedPicture;
}

/** Floor that cannot be reached from the main part, even with every door open. */
export interface CutOffRegion {
  /** One of its cells. */
  readonly at: Point;
  readonly cells: number;
}

export interface ImportReport {
  readonly width: number;
  readonly height: number;
  readonly cellFeet: number;
  /** Every cell that is not rock. */
  readonly floor: number;
  /** Free wall segments. */
  readonly walls: number;
  /** Doors of every kind, the windows among them. */
  readonly doors: number;
  readonly windows: number;
  /** Those of the doors that neither open nor shut, by kind. A kind that the map lacks is left out. */
  readonly barriers: Partial<Record<DoorKind, number>>;
  readonly lights: number;
  readonly exits: number;
  readonly picture: boolean;
  readonly dark: boolean;
  readonly guessed: readonly string[];
  readonly warnings: readonly string[];
  /** Largest first. */
  readonly cutOff: readonly CutOffRegion[];
}

/** Call it again after a region is flipped, to bring the report up to date. */
export function reportOn({ scenario: { map }, guessed, warnings }: Imported): ImportReport {
  const board = new Board(layoutOf(map));
  const barriers: ImportReport['barriers'] = {};
  for (const { kind } of board.doors) if (!swings({ kind })) barriers[kind] = (barriers[kind] ?? 0) + 1;
  return {
    width: board.width,
    height: board.height,
    cellFeet: board.cellFeet,
    floor: board.terrain.filter((terrain) => terrain !== ROCK).length,
    walls: board.walls.length,
    doors: board.doors.length,
    windows: barriers.window ?? 0,
    barriers,
    lights: board.lights.length,
    exits: board.exits.length,
    picture: map.picture !== undefined,
    dark: board.dark,
    guessed,
    warnings,
    cutOff: regionsOf(board, EVERY_WAY)
      .list.toSorted((a, b) => b.size - a.size)
      .slice(1)
      .map(({ first, size }) => ({ at: board.pointOf(first), cells: size })),
  };
}

/** What came in, as a list: "31 x 55 cells of 5 feet", "488 floor cells", "17 doors". */
export function contentsOf(report: ImportReport): string[] {
  const things = {
    'floor cell': report.floor,
    'wall segment': report.walls,
    door: Object.values(report.barriers).reduce((left, count) => left - count, report.doors),
    ...Object.fromEntries(
      DOOR_KINDS.filter((kind) => kind in report.barriers).map((kind) => [
        BARRIERS[kind].name,
        report.barriers[kind],
      ]),
    ),
    light: report.lights,
    exit: report.exits,
  };
  return [
    `${report.width} x ${report.height} cells of ${report.cellFeet} feet`,
    ...Object.entries(things).flatMap(([thing, count]) => (count > 0 ? [plural(count, thing)] : [])),
    ...(report.picture ? ['the picture'] : []),
  ];
}

/** "9 cells at [3, 4], 2 cells at [7, 1]". */
export function listOfRegions(regions: readonly CutOffRegion[]): string {
  return firstFew(regions.map(({ at, cells }) => `${plural(cells, 'cell')} at ${cellName(at)}`));
}

/** The regions that are cut off, as one sentence, or null if there are none. */
export function cutOffSentence({ cutOff }: ImportReport): string | null {
  if (cutOff.length === 0) return null;
  return `${plural(cutOff.length, 'region is', 'regions are')} cut off from the rest: ${listOfRegions(cutOff)}.`;
}
