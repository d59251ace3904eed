import { spawnSync } from 'node:child_process';
import { existsSync, openSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { saveFile } from '../../src/cli/files.ts';
import { builtFolder, hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';

const SAMPLE = 'test/samples/scenario-format-1.yaml';
const CORRIDOR = `hotfoot: 1
map:
  rows: |
    ##########################
    #........................>
    ##########################
groups:
  - {name: Party, side: party, figures: [{name: Thief, at: [4, 1], move: 6, gait: steady}]}
  - {name: Foes, side: foes, figures: [{name: Kobold, at: [1, 1], move: 6, gait: rolled}]}
`;

test('check counts what is on the map', () => {
  expect(hotfootJson('check', SAMPLE)).toEqual({
    width: 14,
    height: 7,
    floor: 45,
    doors: 7,
    lights: 2,
    exits: 1,
    figures: 5,
    traps: 0,
    levers: 0,
    orders: 0,
    warnings: [expect.stringContaining('Fights are off')],
  });
});

test('measure gives a line and a cost for each pair', () => {
  expect(hotfootJson('measure', SAMPLE, '1,1:5,1', '1,1:7,1', '1,1:0,0')).toMatchObject([
    { from: [1, 1], to: [5, 1], line: true, cost: 4, feet: 20 },
    { line: false, cost: 7 },
    { line: false, cost: null },
  ]);
});

test('odds has the same counts with any number of workers, and its examples replay', () => {
  const file = scratchFile('corridor.yaml', CORRIDOR);
  const [one, three] = ['1', '3'].map((workers) =>
    hotfootJson('odds', file, '--runs', '301', '--seed', 'S', '--workers', workers),
  );
  expect(three).toEqual(one);
  expect(Object.keys(one.results)).toEqual([
    'escaped',
    'some-caught',
    'all-caught',
    'foes-escaped',
    'foes-routed',
    'foes-down',
    'slipped-past',
    'no-chase',
    'unfinished',
  ]);
  expect(one.results.escaped.count + one.results['all-caught'].count).toBe(301);
  expect(one.meanCaught).toBe(one.results['all-caught'].chance);
  for (const result of ['escaped', 'all-caught']) {
    const seed = one.results[result].example;
    expect(hotfootJson('run', file, '--seed', seed)).toMatchObject({ seed, result, opening: null });
  }
});

test('odds lists the ends of a fight only when fights are on', () => {
  const file = scratchFile('fight.yaml', `${CORRIDOR}rules: {contact: fight}\n`);
  expect(hotfoot('odds', file, '--runs', '20').stdout).toMatch(
    / party-down +\d+ +[\d.]+% +[\d.]+% to [\d.]+%/m,
  );
});

test("run narrates, and a side's view leaves out secret rolls", () => {
  expect(hotfoot('run', SAMPLE, '--seed', '1', '--full').stdout).toMatch(/Round 1\n.*In secret.*Result: /s);
  expect(hotfoot('run', SAMPLE, '--seed', '1').stdout).not.toMatch(/In secret|rolling/);
  const seen = hotfoot('run', SAMPLE, '--seed', '1', '--view', 'Party', '--full').stdout;
  expect(seen).toContain('Porter');
  expect(seen).not.toContain('In secret');
});

test('a bundled scenario runs by its name', () => {
  const [{ name, title }] = hotfootJson('list');
  expect(hotfoot('run', name).stdout).toContain(`${title}, seed `);
});

test('a map with no groups gets a chase, and the remark stays out of the JSON', () => {
  const { stdout, stderr } = hotfoot('run', scratchFile('bare.yaml', CORRIDOR.split('groups')[0]), '--json');
  expect(stderr).toContain('staged');
  expect(JSON.parse(stdout).figures.length).toBeGreaterThan(1);
});

test('a name cannot command the terminal', () => {
  const { stdout } = hotfoot('run', scratchFile('names.yaml', CORRIDOR.replace('Thief', '"Thi\\e[2J\\nef"')));
  expect(stdout).toContain('Thi\ufffd[2J ef');
  expect(stdout).not.toContain('\u001b');
});

describe('a failure is a line or two on standard error', () => {
  test('that names the file, the line, the cause and the fix', () => {
    const file = scratchFile('typo.yaml', CORRIDOR.replace('move', 'mvoe'));
    const stderr = `hotfoot: ${file}, line 8: Unknown key "mvoe" in figure "Thief". Did you mean "move"?\n`;
    expect(hotfoot('run', file, '--json')).toEqual({ status: 1, stdout: '', stderr });
  });

  test.each([
    [['check', 'nowhere.yaml'], 1, /no such file/],
    [['check', 'test'], 1, /folder/],
    [['measure', SAMPLE, '1,1:99,1'], 1, /off the map/],
    [['odds', SAMPLE, '--runs', '10000001'], 2, /limit.* 10,000,000/],
    [['odds', SAMPLE, '--runs', 'many'], 2, /whole number/],
    [['measure', SAMPLE, '1,1'], 2, /x,y:x,y/],
    [['run'], 2, /missing required argument/],
    [['chek', SAMPLE], 2, /Did you mean check/],
  ])('for %j', (args, status, message) => {
    const failure = hotfoot(...args);
    expect(failure).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(failure.stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  });
});

test('a file is replaced only when that is asked for', () => {
  const file = scratchFile('mine.yaml', 'my work');
  expect(() => saveFile(file, 'new')).toThrow(/exists already/);
  expect(readFileSync(file, 'utf8')).toBe('my work');
  saveFile(file, 'new', true);
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test.runIf(existsSync('/dev/full'))('a full disk is named as the cause', () => {
  const { status, stderr } = spawnSync(process.execPath, [`${builtFolder()}/node/cli.js`, 'list'], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot write the output (no space')]);
});
