import { expect, test } from 'vitest';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';

const EVEN = ['abstract', '--quarry', '12', '--pursuers', '30ft'];

test('--odds prints the exact odds', () => {
  const odds = hotfootJson(
    'abstract',
    '--quarry',
    '9,9',
    '--pursuers',
    '12x5',
    '--distance',
    '120',
    '--setting',
    'Outdoors',
    '--haven',
    '150',
    '--odds',
  );
  expect(odds.modifier).toBe(-1);
  expect([odds.escape, odds.meanRolls, odds.outcomes['safe-haven']].map((value) => value.toFixed(6))).toEqual(
    ['0.829915', '1.398534', '0.168217'],
  );
  expect(hotfoot(...EVEN, '--odds').stdout).toContain('Chance of escape: 50.0%, in 1.80 rolls');
});

test('--dice supplies the chase rolls in order', () => {
  expect(hotfootJson(...EVEN, '--distance', '60', '--dice', '3,1,4,6,6')).toMatchObject({
    result: 'unscathed',
    rolls: [
      { dice: [3, 1, 4], total: 7, ground: 4, doubles: false },
      { dice: [6, 6], total: 12, ground: 6, doubles: true },
    ],
  });
});

test('a seed replays a chase', () => {
  const [first, second] = [1, 2].map(() => hotfootJson(...EVEN, '--distance', '600', '--seed', 'a'));
  expect(first.rolls[0].dice).toHaveLength(12);
  expect(second).toEqual(first);
});

test('it tells the scenery of your own table, and the aftermath', () => {
  const own = scratchFile('own.txt', 'scenery: 1\nA \u001b[2Jledge.');
  const { stdout } = hotfoot(
    'abstract',
    '--quarry',
    'Thief 12',
    '--pursuers',
    'Orc 12',
    '--scenery',
    own,
    '--dice',
    '1,2',
  );
  expect(stdout).toContain('A [2Jledge.');
  expect(stdout).toContain('Thief is charged by Orc.');
});

test('a scenario gives both sides, their loads and the gap', () => {
  const figures = (side, figure) => ({ name: side, side, figures: [figure] });
  const file = scratchFile(
    'run.json',
    JSON.stringify({
      hotfoot: 1,
      map: { cellFeet: 10, rows: '..............>' },
      groups: [
        figures('party', { name: 'Thief', at: [12, 0], move: 12, load: 4 }),
        figures('foes', { name: 'Orc', at: [0, 0], move: 12 }),
      ],
    }),
  );
  expect(hotfootJson('abstract', file, '--odds')).toMatchObject({ modifier: -2, extraDice: 2 });
  expect(hotfootJson('abstract', file, '--odds', '--pursuers', '6', '--setting', 'outdoors')).toMatchObject({
    modifier: 1,
    extraDice: 0,
  });
});

test('--runs sets the map beside the table', () => {
  const groups = [
    { name: 'Party', side: 'party', figures: [{ name: 'Runner', count: 4, at: [0, 0], move: 9 }] },
    { name: 'Kobolds', side: 'foes', figures: [{ name: 'Kobold', count: 12, at: [11, 0], move: 6 }] },
  ];
  const file = scratchFile(
    'cornered.json',
    JSON.stringify({ hotfoot: 1, map: { rows: '..................>' }, groups }),
  );
  const odds = hotfootJson('abstract', file, '--odds', '--runs', '20');
  expect(odds).toMatchObject({ escape: 1, map: { count: 0, chases: 20 } });
});

test('too few dice stop the chase where it stands', () => {
  const { status, stdout, stderr } = hotfoot(...EVEN, '--dice', '3,4,6', '--json');
  expect(status).toBe(1);
  expect(stderr).toContain('Too few dice: round 2 takes 2, and got 1');
  expect(JSON.parse(stdout)).toMatchObject({ result: 'unfinished', rolls: [{ total: 7 }] });
});

test.each([
  [[...EVEN, '--dice', '3,7'], 1, 'A d6 cannot show 7'],
  [[...EVEN, '--distance', '-60'], 1, 'cannot be negative'],
  [['abstract', '--quarry', '', '--pursuers', '6'], 1, 'The quarry is empty'],
  [['abstract', '--quarry', '9'], 2, 'Give both sides'],
])('%j ends with status %i and its cause', (args, status, cause) => {
  expect(hotfoot(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
});
