import { expect, test } from 'vitest';
import { formatDice, parseDice, rollTotal } from '../../src/dice/expression.ts';
import {
  readAscending,
  readChance,
  readFeet,
  readNumber,
  readRate,
  readRoll,
  readShare,
} from '../../src/dice/notation.ts';
import { meanOf } from '../../src/rules/fighting.ts';

function reads(reader: (text: string) => unknown, right: Record<string, unknown>, refused: string[]): void {
  expect(Object.fromEntries(Object.keys(right).map((text) => [text, reader(text)]))).toEqual(right);
  expect(refused.filter((text) => reader(text) !== undefined)).toEqual([]);
}

test('dice are read as books print them, and nothing doubtful is', () => {
  reads(
    readRoll,
    {
      '1d4 − 1': '1d4-1',
      '1D4–1': '1d4-1',
      '1d4\u00a0—\u00a01': '1d4-1',
      '1d6+-1': '1d6-1',
      '1d6 + −1': '1d6-1',
      d6: 'd6',
      'd%': '1d100',
      '7': 7,
      '3hp': 3,
      '1 piercing damage': 1,
      '7 (2d6)': '2d6',
      '(2d6)': '2d6',
      '**22** (4d8 + 4)': '4d8+4',
      '1-6': '1d6',
      '2–8': '2d4',
      '2-7': '1d6+1',
      '3-18': '3d6',
      '1-3': '1d3',
      '4-14': '2d6+2',
      '0-3': '1d4-1',
      '1-6 bite': '1d6',
      '1d6 piercing': '1d6',
      '1d6 or by weapon': '1d6',
      '1d6 + poison': '1d6',
      '1d8 (sword)': '1d8',
      '1d8+2d6': '1d8+2d6',
      '1d8 + 3 + 2d6': '1d8+2d6+3',
      '1d6 + 1 + 1d6': '2d6+1',
      '2+1d4': '1d4+2',
      '1d8 slashing + 1d6 fire': '1d8+1d6',
      '5 (1d6 + 2) slashing damage plus 7 (2d6) fire damage.': '3d6+2',
    },
    [
      '',
      'd',
      '1d0',
      '0d6',
      '100d6',
      '1d6+',
      '1d6 + STR',
      '1d6x10',
      '2 × 1d6',
      '1d6 or 1d8',
      '1d6/1d6',
      '1d8-1d4',
      '1-1',
      '6-1',
      '3+1',
      '2 HD',
      '1d6 per level',
      '1d6 (1d8)',
      '1d6+1 (1d8+1)',
      '1 2',
      'lots',
      '1d'.repeat(5000),
    ],
  );
});

test('numbers are read as books print them', () => {
  reads(readNumber, { '−1': -1, '+4 to hit': 4, '1,000': 1000, '7 (9 with king)': 7, '.5': 0.5 }, [
    '',
    '1,2',
    '1-2',
    '30 ft',
    '2 or 3',
  ]);
  reads(
    readAscending,
    { '15 (leather armor, shield)': 15, '6 [13]': 13, '−1 [20]': 20, '19 [+1]': 1, 'AC 12': 12 },
    ['7 [12] or 5 [14]'],
  );
  reads(readChance, { '2-in-6': 2, '2 in 6': 2, '3/6': 3, '1–2 on 1d6': 2, '4': 4 }, ['2-in-8', '25%']);
  reads(readShare, { '50%': 0.5, '½': 0.5, '3/4': 0.75, '0.25': 0.25 }, ['1/0']);
  reads(
    readFeet,
    {
      '60’': 60,
      '60 ft.': 60,
      '60FT': 60,
      '80/320': 80,
      '80/320 ft.': 80,
      "50'/100'/150'": 50,
      '20-foot radius': 20,
      '20 yards': 60,
      '18 m': 60,
    },
    ['6"', '2 miles'],
  );
});

test('a speed is 2.5 feet to the point, in the scale of any book', () => {
  const twelve = [
    '12',
    '30 ft',
    '30ft.',
    '30’',
    "120' (40')",
    '120’ (40’)',
    '12"',
    '12”',
    '12"/24"',
    '9 m',
    '30 ft., fly 60 ft.',
    '0 ft., fly 30 ft. (hover)',
  ];
  reads(readRate, { ...Object.fromEntries(twelve.map((text) => [text, 12])), "60' (10')": 24, '0 ft.': 0 }, [
    'fast',
    '',
    '12 mph',
  ]);
});

test('a sum of dice is rolled whole', () => {
  const dice = parseDice('1d8+2d6-1');
  expect(formatDice(dice)).toBe('1d8+2d6-1');
  expect(meanOf(dice)).toBe(10.5);
  expect(rollTotal({ roll: (sides) => sides }, dice)).toBe(19);
});
