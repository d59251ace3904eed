import { describe, expect, test } from 'vitest';
import { bundledScenery } from '../../src/abstract/places/bundled.ts';
import { readSide } from '../../src/abstract/runners.ts';
import { readScenery } from '../../src/abstract/scenery.ts';
import { SETTINGS } from '../../src/abstract/table.ts';
import { chaseTerms, readDice } from '../../src/abstract/terms.ts';
import sample from '../samples/scenery-1.txt?raw';
import { table } from './scripted-chase.ts';

test.each([
  ['9, 9,6', 'Fugitive 1:9 Fugitive 2:9 Fugitive 3:6'],
  [' 30 FT X 2 ;', 'Fugitive 1:12 Fugitive 2:12'],
  ['Thief 12, Cave bear: 25ft, Kobold 6×2', 'Thief:12 Cave bear:10 Kobold 1:6 Kobold 2:6'],
  ['Orc 1 9, Orc 6 x 2, Max 3', 'Orc 1:9 Orc 2:6 Orc 3:6 Max:3'],
])('the side "%s" is read', (typed, expected) => {
  expect(
    readSide(typed, 'quarry')
      .map(({ name, rate }) => `${name}:${rate}`)
      .join(' '),
  ).toBe(expected);
});

test.each([
  [{ quarry: ' , ' }, 'The quarry is empty'],
  [{ pursuers: [] }, 'The pursuers are empty'],
  [{ pursuers: '6x0' }, 'is empty'],
  [{ quarry: 'fast' }, '"fast" in the quarry is not a speed'],
  [{ quarry: '9 9 6' }, 'is not a speed'],
  [{ quarry: '-3' }, '0 or more'],
  [{ quarry: '121' }, 'at most 120'],
  [{ pursuers: '6x99999999999' }, 'at most 500'],
  [{ distance: -60 }, 'cannot be negative'],
  [{ distance: '60 yards' }, 'a number of feet'],
  [{ distance: 6001 }, 'at most 6000 feet'],
  [{ haven: 0 }, '1 or more'],
  [{ haven: '2.5' }, 'whole number of rooms'],
  [{ setting: 'sea' }, 'not a setting'],
])('%j is refused with its cause', (stated, message) => {
  expect(() => chaseTerms({ quarry: '9', pursuers: '6', ...stated })).toThrow(message);
});

test('amounts may carry their unit, and a setting its capital', () => {
  const terms = chaseTerms({
    quarry: '9',
    pursuers: '6',
    setting: ' Outdoors',
    distance: '120 yd',
    haven: '1,500 yards',
  });
  expect(terms).toMatchObject({ setting: 'outdoors', distance: 120, haven: 1500 });
});

test('dice are read however they are separated', () => {
  for (const typed of ['3,4,6', ' 3 4  6 ', '346', '3+4, 6']) expect(readDice(typed)).toEqual([3, 4, 6]);
  expect(() => readDice('3,7')).toThrow('cannot show 7');
  expect(() => readDice('3,12')).toThrow('cannot show 12');
});

describe('scenery', () => {
  test.each(SETTINGS)('the %s table offers every kind of choice, and plain places too', (setting) => {
    const { places, encounters } = bundledScenery(setting);
    for (const key of ['hide', 'obstacle', 'ways'])
      expect(places.filter((place) => place[key]).length).toBeGreaterThan(1);
    expect(places.filter((place) => Object.keys(place).length === 1).length).toBeGreaterThan(5);
    expect(encounters).toHaveLength(6);
  });

  test('a format 1 file opens', () => {
    expect(readScenery(sample)).toEqual({
      name: 'The sewers',
      places: [
        { text: 'A ledge one boot wide: mind the slime.' },
        { text: 'A sluice gate, half raised.', hide: 'Crouch behind it.', obstacle: 'Drop it.' },
        {
          text: 'The tunnel divides.',
          ways: [
            { sign: 'Left, toward daylight', text: 'A grating under the café.', obstacle: 'Wedge it shut.' },
            { sign: 'Right, into the dark', text: 'Right, into the dark' },
          ],
        },
      ],
      encounters: ['A very old crocodile.'],
    });
  });

  test('it means the same as people save and type it', () => {
    const typed = `\uFEFFMy tables\n\n${sample}`
      .replaceAll('\n', ' \r\n')
      .replace('hide:', '\tHide :')
      .replace('A ledge', '1. A ledge');
    expect(readScenery(typed)).toEqual(readScenery(sample));
  });

  test.each([
    [['hide: Straw.'], 'Line 2: "hide:" belongs under a place'],
    [['A barn.', 'obstical: A cart.'], 'Line 3: "obstical:" is unknown. Write "obstacle:"'],
    [['A barn.', 'hide:'], 'Line 3: "hide:" needs some words'],
    [['A barn.', 'hide: Straw.', 'hide: Hay.'], 'already has'],
    [['A fork.', 'way: Left'], 'Line 2: this fork has one'],
    [['A barn.', 'then: Straw.'], 'under a "way:"'],
    [[], 'no places'],
  ])('%j is refused with its cause', (lines, message) => expect(() => table(...lines)).toThrow(message));

  test('a file with no version, or a newer one, says so', () => {
    expect(() => readScenery('A barn.')).toThrow('no "scenery: 1" line');
    expect(() => readScenery('scenery: 2\nA barn.')).toThrow('newer Hotfoot');
  });
});
