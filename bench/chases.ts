import { playOut } from '../src/encounter/run.ts';
import { generateMap } from '../src/maps/generate.ts';
import { stageChase } from '../src/maps/stage.ts';
import type { Wits } from '../src/rules/terms.ts';
import type { Scenario } from '../src/scenario/schema.ts';
import { type Setup, setUp } from '../src/scenario/setup.ts';
import { cpuMilliseconds } from './measure.ts';

export interface Work {
  readonly width?: number;
  readonly height?: number;
  /** How many times four runners and twelve pursuers. */
  readonly crowd?: number;
  readonly wits?: Wits;
  readonly dark?: boolean;
  /** The runners have no map. */
  readonly mapless?: boolean;
  readonly rules?: Scenario['rules'];
}

export const MAP_SEEDS = ['bench-1', 'bench-2', 'bench-3'];

/** Four rate-9 runners before twelve rate-9 pursuers, on a generated dungeon with loops. */
export function benchChase(
  seed: string,
  { width = 60, height = 40, crowd = 1, wits = 'cunning', dark = false, mapless = false, rules }: Work = {},
): Scenario {
  const { scenario } = stageChase(generateMap({ kind: 'rooms', width, height, seed }), seed);
  const [party, pack] = (scenario.groups ?? []).map((group) => group.figures.map((figure) => figure.at));
  return {
    ...scenario,
    ...(rules && { rules: { ...scenario.rules, ...rules } }),
    map: { ...scenario.map, light: dark ? 'dark' : 'lit' },
    groups: [
      {
        name: 'Runners',
        side: 'party',
        knowsMap: !mapless,
        figures: [
          { name: 'Runner', count: 4 * crowd, at: party[0], move: 9, light: dark ? 30 : 0, clanks: dark },
        ],
      },
      {
        name: 'Pursuers',
        side: 'foes',
        wits,
        lastSeen: party[0],
        figures: [
          {
            name: 'Pursuer',
            count: 12 * crowd,
            at: pack[pack.length - 1],
            move: 9,
            darkvision: dark ? 60 : 0,
          },
        ],
      },
    ],
  };
}

export function setupsFor(work: Work): Setup[] {
  return MAP_SEEDS.map((seed) => setUp(benchChase(seed, work)));
}

/** The first rounds of a chase east through 31 by 10 small rooms, with a door in every inner wall. */
export function amongDoors(runners: number, pursuers: number): Scenario {
  const row = (room: string, end: string): string => `#${`${room.repeat(31).slice(0, -1)}${end}`}`;
  const floor = row('.....#', '#');
  const rooms = [floor, floor, row('.....+', '>'), floor, floor].join('\n');
  const edge = row('######', '#');
  const rows = [
    edge,
    Array(10)
      .fill(rooms)
      .join(`\n${row('##+###', '#')}\n`),
    edge,
  ].join('\n');
  return {
    hotfoot: 1,
    map: { rows },
    rules: { maxRounds: 8 },
    groups: [
      { name: 'Runners', side: 'party', figures: [{ name: 'Runner', count: runners, at: [39, 3], move: 9 }] },
      {
        name: 'Pursuers',
        side: 'foes',
        lastSeen: [39, 3],
        figures: [{ name: 'Pursuer', count: pursuers, at: [3, 3], move: 9 }],
      },
    ],
  };
}

export const WARM_STEPS = 1_200_000;
export const STEPS = 200_000;
export const LAPS = 5;

export interface Timing {
  readonly microsecondsAStep: number;
  readonly millisecondsARun: number;
}

/** Times whole runs on seeds that it has not played before, so only the map's caches are warm. */
export class Stopwatch {
  private played = 0;

  constructor(private readonly setups: readonly Setup[]) {}

  time(stepsWanted: number): Timing {
    let steps = 0;
    let runs = 0;
    const milliseconds = cpuMilliseconds(() => {
      // One map after another, as a batch plays one map at a time.
      for (const [i, setup] of this.setups.entries()) {
        for (; steps < ((i + 1) * stepsWanted) / this.setups.length; runs++)
          steps += playOut(setup, `bench/${this.played++}`).steps;
      }
    });
    return { microsecondsAStep: (1000 * milliseconds) / steps, millisecondsARun: milliseconds / runs };
  }
}
