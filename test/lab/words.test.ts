import { expect, test } from 'vitest';
import { aimWords } from '../../src/lab/words.ts';
import { drawn } from '../support/drawn.ts';

test('a party of one goes by its name', () => {
  const words = (rows) => ['escaped', 'all-caught', 'party-loss'].map((aim) => aimWords(aim, drawn(rows)));
  expect(words('A..k')).toEqual(['A gets away', 'A is caught', 'A falls']);
  expect(words('AB.k')).toEqual([
    'The whole party gets away',
    'The whole party is caught',
    'The party loses someone',
  ]);
});
