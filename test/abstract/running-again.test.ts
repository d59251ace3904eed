import { expect, test } from 'vitest';
import { resume } from '../../src/abstract/saved.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { falloutInWords } from '../../src/abstract/words.ts';
import { act, roll, table } from './scripted-chase.ts';

const chaseOf = (stated, steps) =>
  resume({
    seed: '1',
    terms: chaseTerms({ scenery: table('A passage.', 'encounter: Rats.'), ...stated }),
    steps,
  });

test('one half of a split runs again with no head start, and the other stays as it was', () => {
  const found = chaseOf({ quarry: 'Ash 12, Bo 12', pursuers: '12x2', distance: 120 }, [
    act('split', { leaving: ['Bo'] }),
    { ...roll(3, 4, 1, 1), part: '1.2' },
    { ...roll(4, 5, 1, 1), part: '1.1' },
    { part: '1.1', type: 'lurk', dice: [2] },
  ]);
  const again = found.take({ part: '1.1', type: 'again' });
  expect(again.parts[0]).toMatchObject({ quarry: [{ name: 'Ash' }], rolls: [], extraDice: 0, ending: null });
  expect(again.parts[1]).toEqual(found.parts[1]);
  expect(again.take({ part: again.parts[0].id, type: 'roll' }).undo(4).parts).toEqual(found.parts);
  expect(() => found.take({ part: '1.2', type: 'again' })).toThrow('not found them again');
});

test('the log keeps a slot lost in a hit-and-run, and what was met on doubles', () => {
  const { log } = chaseOf({ quarry: 'Ash 12', pursuers: '12' }, [
    act('hit-and-run'),
    { ...roll(5, 5), real: { slot: [3], encounter: [1] } },
    roll(3, 4),
  ]);
  expect(log.map(falloutInWords)).toEqual([
    [],
    ['Doubles! Encounter check: rolled 1, an encounter! Rats.', 'Ash loses what is in slot 3.'],
    [],
  ]);
});
