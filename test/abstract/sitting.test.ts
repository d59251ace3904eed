import { describe, expect, test } from 'vitest';
import { resume } from '../../src/abstract/saved.ts';
import { entryInWords } from '../../src/abstract/words.ts';
import { FIRST_FORM, plainRow, readForm, withSetting, withSpeedsIn } from '../../src/app/abstract/form.ts';
import { checkSitting, FIRST_SITTING, migrateSitting } from '../../src/app/abstract/saved-sitting.ts';
import { withGame, withOtherTabs, withSetUp, withSetUpFrom } from '../../src/app/abstract/setting-aside.ts';
import sample from '../samples/abstract-sitting-1.json';
import secondSample from '../samples/abstract-sitting-2.json';

test('a sitting saved by version 1 replays as it was played', () => {
  const { log } = resume(checkSitting(migrateSitting(sample)).game.chase);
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
  expect(checkSitting(migrateSitting(sample))).toMatchObject(sample);
  for (const torn of [{ ...sample, form: null }, { ...sample, game: 7 }, null])
    expect(() => checkSitting(migrateSitting(torn))).toThrow('damaged');
});

describe('what is replaced is set aside', () => {
  const setUp = (name) => ({ form: { ...FIRST_FORM, quarry: [{ ...plainRow('9'), name }] }, note: null });
  const partyIn = ({ form }) => form.quarry[0].name;
  const { terms, fighters } = readForm(FIRST_FORM);
  const game = (seed, ...rolls) => ({
    chase: { seed, terms, steps: rolls.map((dice) => ({ part: '1', type: 'roll', dice })) },
    fighters,
    fleeing: 'party',
    undone: [],
    typed: {},
  });
  const [ON, CAUGHT, LURKING] = [
    [3, 4],
    [1, 2],
    [4, 5],
  ];
  const stored = (sitting) => checkSitting(JSON.parse(JSON.stringify(sitting)));

  test('a typed party outlasts the same scenario being used twice, another, and a reload', () => {
    const typed = { ...FIRST_SITTING, ...setUp('Typed') };
    const used = stored(['Horde', 'Horde', 'Gate'].map(setUp).reduce(withSetUp, typed));
    const once = withSetUpFrom(used, 'before');
    const twice = withSetUpFrom(once, 'before');
    expect([once, twice, withSetUpFrom(twice, 'after')].map(partyIn)).toEqual(['Horde', 'Typed', 'Horde']);
  });

  test('every unfinished chase is kept, and the last three finished ones', () => {
    const finished = [...'cdef'].map((seed) => game(seed, CAUGHT));
    const games = [game('a', ON), game('b', LURKING), game('unplayed'), ...finished, game('g')];
    expect(games.reduce(withGame, FIRST_SITTING).aside.map(({ chase }) => chase.seed)).toEqual([...'fedba']);
  });

  test('another tab’s set-up and chase are kept, unless this tab has only played on from them', () => {
    const ours = { ...FIRST_SITTING, ...setUp('Ours'), game: game('a', ON, ON), shown: '1' };
    const meet = (mine, other) => withOtherTabs(mine, stored({ ...ours, ...setUp('Theirs'), game: other }));
    expect(meet(ours, game('a', ON)).aside).toEqual([]);
    expect(meet(ours, game('a', ON, CAUGHT)).aside).toEqual([game('a', ON, CAUGHT)]);
    const both = meet(meet(ours, game('b', ON)), game('b', ON, ON));
    expect(both).toEqual({ ...ours, before: [setUp('Theirs')], aside: [game('b', ON, ON)] });
  });
});

test('a head start is the same length in every setting', () => {
  const inYards = (distance) => withSetting({ ...FIRST_FORM, distance }, 'outdoors');
  expect(['105', '1,200 ft', 'far'].map((typed) => inYards(typed).distance)).toEqual(['35', '400', 'far']);
  expect(withSetting(inYards('105'), 'overland').distance).toBe('35');
  expect(withSetting(inYards('100'), 'city').distance).toBe('100');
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

test('a sitting saved by version 2 opens whole', () => {
  expect(checkSitting(secondSample)).toMatchObject(secondSample);
});
