import { describe, expect, test } from 'vitest';
import { abstractOdds } from '../../src/abstract/report.ts';
import { resume } from '../../src/abstract/saved.ts';
import { SETTINGS } from '../../src/abstract/table.ts';
import { chaseTerms } from '../../src/abstract/terms.ts';
import { differenceInWords } from '../../src/abstract/words.ts';
import { FIRST_FORM, plainRow, readForm } from '../../src/app/abstract/form.ts';
import { formWith, sidesToCarryOn } from '../../src/app/abstract/from-map.ts';
import { lastStand } from '../../src/app/abstract/last-stand.ts';
import { recordRun } from '../../src/encounter/run.ts';
import { Game } from '../../src/play/game.ts';
import { goTo } from '../../src/play/moving.ts';
import { tableTerms } from '../../src/play/terms.ts';
import { Recording } from '../../src/record/recording.ts';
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
  const replay = new Recording(setup, '1');
  const sides = sidesToCarryOn(setup, replay.outcome, replay.viewAt(replay.moments.length - 1, 'referee'));
  const { terms } = readForm(formWith(FIRST_FORM, setup, sides));
  expect([...terms.quarry, ...terms.pursuers].map(({ name }) => name)).toEqual(['Thief', 'Orc']);
  expect(terms.distance).toBe(170);
});

test('a run in which nobody gets out has nothing to carry on', () => {
  const setup = corridor([{ ...thief, at: [2, 0], move: 0 }], [orc]);
  const replay = new Recording(setup, '1');
  expect(sidesToCarryOn(setup, replay.outcome, replay.viewAt(replay.moments.length - 1, 'referee'))).toBe(
    null,
  );
});

describe('at the table', () => {
  const guardroom = (disposition) =>
    Game.begin(
      tableTerms(
        {
          hotfoot: 1,
          map: { cellFeet: 10, rows: `${'.'.repeat(8)}>\n#\n.` },
          rules: { firstInitiative: 'party' },
          groups: [
            { name: 'Party', side: 'party', plan: 'flee', figures: [{ ...thief, at: [4, 0] }] },
            {
              name: 'Guards',
              side: 'foes',
              plan: 'guard',
              figures: [
                { ...orc, disposition },
                { name: 'Sleeper', at: [0, 2], disposition: 'asleep', deaf: true },
              ],
            },
          ],
        },
        '1',
      ),
    );
  function carried(game) {
    const { setup, outcome } = game.aftermath();
    const sides = sidesToCarryOn(setup, outcome, game.encounter.view('referee'), true);
    const { terms } = readForm(formWith(FIRST_FORM, setup, sides));
    return [...[...terms.quarry, ...terms.pursuers].map(({ name }) => name), terms.distance];
  }

  test('a guard who gives chase is carried on before it has taken a step', () => {
    const game = guardroom('vigilant');
    expect(carried(game)).toEqual(['Thief', 'Orc', 40]);
    game.play((match) => goTo(match, 0, [8, 0]));
    expect(game.encounter.view('referee').figures.map(({ at }) => at[0])).toEqual([8, 0, 0]);
    expect(carried(game)).toEqual(['Thief', 'Orc', 80]);
  });

  test('survivors keep their numbers, and any added in the form come after them', () => {
    const { terms } = guardroom('vigilant');
    const [party, guards] = terms.scenario.groups;
    const orcs = [0, 1, 2, 3].map((x) => ({ ...orc, name: `Orc ${x + 1}`, at: [x, 0] }));
    const groups = [party, { ...guards, plan: 'pursue', figures: orcs }];
    const game = Game.begin({ ...terms, scenario: { ...terms.scenario, groups } });
    for (const figure of [1, 3]) game.play((match) => match.rule({ type: 'remove', figure }));
    expect(carried(game)).toEqual(['Thief', 'Orc 2', 'Orc 4', 10]);
    const pursuers = [{ ...plainRow('3', '3'), name: 'Orc', names: ['Orc 2', 'Orc 4'] }];
    expect(readForm({ ...FIRST_FORM, pursuers }).terms.pursuers[2].name).toBe('Orc 5');
  });

  test.each(['asleep', 'distracted'])('the GM can call for a chase while the guard is %s', (disposition) => {
    expect(carried(guardroom(disposition))).toEqual(['Thief', 'Orc', 'Sleeper', 40]);
  });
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
