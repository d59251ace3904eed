import { expect, test, vi } from 'vitest';
import { matters, run, without } from '../../src/index.ts';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';
import { alcove, pitfall } from './alcove.ts';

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

test('matters agrees with the library, and its example is a pair that ends differently', async () => {
  const file = scratchFile('pit.json', JSON.stringify(pitfall()));
  const found = hotfootJson('matters', file, '-n', '120', '-s', 'S', '-w', '2');
  expect(found).toEqual(await matters(pitfall(), { runs: 120, seed: 'S' }));
  const [{ key, example }] = found.rows;
  expect(run(pitfall(), { seed: example.seed }).lost.party).toBe(1);
  const spared = hotfootJson('run', file, '-s', example.seed, '--without', key);
  expect(spared.lost.party).toBe(0);
  expect(spared).toEqual(run(without(pitfall(), key), { seed: example.seed }));
});

test('tune places a new trap for a band, against the best answer', () => {
  const scenario = { ...pitfall(), map: { rows: pitfall().map.rows } };
  scenario.groups[0].figures[0].hp = 1;
  const call = ['--add', 'pit', '--want', '35-55%', '--against', 'best', '-n', '600', '-s', 'S', '-w', '1'];
  const { stdout, stderr } = hotfoot('tune', scratchFile('bare.json', JSON.stringify(scenario)), ...call);
  expect(stdout).toMatch(
    /in 35 to 55% of runs.*the gain holds, in the band\n +A new trap, Pit, lies at.*best answer is to creep/s,
  );
  expect(stderr).toContain('So far: ');
});

test('the keys of a lair can be swept', () => {
  const sweeps = ['cover', 'attackMove', 'Foes.arrives=2', 'k.attacks=2', 'Party.cover=yes'];
  const call = [...sweeps.flatMap((each) => ['--sweep', each]), '-n', '1', '-s', 'S', '-w', '1'];
  const { setups } = hotfootJson('compare', scratchFile('pit.json', JSON.stringify(pitfall())), ...call);
  expect([setups[0].label, setups.at(-1).label]).toEqual([
    'cover yes, move and attack full, arrives at the start, attacks 1, cover no (as it stands)',
    'cover no, move and attack half, arrives in round 2, attacks 2, cover yes',
  ]);
});
