import { describe, expect, test } from 'vitest';
import { abstractOdds } from '../../src/abstract/report.ts';
import { resume } from '../../src/abstract/saved.ts';
import { SETTINGS } from '../../src/abstract/table.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { differenceInWords } from '../../src/abstract/words.ts';
import { FIRST_FORM, plainRow, readForm } from '../../src/app/abstract/form.ts';
import { formWith, sidesAtTheExit } from '../../src/app/abstract/from-map.ts';
import { lastStand } from '../../src/app/abstract/last-stand.ts';
import { Replay } from '../../src/encounter/replay.ts';
import { playOut, recordRun } from '../../src/encounter/run.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

const corridor = (party, foes, ...others) =>
  setUp({
    hotfoot: 1,
    map: { cellFeet: 10, rows: `${'.'.repeat(20)}>\n#\n.` },
    groups: [
      { name: 'Party', side: 'party', figures: party },
      { name: 'Orcs', side: 'foes', figures: foes },
      ...others,
    ],
  });
const thief = { name: 'Thief', at: [15, 0], move: 12, gait: 'steady', hp: 9 };
const orc = { name: 'Orc', at: [0, 0], move: 3, gait: 'steady' };

test('a scenario fills the form with its figures and the gap', () => {
  const setup = corridor([{ ...thief, load: 3, hide: 4 }], [{ ...orc, count: 3 }]);
  const { terms, fighters } = readForm(formWith(FIRST_FORM, setup));
  expect(terms.quarry).toMatchObject([{ name: 'Thief', rate: 9, gear: 3, hide: 4 }]);
  expect(terms.pursuers.map(({ name }) => name)).toEqual(['Orc 1', 'Orc 2', 'Orc 3']);
  expect([terms.distance, fighters.quarry[0].hp]).toEqual([130, 9]);
  expect(formWith({ ...FIRST_FORM, setting: 'outdoors' }, setup).distance).toBe('43');
});

test('a run that leaves by an exit carries on with those who were in it, and the gap', () => {
  const sleeper = {
    name: 'Guards',
    side: 'foes',
    plan: 'guard',
    figures: [{ name: 'Sleeper', at: [0, 2], disposition: 'asleep' }],
  };
  const setup = corridor([{ ...thief, at: [5, 0] }], [orc], sleeper);
  const replay = new Replay(setup, '1');
  const sides = sidesAtTheExit(setup, replay.outcome, replay.viewAt(replay.moments.length - 1, 'referee'));
  const { terms } = readForm(formWith(FIRST_FORM, setup, sides));
  expect([...terms.quarry, ...terms.pursuers].map(({ name }) => name)).toEqual(['Thief', 'Orc']);
  expect(terms.distance).toBe(170);
});

test('a run in which nobody gets out has nothing to carry on', () => {
  const setup = corridor([{ ...thief, at: [2, 0], move: 0 }], [orc]);
  expect(sidesAtTheExit(setup, playOut(setup, '1'))).toBe(null);
});

test('the table lets four runners always escape twelve kobolds, and a line says why', () => {
  const terms = chaseTerms({ quarry: '9x4', pursuers: '6x12' });
  expect(abstractOdds(terms).escape).toBe(1);
  expect(differenceInWords(terms, 0, 1, 0.4)).toContain('numbers against them (+3)');
  expect(differenceInWords(terms, 0, 1, 0.97)).toContain('nearly agree');
});

describe('a caught chase on a map', () => {
  function stand(dice, stated = {}) {
    const tough = { ...plainRow('9', '2'), name: 'Guard', details: { hp: '50' } };
    const reading = readForm({
      ...FIRST_FORM,
      quarry: [tough],
      pursuers: [{ ...tough, name: 'Orc' }],
      ...stated,
    });
    const chase = { seed: '1', terms: reading.terms, steps: [{ part: '1', type: 'roll', dice }] };
    const [part] = resume(chase).parts;
    return lastStand({ chase, fighters: reading.fighters, fleeing: 'party' }, part, part.ending);
  }

  test.each([
    [[1, 1], { freeRound: 'foes' }, 'Orc'],
    [[1, 2], { freeRound: 'foes' }, 'Orc'],
    [[1, 3], { firstInitiative: 'foes' }, 'Orc'],
    [[1, 4], { firstInitiative: 'party' }, 'Guard'],
  ])('after %j it opens with %j, and the right side acts first', (dice, rules, first) => {
    const scenario = stand(dice);
    expect(scenario.rules).toEqual({ contact: 'fight', ...rules });
    expect(scenario.groups[0].figures[0].hp).toBe(50);
    for (const seed of ['1', '2', '3']) {
      const { events } = recordRun(setUp(scenario), seed);
      expect(events.find(({ type }) => type === 'attack').figure).toContain(first);
    }
  });

  test.each(SETTINGS)('in the %s it is a sound scenario, even for crowds who share a name', (setting) => {
    const crowd = [{ ...plainRow('9.5', '40'), name: 'Orc' }];
    for (const dice of [
      [1, 2],
      [1, 4],
    ]) {
      const scenario = stand(dice, { setting, quarry: crowd, pursuers: crowd });
      expect(readScenario(JSON.stringify(scenario))).toMatchObject({ scenario, warnings: [] });
    }
  });
});
