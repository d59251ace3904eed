import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { generateMap } from '../../src/maps/generate.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { hotfoot, hotfootJson, scratchFile } from '../support/cli.ts';
import { HOUSE } from './exports.ts';
import { cellar, TOKENS } from './scenes.ts';

const SLOW = 120_000;

it('imports a map to a file, and reports what came in', { timeout: SLOW }, () => {
  const [map, file] = [scratchFile('house.dd2vtt', JSON.stringify(HOUSE)), scratchFile('house.yaml')];
  const report = hotfootJson('import', map, '-o', file, '--open-portals', 'doors', '--no-picture', '--stage');
  expect(report).toMatchObject({
    format: 'uvtt',
    name: 'house',
    file,
    floor: 24,
    doors: 2,
    windows: 0,
    picture: false,
  });
  const { scenario } = readScenario(readFileSync(file, 'utf8'));
  expect([scenario.map.picture, scenario.groups?.length]).toEqual([undefined, 2]);
});

it('writes nothing for a damaged map', { timeout: SLOW }, () => {
  const [map, file] = [scratchFile('bad.json', '{"rects": 3}'), scratchFile('bad.yaml')];
  expect(hotfoot('import', map, '-o', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad.json: .*at rects/),
  });
  expect(existsSync(file)).toBe(false);
});

it('replaces a file only when forced to', { timeout: SLOW }, () => {
  const file = scratchFile('mine.yaml', 'my work');
  expect(hotfoot('generate', '-o', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(file, 'utf8')).toBe('my work');
  expect(hotfoot('generate', '-o', file, '--force').status).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^hotfoot: 1/);
});

it('prints a generated map as a scenario and nothing else', { timeout: SLOW }, () => {
  const { stdout } = hotfoot('generate', '--kind', 'Caves', '--width', '20', '--seed', '7');
  expect(readScenario(stdout).scenario).toEqual(generateMap({ kind: 'caves', width: 20, seed: '7' }));
});

it('a Foundry scene with only the party on it gets a chase', () => {
  const file = scratchFile('scene.json', JSON.stringify(cellar({ tokens: [TOKENS[0]] })));
  const { stdout, stderr } = hotfoot('run', file, '--json');
  expect(stderr).toContain('lacks a party or foes, so a chase was staged');
  expect(JSON.parse(stdout).figures.map(({ side }) => side)).toContain('foes');
});
