import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Game } from '../../src/play/game.ts';
import { readSave } from '../../src/record/migrate.ts';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';

vi.setConfig({ testTimeout: 120_000 });

const NAME = 'drawbridge-table-a.game.json';
const FILE = `test/samples/games-1/${NAME}`;
const expected = JSON.parse(readFileSync('test/samples/games-1/expected.json', 'utf8'))[NAME];

test('a game of either format is told as it was played', () => {
  const told = hotfootJson('replay', FILE);
  const figures = expected.figures.map(({ name, at, hp }) => ({ name, at, hp }));
  expect(told).toMatchObject({ over: true, round: expected.round, result: 'some-caught', figures });
  const today = JSON.stringify(Game.open(readSave(readFileSync(FILE, 'utf8'))).save());
  expect(hotfootJson('replay', scratchFile('today.game.json', today))).toEqual(told);
  expect(hotfoot('replay', FILE, '--view', 'party').stdout).toMatch(/as the party knew it.*Round 13/s);
});

test('a file that is no game is bad input, and is named', () => {
  const file = scratchFile('torn.game.json', readFileSync(FILE, 'utf8').slice(0, 200));
  expect(hotfoot('replay', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('torn.game.json: '),
  });
});
