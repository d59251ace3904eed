import { expect, test } from 'vitest';
import { resume } from '../../src/abstract/saved.ts';
import { entryInWords } from '../../src/abstract/words.ts';
import { FIRST_FORM, plainRow, readForm, withSpeedsIn } from '../../src/app/abstract/form.ts';
import { checkSitting } from '../../src/app/abstract/saved-sitting.ts';
import sample from '../samples/abstract-sitting-1.json';

test('a sitting saved by version 1 replays as it was played', () => {
  const { log } = resume(checkSitting(sample).game.chase);
  expect(log.map((entry) => entryInWords(entry, 'dungeon'))).toEqual([
    'Round 1: 4 + 4 − 1 = 7, 4 rooms. The chase goes on.',
    'They choose a way: Right.',
    'Gear shed by Dwarf. The modifier goes from −1 to +0.',
    'Round 2: 4 + 3 = 7, 4 rooms. The chase goes on.',
    'Tip it. +1 to the next roll.',
    'They split up. Dwarf: 1 pursuer. Thief: 1 pursuer.',
    'The GM has found them a place to hide.',
    'They hide, and the pursuers go by: Dwarf rolls 4 against 5.',
    'Raised check 1: rolled 3, no encounter.',
    'Orc 2: now rate 6. The modifier goes from +0 to +3.',
    'They will spend an escape on a volley.',
    'Round 3: 3 + 2 + 4 = 9, 3 rooms. Escaped: still lurking, spent on a volley.',
  ]);
  expect(() => checkSitting({ ...sample, form: null })).toThrow('damaged');
});

test('changing between rates and feet changes no speed', () => {
  const inFeet = withSpeedsIn(FIRST_FORM, 'feet');
  expect(inFeet.quarry[0].speed).toBe('22.5');
  expect(readForm(inFeet)).toEqual(readForm(FIRST_FORM));
  expect(withSpeedsIn(inFeet, 'rates')).toEqual(FIRST_FORM);
});

test.each([
  [{ details: { hp: 'lots' } }, '"Dwarf": Hit points must be a number, or dice'],
  [{ details: { hide: '7' } }, '"Dwarf": Hide must be a whole number from 0 to 6'],
  [{ count: '-1' }, '"Dwarf": say how many'],
  [{ speed: '' }, '"Dwarf": a speed is a rate'],
])('a row with %j is refused by name', (wrong, message) => {
  expect(() => readForm({ ...FIRST_FORM, quarry: [{ ...plainRow('6'), name: 'Dwarf', ...wrong }] })).toThrow(
    message,
  );
});
