import type { Crew } from '../../src/lab/crew.ts';
import { areaAround, type Freedom } from '../../src/lab/freedom.ts';
import type { Goal } from '../../src/lab/goal.ts';
import { settingsOf } from '../../src/lab/settings.ts';
import { soloCrew } from '../../src/lab/solo-crew.ts';
import { type Tuning, tune } from '../../src/lab/tune.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../src/scenario/setup.ts';
import type { Reading } from '../measure.ts';

const WALL = '#'.repeat(60);
const FLOOR = `#${'.'.repeat(58)}`;

/** Twelve guards in one bare hall of 60 x 40, which a party of four crosses. */
const HALL: Scenario = {
  hotfoot: 1,
  map: { rows: [WALL, ...Array(36).fill(`${FLOOR}#`), `${FLOOR}>`, `${FLOOR}#`, WALL].join('\n') },
  groups: [
    {
      name: 'P',
      side: 'party',
      plan: 'advance',
      figures: [{ name: 'Hero', count: 4, at: [21, 3], move: 9 }],
    },
    { name: 'F', side: 'foes', plan: 'guard', figures: [{ name: 'Orc', count: 12, at: [50, 30], move: 9 }] },
  ],
};

function posts(setup: Setup): Freedom {
  return { settings: [], grounds: [{ group: 1, key: 'post', area: areaAround(setup, 1) }] };
}

function numbers(setup: Setup): Freedom {
  return {
    settings: settingsOf(setup).filter(({ key, group }) => key === 'count' && group === 1),
    grounds: [],
  };
}

/** Tunes on this thread, on a new board, until an answer is good enough. The time is the processor's. */
async function until(
  goal: Goal,
  freedomIn: (setup: Setup) => Freedom,
  isEnough: (soFar: Tuning) => boolean,
): Promise<{ seconds: number; runs: number }> {
  const before = process.cpuUsage();
  const [setup, solo, enough] = [setUp(HALL), soloCrew(), new AbortController()];
  let runs = 0;
  const crew: Crew = {
    ...solo,
    play(task, scenario, stretch) {
      enough.signal.throwIfAborted();
      runs += stretch.to - stretch.from;
      return solo.play(task, scenario, stretch);
    },
  };
  const brief = { goal, ...freedomIn(setup), seed: '1', runs: 2000 };
  const found = (soFar: Tuning): void => {
    if (isEnough(soFar)) enough.abort();
  };
  await tune(crew, HALL, setup, brief, { found }).catch((cause) => {
    if (!enough.signal.aborted) throw cause;
  });
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, runs };
}

export default async function tuning(): Promise<Reading[]> {
  const first = await until({ aim: 'foes-surprise', chance: 1 }, posts, () => true);
  const gain = await until({ aim: 'all-caught', chance: 0.3 }, numbers, ({ answers }) =>
    answers.some(({ holds }) => holds),
  );
  return [
    {
      what: 'Tuning 12 posts in a 60 x 40 hall, to its first figures',
      value: first.seconds,
      unit: 's',
      atMost: 3,
    },
    { what: 'The runs that this takes', value: first.runs, unit: 'runs' },
    {
      what: 'Then their number, for 30% all caught, to the first gain that holds',
      value: gain.seconds,
      unit: 's',
      atMost: 3,
    },
    { what: 'The runs that this takes', value: gain.runs, unit: 'runs' },
  ];
}
