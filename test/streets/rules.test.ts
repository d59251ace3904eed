import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/encounter/run.ts';
import { checkScenario } from '../../src/scenario/check.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawn, onTable } from '../support/drawn.ts';
import { scriptedDice } from '../support/scripted-dice.ts';

const along = (from, to, y = 0) =>
  Array.from({ length: Math.abs(to - from) }, (_, i) => [from + Math.sign(to - from) * (i + 1), y]);
const stretch = (table) => table.encounter.state.world.streets.scents[0];

describe('scent', () => {
  /** The quarry lays its trail along a row, out of the sight of a hound at its start. */
  function hunt(row, lay, script, rules = {}) {
    const figures = {
      f: { move: 24, load: { points: 1, kind: 'food' } },
      k: { track: 4, blind: true, blindsense: 1 },
    };
    const table = onTable(row, { figures, rules }, scriptedDice(script, 'rest'));
    lay(table);
    if (table.figure('f').mayMove) table.order('f', 'end');
    return table;
  }
  const straight = (table) => table.walk('f', ...along(1, 12));
  const ROW = 'kf..............';
  const states = (table) => table.events('scent').map(({ state }) => state);

  test('a success shows as much of the trail as the steady rate covers, and is news', () => {
    const table = hunt(ROW, straight, { track: [4] });
    expect(stretch(table)).toMatchObject({ path: [1, 2, 3, 4, 5, 6, 7], beyond: 'on' });
    expect(table.figure('k').news.newsRound).toBe(1);
    expect(table.encounter.view('foes').scent).toEqual([[1, 2, 3, 4, 5, 6, 7]]);
    expect(table.encounter.view('referee').scent[0]).toHaveLength(12);
  });

  test('a failure shows nothing, and there is no second check in the round', () => {
    const table = hunt(ROW, straight, { track: [5] });
    table.walk('k', ...along(0, 4));
    expect(stretch(table)).toBeUndefined();
    expect(table.encounter.view('foes').scent).toEqual([]);
    expect(table.events('check', 'foes')).toEqual([]);
  });

  test('a trail fades', () => {
    const table = hunt(ROW, straight, { track: [6, 6, 6] }, { scentRounds: 2 });
    for (const name of 'kfkfk') table.order(name, 'end');
    expect(table.encounter.view('referee').scent).toEqual([[12]]);
  });

  test.each([
    [';', 'water'],
    ['&', 'crowd'],
  ])('%s holds no trail', (mark, state) => {
    const table = hunt(`kf..${mark}${mark}..........`, straight, { track: [1] });
    expect(stretch(table)).toMatchObject({ path: [1, 2, 3], beyond: 'ends' });
    table.walk('k', ...along(0, 2));
    expect(states(table)).toEqual(['found', state]);
  });

  test('it leads right to a hiding spot', () => {
    const lay = (table) => {
      table.walk('f', ...along(1, 5));
      table.order('f', 'hide');
    };
    const table = hunt('kf...h..', lay, { track: [1], hide: [1] });
    table.walk('k', ...along(0, 4));
    expect(table.events('found', 'party')).toMatchObject([{ by: 'scent', target: 'f' }]);
    expect(table.encounter.outcome().result).toBe('all-caught');
  });

  test.each([
    ['doubled', (table) => table.walk('f', ...along(1, 5), ...along(5, 2), ...along(2, 12))],
    [
      'baited',
      (table) => {
        table.walk('f', ...along(1, 5));
        table.order('f', 'drop');
        table.walk('f', ...along(5, 12));
      },
    ],
  ])(
    'a trail that is %s stops a tracker, who loses a round and needs two successes running to go on',
    (trick, lay) => {
      const table = hunt(ROW, lay, { track: [1, 1, 6, 1, 1] });
      table.walk('k', ...along(0, 4));
      expect(states(table)).toEqual(['found', trick]);
      for (const name of 'kfkf') table.order(name, 'end');
      expect(stretch(table)).toMatchObject({ round: 1, beyond: 'foiled' });
      for (const name of 'kf') table.order(name, 'end');
      expect(stretch(table).round).toBe(4);
      expect(stretch(table).path.at(-1)).toBe(trick === 'doubled' ? 2 : 11);
    },
  );
});

