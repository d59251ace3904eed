import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { hotfootJson, scratchFile } from '../support/cli.ts';

const [, manual] = readFileSync('docs/scenario-file.md', 'utf8').split(/```(?:yaml)?\n/);
const { scenario, warnings } = library.readScenario(manual);

test("the library and the command line agree on the manual's scenario", () => {
  const file = scratchFile('larder.yaml', library.writeScenario(scenario));
  expect(warnings).toEqual([]);
  expect(library.run(scenario, { seed: 7 })).toEqual(hotfootJson('run', file, '--seed', '7'));
  expect(hotfootJson('odds', file, '--seed', '7', '--runs', '50')).toMatchObject(
    library.odds(scenario, { seed: 7, runs: 50 }),
  );
  expect(library.check(scenario)).toEqual(hotfootJson('check', file));
  expect(
    library.measure(scenario, [
      [
        [1, 1],
        [9, 3],
      ],
    ]),
  ).toEqual(hotfootJson('measure', file, '1,1:9,3'));
});

test('an imported map is staged and told', () => {
  const map = library.importMap(library.generateMap({ seed: '3' }).map.rows).scenario;
  expect(library.tell(map, { seed: 1 }).at(-1).round).toBe(library.run(map, { seed: 1 }).rounds);
});

test('a scenario that a program made is checked like a file', () => {
  const buried = structuredClone(scenario);
  buried.groups[0].figures[0].at = [0, 0];
  expect(() => library.run(buried, { seed: 1 })).toThrow(/"Thief".*in rock/);
  expect(() => library.odds(scenario, { seed: 1, runs: 1e8 })).toThrow(library.InputError);
});
