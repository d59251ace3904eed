import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordRun } from '../../src/encounter/run.ts';
import { narrate } from '../../src/narration/narrate.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

const bundled = readdirSync('maps').filter((name) => name.endsWith('.yaml'));

test.each(bundled)('%s is told in whole sentences and in order, from every point of view', (name) => {
  const setup = setUp(readScenario(readFileSync(`maps/${name}`, 'utf8')).scenario);
  for (const view of ['referee', 'party', 'foes']) {
    for (const seed of ['1', '2', '3']) {
      const { events } = recordRun(setup, seed, view);
      const lines = narrate(events);
      const indices = lines.map(({ event }) => event);
      expect(indices).toEqual(indices.toSorted((a, b) => a - b));
      expect(lines.at(-1).tone).toBe('ending');
      expect(
        lines.filter(({ text }) => !/^[A-Z\d].*[.!]$/.test(text) || /undefined|NaN|[[\]|]| {2}/.test(text)),
      ).toEqual([]);
      if (view !== 'referee') expect(lines.filter(({ tone }) => tone === 'secret')).toEqual([]);
    }
  }
});