describe('crowds', () => {
  test.each([
    ['k...&&&&', 5, true],
    ['k...&&&&', 6, false],
    ['k.&&....', 7, true],
    ['k.&&&...', 7, false],
  ])('in %s, one at %i is seen: %s', (rows, x, seen) => {
    const scenario = drawn('k......f', { map: { rows: rows.replace('k', '.') } });
    scenario.groups[0].figures[0].at = [x, 0];
    const { figure } = onTable(scenario);
    expect([figure('k').sees(figure('f')), figure('f').sees(figure('k'))]).toEqual([seen, seen]);
  });

  const SQUARE = 'k..&&&f&&&&&&&&&&&';
  test('a walk costs double and goes unheard, and one who is not watched may hide', () => {
    const table = onTable(SQUARE, { figures: { k: { listen: 6 } } });
    table.walk('f', ...along(6, 12));
    expect(table.at('f')).toEqual([9, 0]);
    table.order('f', 'hide');
    expect(table.figure('f').concealment.hidden).toBe(true);
    expect(table.events('sensed')).toEqual([]);
  });

  test('a run leaves a stir, which shows for a round', () => {
    const table = onTable(SQUARE, { figures: { k: { deaf: true } } }, scriptedDice({ move: [4, 4] }, 'rest'));
    table.order('f', { type: 'gait', gait: 'rolled' });
    table.walk('f', ...along(6, 12));
    table.order('f', 'end');
    expect(table.events('sensed', 'foes')).toMatchObject([{ sign: 'stir', place: [10, 0] }]);
    table.order('k', 'end');
    expect(table.encounter.state.world.streets.stirs).toEqual([]);
  });
});

describe('bystanders', () => {
  const withShopper = (scenario, at, more = {}) => ({
    ...scenario,
    groups: [
      { name: 'Folk', side: 'neutral', figures: [{ name: 'Shopper', at, ...more }] },
      ...scenario.groups,
    ],
  });

  test('either side passes one as it does an ally, and nobody stops on it', () => {
    const table = onTable(withShopper(drawn('k..f.......>'), [5, 0]));
    expect(table.refusal('f', { type: 'walk', path: [4, 5] })).toMatch(/ends a move on/);
    table.walk('f', ...along(3, 10));
    expect(table.at('f')).toEqual([6, 0]);
    expect(table.events('contact')).toEqual([]);
  });

  const LANE = `k....f....
                #######.##
                #######...`;
  function ask(script, more = {}, foes = {}) {
    const scenario = withShopper(drawn(LANE, { foes, map: { sightFeet: 20 } }), [4, 0], more);
    const table = onTable(scenario, {}, scriptedDice({ listen: [6], ...script }, 'rest'));
    table.walk('f', [6, 0], [7, 0], [7, 1], [7, 2], [8, 2]);
    table.order('f', 'end');
    table.walk('k', ...along(0, 3));
    return table;
  }

  test('one who saw the quarry points to where, on 3 in 6, and is asked once', () => {
    const told = ask({ point: [3] });
    expect(told.events('asked', 'foes')).toMatchObject([{ target: 'Shopper', to: [7, 0] }]);
    expect(told.encounter.view('foes').ghosts).toMatchObject([{ at: [7, 0] }]);
    const shrugged = ask({ point: [4] });
    shrugged.walk('k', [2, 0], [3, 0]);
    expect(shrugged.events('asked', 'foes')).toMatchObject([{ to: null }]);
  });

  test('one who saw nothing cannot tell, and a beast cannot ask', () => {
    expect(ask({ point: [] }, { blind: true }).events('asked')).toMatchObject([{ to: null }]);
    expect(ask({ point: [] }, {}, { beast: true }).events('asked')).toEqual([]);
  });

  test('a side is shown only those that it sees', () => {
    const { encounter } = onTable(withShopper(drawn('k...#..f'), [6, 0]));
    const shown = (side) => encounter.view(side).figures.some(({ name }) => name === 'Shopper');
    expect(['referee', 'party', 'foes'].map(shown)).toEqual([true, true, false]);
  });

  test('one at a meeting changes no opening or result', () => {
    const scene = drawn('A.........k\n...........', {
      party: { plan: 'advance', route: [[9, 0]] },
      foes: { plan: 'guard' },
    });
    const gist = ({ opening, firstContact }) => [opening, firstContact];
    for (const seed of '12345678') {
      const beside = playOut(setUp(withShopper(scene, [10, 1], { disposition: 'distracted' })), seed);
      expect(gist(beside)).toEqual(gist(playOut(setUp(scene), seed)));
    }
  });

  test('orders to move are warned of', () => {
    const scenario = withShopper(drawn('k..f...>'), [5, 0]);
    expect(checkScenario(scenario)).toEqual([]);
    scenario.groups[0].plan = 'flee';
    expect(checkScenario(scenario)).toMatchObject([{ path: ['groups', 0, 'plan'] }]);
  });
});
