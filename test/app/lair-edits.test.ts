import { describe, expect, test } from 'vitest';
import { changeDevice, removeDevice } from '../../src/app/build/edits/devices.ts';
import * as figures from '../../src/app/build/edits/figures.ts';
import { filledRows, paint, resize } from '../../src/app/build/edits/ground.ts';
import { withoutLostLinks } from '../../src/app/build/edits/lair-cells.ts';
import { linkTo, withPortcullisFor } from '../../src/app/build/edits/links.ts';
import { clearCells, cutHole, removeDoors } from '../../src/app/build/edits/openings.ts';
import { eraseOrders } from '../../src/app/build/edits/orders.ts';
import { splitMap } from '../../src/app/build/edits/whole-map.ts';
import { answer } from '../../src/app/build/questions.ts';
import { reading } from '../../src/app/build/tools/ruler.ts';
import { flanksOf } from '../../src/board/cover.ts';
import { measure } from '../../src/board/ruler.ts';
import { contentsOf, reportOn } from '../../src/maps/report.ts';
import { checkScenario } from '../../src/scenario/check.ts';
import { leavesAt } from '../../src/scenario/lair.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { summarise } from '../../src/scenario/summary.ts';

const { scenario: LAIR } = readScenario(`hotfoot: 1
map:
  rows: |
    ############
    #....#.....#
    >....^.....#
    #....#.....#
    ############
  traps: [{name: Plate, at: [[6, 2], [7, 2]], area: [4, 2], door: {at: [5, 2]}}]
  levers: [{name: Winch, at: [10, 1], door: {at: [5, 2], state: open}}]
groups:
  - {name: Party, side: party, plan: advance, route: [[9, 2]], figures: [{name: Ann, at: [1, 2]}]}
  - name: Kobolds
    side: foes
    plan: guard
    figures: [{name: Runner, at: [7, 1]}, {name: Imp, at: [8, 3], count: 3}]
    orders:
      - {when: alarm, who: Runner, do: {fetch: Court}}
      - {when: {enters: [6, 2]}, who: Imp 3, do: {pull: Winch}}
      - {when: contact, who: Imp, do: {fallBack: [[9, 1], [10, 2]]}}
  - name: Court
    side: foes
    plan: guard
    figures: [{name: Chief, at: [10, 3]}]
    orders: [{when: alarm, do: {fetch: Imp}}]
`);
const IMPS = ['Imp 1', 'Imp 2', 'Imp 3'];
const boardOf = (scenario) => setUp(scenario).board;
const places = new Map(
  setUp(LAIR).groups.flatMap(({ members }) =>
    members.map(({ name, start }) => [name, boardOf(LAIR).pointOf(start)]),
  ),
);

/** Every order in words, once the scenario is known to run. */
function ordersIn(scenario) {
  expect(checkScenario(scenario).filter(({ severity }) => severity === 'error')).toEqual([]);
  return setUp(scenario).groups.flatMap(({ standing }) =>
    standing.map(({ words }) => words.split(/, (?!\d)/)[1]),
  );
}

describe('orders follow those whom they name', () => {
  test('through a change of name', () => {
    let edited = figures.changeFigures(LAIR, IMPS, places, { name: 'Rat' });
    edited = figures.changeGroup(edited, 2, { name: 'Throne' });
    edited = changeDevice(edited, { kind: 'lever', index: 0 }, { name: 'Crank' });
    expect(ordersIn(edited)).toEqual([
      'Runner fetches Throne',
      'Rat 3 pulls Crank',
      'each Rat falls back to [9, 1] or [10, 2]',
      'Chief fetches Rat',
    ]);
  });

  test('through a lower count, and a count that is broken up', () => {
    expect(ordersIn(figures.changeFigures(LAIR, IMPS, places, { count: 2 })).join()).not.toContain('pulls');
    expect(ordersIn(figures.removeFigures(LAIR, ['Imp 1'], places)).slice(1)).toEqual([
      'Imp 3 pulls Winch',
      'each Imp falls back to [9, 1] or [10, 2]',
      'Chief fetches Imp',
    ]);
  });

  test.each([2, 3])('into group %i', (group) => {
    const { groups } = figures.regroup(LAIR, ['Imp 3'], places, group);
    expect(groups[1].orders.map(({ who }) => who)).toEqual(['Runner', 'Imp']);
    expect(groups[group].orders.slice(-2).map(({ who }) => who)).toEqual(['Imp 3', 'Imp']);
    expect(ordersIn({ ...LAIR, groups }).join()).toMatch(/fetch(es)? Imp/);
  });

  test('and go with them', () => {
    const edited = removeDevice(figures.removeFigures(LAIR, ['Chief'], places), { kind: 'lever', index: 0 });
    expect(ordersIn(edited)).toEqual(['each Imp falls back to [9, 1] or [10, 2]']);
    expect(ordersIn(figures.changeGroup(LAIR, 2, { side: 'party' })).join()).not.toContain('fetches');
    expect(
      ordersIn(
        eraseOrders(LAIR, [
          [6, 2],
          [9, 1],
        ]),
      ),
    ).toEqual(['Runner fetches Court', 'each Imp falls back to [10, 2]', 'Chief fetches Imp']);
  });
});

