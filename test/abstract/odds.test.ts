import { describe, expect, test } from 'vitest';
import { Chase } from '../../src/abstract/chase.ts';
import { chanceByWay, chanceToHide, whyNoHiding } from '../../src/abstract/choices.ts';
import { keptOdds } from '../../src/abstract/odds.ts';
import { oddsOf } from '../../src/abstract/part.ts';
import { abstractOdds } from '../../src/abstract/report.ts';
import { runner } from '../../src/abstract/runners.ts';
import { bestTwo, ENDINGS, ESCAPES } from '../../src/abstract/table.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { seededDice } from '../../src/dice/dice.ts';
import cases from './exact-odds.json';
import { act, table } from './scripted-chase.ts';

const RUNS = 4000;

/** Plays many chases from one stream of dice. `between` gives the steps to take before each roll. */
function sample(terms, opening = [], between = (_part) => []) {
  const stream = seededDice('sample').stream('all', 'all');
  const first = new Chase(terms, { stream: () => stream }).takeAll(opening);
  const shares = Object.fromEntries(ENDINGS.map((ending) => [ending, 0]));
  let rolls = 0;
  for (let run = 0; run < RUNS; run++) {
    let chase = first;
    while (!chase.parts[0].ending) {
      chase = chase.takeAll(between(chase.parts[0]));
      if (!chase.parts[0].ending) chase = chase.take(act('roll'));
    }
    shares[chase.parts[0].ending] += 1 / RUNS;
    rolls += chase.parts[0].rolls.length - first.parts[0].rolls.length;
  }
  return { first, shares, meanRolls: rolls / RUNS };
}

function expectNear(share, chance) {
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / RUNS) + 1e-9);
}

function expectAgreement(terms, opening = []) {
  const { first, shares, meanRolls } = sample(terms, opening);
  const odds = oddsOf(terms, first.parts[0]);
  for (const ending of ENDINGS) expectNear(shares[ending], odds.outcomes[ending]);
  expect(meanRolls / odds.meanRolls).toBeCloseTo(1, 1);
}

describe.each(cases)('$quarry from $pursuers, $setting, $distance ahead, haven $haven', (known) => {
  const stated = { ...known, quarry: known.quarry.join(',') };

  test('matches the known odds to six decimals', () => {
    const odds = abstractOdds(stated);
    expect(odds.modifier).toBe(known.modifier);
    expect(odds.escape).toBeCloseTo(known.escape, 7);
    expect(odds.meanRolls).toBeCloseTo(known.meanRolls, 7);
    for (const ending of ENDINGS) expect(odds.outcomes[ending]).toBeCloseTo(known.outcomes[ending] ?? 0, 7);
  });

  test('agrees with sampled play', () => expectAgreement(chaseTerms(stated)));
});

test('the odds of the best two dice are those of counting every throw', () => {
  const counts = new Map();
  for (let n = 0; n < 6 ** 4; n++) {
    const key = String(bestTwo([0, 1, 2, 3].map((i) => (Math.floor(n / 6 ** i) % 6) + 1)));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(keptOdds(4)).toHaveLength(counts.size);
  for (const { kept, chance } of keptOdds(4))
    expect(chance * 6 ** 4).toBeCloseTo(counts.get(String(kept)), 9);
});

test('the longest head start and the farthest haven still add up to one', () => {
  const { outcomes } = abstractOdds({ quarry: '4', pursuers: '12', distance: 6000, haven: 100_000 });
  expect(Object.values(outcomes).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
});

test('an escape that cannot fail is exactly certain', () => {
  expect(abstractOdds({ quarry: '9x4', pursuers: '6x12', distance: 600, haven: 50 }).escape).toBe(1);
});

describe('the odds after a choice agree with sampled play', () => {
  const scenery = table('A cart.', 'obstacle: Tip it.');
  const obstacle = [act('offer', { offer: 'obstacle' }), act('obstacle')];
  const volley = act('hit-and-run');

  test.each([
    ['an obstacle', { distance: 120 }, obstacle],
    ['two volleys', { distance: 120 }, [volley, volley]],
    ['an obstacle, two volleys and a haven', { distance: 60, haven: 14 }, [...obstacle, volley, volley]],
    ['a volley outdoors', { setting: 'outdoors', haven: 95 }, [volley]],
  ])('%s', (_name, stated, steps) => {
    expectAgreement(chaseTerms({ quarry: '12', pursuers: '12', scenery, ...stated }), steps);
  });

  test.each([0, 1])('way %i of a fork, using what it offers', (way) => {
    const fork = table('A fork.', 'way: Left', 'hide: Straw.', 'way: Right', 'obstacle: A cart.');
    const terms = chaseTerms({ quarry: [runner('Thief', 10, { hide: 5 })], pursuers: '12', scenery: fork });
    const { first, shares } = sample(terms, [act('roll', { dice: [4, 4] }), act('way', { way })], (part) => {
      if (part.rolls.length !== 2) return [];
      return part.place.obstacle ? [act('obstacle')] : whyNoHiding(part) ? [] : [act('hide')];
    });
    const [part] = first.parts;
    const exact = chanceByWay(terms, part, part.place.ways[way]);
    expect(exact).toBeGreaterThan(oddsOf(terms, part).escape + 0.03);
    expectNear(
      ESCAPES.reduce((sum, ending) => sum + shares[ending], 0),
      exact,
    );
  });
});

test('the chance to hide is that of the worst hiders all succeeding', () => {
  const party = [5, 2, 3, 4].map((hide) => runner(`Hider ${hide}`, 12, { hide }));
  expect(chanceToHide(party)).toBeCloseTo((2 * 3 * 4) / 216, 12);
});
