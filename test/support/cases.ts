import { existsSync, readFileSync } from 'node:fs';
import { playOut } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

/** A file of test/cases, or else a bundled scenario. */
export function scene(name) {
  const own = `test/cases/${name}.yaml`;
  return readScenario(readFileSync(existsSync(own) ? own : `maps/${name}.yaml`, 'utf8')).scenario;
}

export function outcomesOf(scenario, runs = 100) {
  const setup = setUp(scenario);
  return Array.from({ length: runs }, (_, i) => playOut(setup, `1/${i}`));
}

export const shareOf = (outcomes, happens) => outcomes.filter(happens).length / outcomes.length;
export const allOf = (outcomes, key) => [...new Set(outcomes.map((outcome) => outcome[key]))];

/** Four standard errors, which thousands of honest checks would not exceed. */
export const sampling = (chance, runs) => 4 * Math.sqrt((chance * (1 - chance)) / runs);