describe('the lair keeps its place', () => {
  test('when the map grows, and loses only what is cropped', () => {
    const grown = resize(LAIR, { left: 2, top: 1, right: 0, bottom: 0 });
    expect(grown.map.traps).toEqual([
      {
        name: 'Plate',
        at: [
          [8, 3],
          [9, 3],
        ],
        area: [6, 3],
        door: { at: [7, 3] },
      },
    ]);
    expect(grown.groups[1].orders[1].when).toEqual({ enters: [8, 3] });
    expect(resize(grown, { left: -2, top: -1, right: 0, bottom: 0 })).toEqual(LAIR);
    const cropped = resize(LAIR, { left: 0, top: 0, right: -2, bottom: 0 });
    expect(cropped.map.levers).toBeUndefined();
    expect(cropped.groups[1].orders.map((order) => order.do)).toEqual([
      { fetch: 'Court' },
      { fallBack: [9, 1] },
    ]);
  });

  test('when its cells are split', () => {
    const { lair, board } = setUp({ hotfoot: 1, map: splitMap({ ...LAIR.map, cellFeet: 10 }) });
    expect(lair.traps[0].cells).toHaveLength(8);
    expect(board.pointOf(lair.levers[0].cell)).toEqual([20, 2]);
    expect([...lair.traps, ...lair.levers].map(({ effects }) => effects.door.leaves)).toEqual([[0], [0]]);
  });

  test('and lets go of a door that is taken away', () => {
    const edited = withoutLostLinks(LAIR, boardOf(LAIR), paint(LAIR, [[5, 2]], '.'));
    expect(edited.map.levers).toEqual([{ name: 'Winch', at: [10, 1] }]);
    expect(ordersIn(edited)).toHaveLength(4);
  });
});

const WALLS = {
  'one cell of rock': { rows: '...#....\n'.repeat(3) },
  'thick rock': { rows: '...##...\n'.repeat(3) },
  'a wall on the grid': { rows: filledRows(8, 3, '.'), walls: [[3, 0, 3, 3]] },
  'a slanting wall': { rows: filledRows(8, 3, '.'), walls: [[2.7, 0, 3.1, 1.3, 3.4, 3]] },
  'a wall with two faces': {
    rows: '...#....\n'.repeat(3),
    walls: [
      [3.1, 0, 3.1, 3],
      [3.9, 0, 3.9, 3],
    ],
  },
};

describe.each(Object.entries(WALLS))('in %s', (_, map) => {
  const walled = { hotfoot: 1, map };
  const cut = (kind) => cutHole(walled, boardOf(walled), [3.15, 1.5], { kind });
  const across = (scenario) => {
    const board = boardOf(scenario);
    return measure(board, board.cellAt([1, 1]), board.cellAt([6, 1]), 'alternating');
  };

  test('a slit passes sight but no step, and closes when it is taken away', () => {
    const slit = cut('slit');
    expect(across(slit)).toEqual({ line: true, cost: null });
    const board = boardOf(slit);
    expect(flanksOf(board, board.doors[0])).toHaveLength(2);
    expect(across(slit.map.doors ? removeDoors(slit, [0]) : clearCells(slit, [[3, 1]]))).toEqual({
      line: false,
      cost: null,
    });
  });

  test('a crawlway passes only the small, by the ruler and by reach', () => {
    const reaches = (size) => {
      const groups = [{ name: 'Rats', side: 'foes', figures: [{ name: 'Rat', at: [1, 1], size }] }];
      const setup = setUp({ ...cut('crawlway'), groups });
      expect(reading({ board: setup.board, setup }, [1, 1], [6, 1]).text).toContain(
        'no way, or 5 points for the small',
      );
      return answer('Reach', setup, setup.board.cellAt([1, 1])).bands[0].cells.includes(
        setup.board.cellAt([6, 1]),
      );
    };
    expect([reaches('small'), reaches('medium')]).toEqual([true, false]);
  });
});

test('no slit is cut in an outer wall', () => {
  expect(cutHole(LAIR, boardOf(LAIR), [3.5, 0.5], { kind: 'slit' })).toBeUndefined();
});

test('a falling portcullis raises one that is near, or hangs one across the way in', () => {
  const gate = (scenario) =>
    withPortcullisFor(scenario, boardOf(scenario), [7, 2], boardOf(scenario).cellAt([1, 2]));
  expect(gate(paint(LAIR, [[5, 2]], '='))).toEqual({ scenario: LAIR, link: { at: [5, 2], state: 'shut' } });
  const { scenario, link } = gate(paint(LAIR, [[5, 2]], '.'));
  expect(scenario.map.doors).toEqual([{ line: [5, 2, 5, 3], kind: 'portcullis', state: 'open' }]);
  expect(leavesAt(boardOf(scenario), link.at)).toHaveLength(1);
});

test('a lever can be tied to either of two doors on one cell', () => {
  const doors = [{ line: [1, 1, 1, 2] }, { line: [1, 1, 2, 1], kind: 'portcullis' }];
  const board = boardOf({ hotfoot: 1, map: { rows: filledRows(3, 3, '.'), doors } });
  expect(board.doors.map((door) => leavesAt(board, linkTo(board, door).at))).toEqual(
    board.doors.map((door) => [door]),
  );
});

test('reports count each part of a lair by its own name', () => {
  expect(summarise(LAIR)).toMatchObject({ traps: 1, levers: 1, orders: 4 });
  const scenario = { hotfoot: 1, map: { rows: '.+.|.|.o.%._.:.\n' } };
  expect(
    contentsOf(reportOn({ scenario, guessed: [], warnings: [] }))
      .slice(2)
      .join(', '),
  ).toBe('1 door, 1 window, 2 slits, 1 crawlway, 1 curtain, 1 low wall');
});

test('reach passes a curtain, which sight does not', () => {
  const groups = [{ name: 'Rats', side: 'foes', figures: [{ name: 'Rat', at: [0, 0] }] }];
  const setup = setUp({ hotfoot: 1, map: { rows: '..%..\n' }, groups });
  expect(['Reach', 'Sight'].map((asked) => answer(asked, setup, 0).bands[0].cells.includes(4))).toEqual([
    true,
    false,
  ]);
});
