import { exactOdds } from '../../src/abstract/odds.ts';
import { CHASE_LIMITS } from '../../src/abstract/refusal.ts';
import { abstractChase, abstractOdds } from '../../src/abstract/report.ts';
import { extraDiceFor } from '../../src/abstract/table.ts';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';

/** Slow fugitives, so that the chase tends to go on and most of the head start is used. */
const DISTANT = { quarry: '6,9,12', pursuers: '12x3', distance: 600, haven: 1000 };
const FRAME_MS = 1000 / 60;
const SAMPLED_CHASES = 1000;

function typical(work: () => void): number {
  return median(Array.from({ length: 21 }, () => cpuMilliseconds(work)));
}

export default function measure(): Reading[] {
  const first = cpuMilliseconds(() => abstractOdds(DISTANT));
  const exact = typical(() => abstractOdds(DISTANT));
  const { distance, haven: toHaven, volleys } = CHASE_LIMITS;
  const extraDice = extraDiceFor(distance);
  const utmost = typical(() =>
    exactOdds({ setting: 'dungeon', modifier: -4, extraDice, bonus: 1, toHaven, volleys }),
  );
  const sampled = cpuMilliseconds(() => {
    for (let run = 0; run < SAMPLED_CHASES; run++) abstractChase(DISTANT, String(run));
  });
  return [
    { what: 'Exact odds, 600-foot head start, haven 1,000 rooms off', value: exact, unit: 'ms' },
    {
      what: 'The same, as a share of one frame at 60 a second',
      value: exact / FRAME_MS,
      unit: 'frames',
      atMost: 1,
    },
    { what: 'The same, on the very first call', value: first, unit: 'ms' },
    {
      what: 'Playing 1,000 such chases, against the exact odds',
      value: sampled / exact,
      unit: 'times',
      atLeast: 1,
    },
    { what: 'Exact odds at every limit at once', value: utmost, unit: 'ms' },
  ];
}
