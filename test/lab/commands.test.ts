import { expect, test, vi } from 'vitest';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';
import { alcove } from './alcove.ts';

vi.setConfig({ testTimeout: 120_000 });

test('two settings are swept at once, to the same counts on any number of workers', () => {
  const call = ['compare', 'kobold-guardroom', '--sweep', 'Pace=Creep,rush', '--sweep', 'kobolds.count=2..3'];
  const [one, four] = ['1', '4'].map((workers) => hotfootJson(...call, '-n', '60', '-s', 'S', '-w', workers));
  expect(one.setups).toHaveLength(4);
  expect(four).toEqual(one);
});

test('tune writes a scenario that compare finds better', () => {
  const [file, best] = [scratchFile('a.json', JSON.stringify(alcove([13, 2]))), scratchFile('best.yaml')];
  expect(hotfoot('tune', file, '-n', '200', '-s', 'S', '-o', best).stdout).toContain(
    'k takes post at [10, 1]',
  );
  expect(hotfoot('compare', file, best, '-n', '100', '-s', 'T').stdout).toMatch(
    /foes-surprise.*\+.*a real diff/,
  );
});

test.each([
  [['compare', 'kobold-guardroom'], /two files/],
  [['compare', 'kobold-guardroom', '--sweep', 'pase'], /Did you mean pace/],
  [['compare', 'kobold-guardroom', '--sweep', 'pace=fly'], /creep/],
  [['tune', 'the-gatehouse', '--aim', 'party-loss'], /cannot happen/],
])('%j is a wrong call', (call, message) => {
  expect(hotfoot(...call)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.each([
  ['surprise', 2],
  ['bindRounds=0,never', 3],
  ['springFeet=10,30', 3],
  ['beast', 2],
])('%s can be swept', (setting, count) => {
  const { setups } = hotfootJson(
    'compare',
    'spiders-lair',
    '--sweep',
    setting,
    '-n',
    '5',
    '-s',
    'S',
    '-w',
    '1',
  );
  expect(new Set(setups.map(({ label }) => label)).size).toBe(count);
});
