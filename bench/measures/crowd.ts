import { playOut } from '../../src/encounter/run.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

const RUNS = 200;
const WARM_LAPS = 3;
const LAPS = 7;

/** A chase across a square, with a patch of 40 by 25 cells in the way. */
function square(patch: string): Scenario {
  const row = (y: number): string =>
    `${'.'.repeat(14)}${(y > 2 && y < 28 ? patch : '.').repeat(40)}${'.'.repeat(9)}${y === 15 ? '>' : '#'}`;
  return {
    hotfoot: 1,
    map: { rows: Array.from({ length: 31 }, (_, y) => row(y)).join('\n') },
    groups: [
      { name: 'Thieves', side: 'party', figures: [{ name: 'Thief', count: 4, at: [16, 15], move: 12 }] },
      {
        name: 'Watch',
        side: 'foes',
        lastSeen: [14, 15],
        figures: [{ name: 'Guard', count: 8, at: [2, 15], move: 12 }],
      },
    ],
  };
}

interface Cost {
  readonly run: number;
  readonly round: number;
}

function costOf(setup: Setup, lap: number): Cost {
  let rounds = 0;
  const milliseconds = cpuMilliseconds(() => {
    for (let i = 0; i < RUNS; i++) rounds += playOut(setup, `${lap}/${i}`).rounds;
  });
  return { run: milliseconds / RUNS, round: milliseconds / rounds };
}

export default function crowd(): Reading[] {
  const setups = [...'&,'].map((patch) => setUp(square(patch)));
  const laps = Array.from({ length: WARM_LAPS + LAPS }, (_, lap) =>
    setups.map((setup) => costOf(setup, lap)),
  );
  return (['run', 'round'] as const).map((each) => ({
    what: `A ${each} with a crowd of 1,000 cells, against rough ground in its place`,
    value: median(laps.slice(WARM_LAPS).map(([crowded, rough]) => crowded[each] / rough[each])),
    unit: 'times',
    atMost: 1.5,
  }));
}
