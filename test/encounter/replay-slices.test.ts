import { expect, test } from 'vitest';
import { Recording } from '../../src/record/recording.ts';
import { setUp } from '../../src/scenario/setup.ts';

const setup = setUp({
  hotfoot: 1,
  map: { rows: `${'.'.repeat(60)}>\n`.repeat(2) },
  groups: [
    { name: 'Party', side: 'party', figures: [{ name: 'Thief', count: 2, at: [25, 0], move: 6 }] },
    { name: 'Foes', side: 'foes', figures: [{ name: 'Orc', count: 3, at: [0, 0], move: 3 }] },
  ],
});

/** Breaks the work off after every third command. */
function often() {
  let asked = 0;
  return () => ++asked % 4 === 0;
}

test('a run that is recorded and wound in slices is the run that is made at once', () => {
  const whole = new Recording(setup, '1');
  const sliced = new Recording(setup, '1', often());
  expect(sliced.outcome).toBeNull();
  while (!sliced.record(often()));
  expect(sliced.moments).toEqual(whole.moments);
  expect(sliced.outcome).toEqual(whole.outcome);

  const moment = whole.moments.length - 3;
  const shares = [sliced.windTo(moment, often())];
  while (shares.at(-1) !== 1) shares.push(sliced.windTo(moment, often()));
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(sliced.viewAt(moment, 'party')).toEqual(whole.viewAt(moment, 'party'));
});
