import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { aimsOf, aimsToShow, chiefAim } from '../../src/lab/aims.ts';
import { playStretch } from '../../src/lab/batch.ts';
import { listStretch } from '../../src/lab/csv.ts';
import { findingsOf } from '../../src/lab/findings.ts';
import { getawayOf } from '../../src/lab/getaway.ts';
import { oddsOf } from '../../src/lab/odds.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn } from '../support/drawn.ts';
import { randomScenario } from '../support/random-scenario.ts';

test('the CSV, the screen and the JSON agree on a fight in which either side may run', {
  timeout: 60_000,
}, () => {
  const { scenario } = readScenario(readFileSync('maps/kobold-warren.yaml', 'utf8'));
  const [setup, stretch] = [setUp(scenario), { seed: 'S', from: 0, to: 60 }];
  const tally = playStretch(setup, stretch);
  const rows = csvParse(listStretch(setup, stretch).slice(1));
  const total = (column) => rows.reduce((sum, row) => sum + Number(row[column]), 0);
  const { fight, meanLost, meanCaught } = oddsOf(tally, scenario, 'S');
  expect(Math.min(total('party fled'), total('foes fled'))).toBeGreaterThan(0);
  expect(rows.filter(({ fled }) => fled === 'party')).toHaveLength(fight['party-flees'].count);
  expect(total('foes fled')).toBe(fight['foes-flee'].count);
  expect(meanLost).toEqual({ party: total('party lost') / 60, foes: total('foes lost') / 60 });
  expect(meanCaught).toBe(total('caught') / 60);
  expect(rows.filter((row) => row['first caught'].startsWith('Kobold'))).toEqual([]);

  const { cost } = findingsOf(tally, scenario, setup, 'S');
  expect(cost.slice(0, 2).map(({ key }) => key)).toEqual(['party-loss', 'party-down']);
  expect(cost[2].count).toBe(
    rows.filter((row) => row[`fate of ${cost[2].label.split(' ')[0]}`] === 'down').length,
  );
  const clean = rows.filter((row) => row['party fled'] === '1' && row['party lost'] === '0');
  expect(getawayOf(tally, 'party').count).toBe(clean.length);
});

test('where the foes are the quarry, the getaway and the chief aim are theirs', () => {
  const scenario = drawn('A.......k.>', { party: { plan: 'pursue' }, foes: { plan: 'flee' } });
  const tally = playStretch(setUp(scenario), { seed: 'S', from: 0, to: 3 });
  expect(getawayOf(tally, 'foes')).toMatchObject({ count: 3, chases: 3 });
  expect(chiefAim(scenario)).toBe('foes-escaped');
  expect(aimsToShow(scenario)).toEqual(['foes-escaped', 'foes-down', 'unfinished']);
});

test('no result that is folded away ever happens', { timeout: 60_000 }, () => {
  for (let seed = 1; seed <= 100; seed++) {
    const scenario = randomScenario(seed);
    const { aims } = playStretch(setUp(scenario), { seed: 'S', from: 0, to: 3 });
    const shown = [...aimsToShow(scenario), 'party-escapes'];
    expect(
      aimsOf(scenario).filter((aim) => aims[aim] && !shown.includes(aim)),
      `seed ${seed}`,
    ).toEqual([]);
  }
});
