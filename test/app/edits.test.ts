import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as figures from '../../src/app/build/edits/figures.ts';
import {
  blankScenario,
  cellsAlong,
  cellsInBox,
  filledRows,
  paint,
  resize,
} from '../../src/app/build/edits/ground.ts';
import * as orders from '../../src/app/build/edits/orders.ts';
import {
  addDoor,
  addWall,
  doorwayNear,
  eraseWalls,
  snap,
  toggleLight,
} from '../../src/app/build/edits/walls.ts';
import { fitGrid, guessGrid, placePicture } from '../../src/app/build/import/picture-grid.ts';
import { answer } from '../../src/app/build/questions.ts';
import { MONSTERS, TYPICAL_PARTY } from '../../src/app/build/usual-kinds.ts';
import { acceptDraft } from '../../src/app/keeping/drafts.ts';
import { measure } from '../../src/board/ruler.ts';
import { checkScenario } from '../../src/scenario/check.ts';
import { setUp } from '../../src/scenario/setup.ts';

const [KOBOLD] = MONSTERS;
const hall = { hotfoot: 1, map: { rows: filledRows(8, 6, '.') } };

function placesOf(scenario) {
  const { board, groups } = setUp(scenario);
  return new Map(
    groups.flatMap(({ members }) => members.map(({ name, start }) => [name, board.pointOf(start)])),
  );
}

function ruler(scenario, from, to) {
  const { board } = setUp(scenario);
  return measure(board, board.cellAt(from), board.cellAt(to), 'equal');
}

describe('the map', () => {
  test('a passage drawn at any slant can be walked from end to end', () => {
    const cell = fc.tuple(fc.nat(15), fc.nat(15));
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        const dug = paint(
          { hotfoot: 1, map: { rows: filledRows(16, 16, '#') } },
          cellsAlong([from, to]),
          '.',
        );
        expect(ruler(dug, from, to).cost).toBe(Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]));
      }),
      { seed: 1 },
    );
  });

  test('paint that changes nothing, or falls off the map, is no edit', () => {
    expect(paint(hall, [[1, 1]], '.')).toBe(hall);
    expect(
      paint(
        hall,
        [
          [-1, 0],
          [8, 0],
          [0, 6],
        ],
        '#',
      ),
    ).toBe(hall);
  });

  test.each([
    ['an upright', [4, 0], [4, 6], [4.1, 2.5]],
    ['a reversed', [4, 6], [4, 0], [3.9, 2.5]],
    ['a slanting', [3.2, 0], [4.9, 6], [3.9, 2.5]],
  ])('a door cuts its doorway out of %s wall, and leaves no gap', (_, from, to, click) => {
    const walled = addWall(hall, from, to);
    expect(ruler(walled, [0, 2], [7, 2]).cost).toBeNull();
    const line = doorwayNear(walled.map, click);
    expect(ruler(addDoor(walled, { line }), [0, 2], [7, 2])).toEqual({ line: false, cost: 8 });
    expect(ruler(addDoor(walled, { line, state: 'open' }), [0, 2], [7, 2])).toEqual({ line: true, cost: 7 });
  });

  test.each([
    ['on a line', addDoor(hall, { line: [4, 2, 4, 3], state: 'locked' }), 4],
    ['that fills the cell beside it', paint(hall, [[3, 2]], 'L'), 4],
    ['that fills a cell under it', paint(hall, [[3, 2]], 'L'), 3.5],
  ])('a wall drawn along a door %s leaves a doorway, and no other way', (_, doored, x) => {
    const walled = addWall(doored, [x, 0], [x, 6]);
    expect(walled.map.doors).toMatchObject([{ state: 'locked' }]);
    const withDoors = (doors) => ({ ...walled, map: { ...walled.map, doors } });
    const { line } = walled.map.doors[0];
    expect(ruler(withDoors([{ line, state: 'open' }]), [0, 2], [7, 2])).toEqual({ line: true, cost: 7 });
    expect(ruler(withDoors([{ line, kind: 'window' }]), [0, 2], [7, 2]).cost).toBeNull();
  });

  test('a wall along the side of a passage leaves its door where it is', () => {
    const passage = { hotfoot: 1, map: { rows: '#####\n..+..\n#####\n' } };
    expect(addWall(passage, [0, 1], [5, 1]).map).toEqual({ ...passage.map, walls: [[0, 1, 5, 1]] });
  });

  test('each cell falls on one side of a wall at any slant, and a door in it can be passed either way round', () => {
    const field = { hotfoot: 1, map: { rows: filledRows(12, 8, '.') } };
    const end = fc.integer({ min: 2, max: 10 });
    fc.assert(
      fc.property(end, end, fc.integer({ min: 20, max: 80 }), (top, bottom, share) => {
        const walled = addWall(field, [top, 0], [bottom, 8]);
        for (const at of cellsInBox([0, 0], [11, 7])) {
          const reached = [0, 11].filter((x) => ruler(walled, [x, 4], at).cost !== null);
          expect(reached).toHaveLength(1);
        }
        const line = doorwayNear(walled.map, [top + ((bottom - top) * share) / 100, 0.08 * share]);
        const doorFirst = addWall(addDoor(field, { line }), [top, 0], [bottom, 8]);
        for (const doored of [addDoor(walled, { line }), doorFirst]) {
          expect(ruler(doored, [0, 4], [11, 4]).cost).not.toBeNull();
          const glazed = { ...doored.map, doors: [{ ...doored.map.doors[0], kind: 'window' }] };
          expect(ruler({ ...doored, map: glazed }, [0, 4], [11, 4]).cost).toBeNull();
        }
      }),
      { seed: 1, numRuns: 25, examples: [[2, 10, 50]] },
    );
  });

  test('a gap left between two walls can be walked through', () => {
    const pinched = addWall(addWall(hall, [3.8, 0], [3.8, 2.6]), [3.8, 3.4], [3.8, 6]);
    expect(ruler(pinched, [0, 2], [7, 2]).cost).not.toBeNull();
  });

  test('a door leaves alone the walls that only meet it, and replaces a door in its place', () => {
    const walled = addWall(hall, [0, 2], [4, 2]);
    const twice = addDoor(addDoor(walled, { line: [4, 2, 4, 3] }), { line: [4, 2, 4, 3], state: 'locked' });
    expect(twice.map.walls).toEqual([[0, 2, 4, 2]]);
    expect(twice.map.doors).toEqual([{ line: [4, 2, 4, 3], state: 'locked' }]);
  });

  test('walls join up, snap to ends before corners, and part where they are erased', () => {
    const walled = addWall(addWall(addWall(hall, [1, 1], [3.1, 1.1]), [3.1, 1.1], [3, 4]), [3, 4], [6, 4]);
    expect(snap(walled.map, [3, 1])).toEqual([3.1, 1.1]);
    expect(snap(walled.map, [6.9, 2.1])).toEqual([7, 2]);
    expect(walled.map.walls).toHaveLength(1);
    expect(eraseWalls(walled, [[3, 2.5]]).map.walls).toEqual([
      [1, 1, 3.1, 1.1],
      [3, 4, 6, 4],
    ]);
  });

  test('growing the map moves everything with the ground, and cropping undoes it', () => {
    let scene = toggleLight(addDoor(addWall(hall, [4, 0], [4, 6]), { line: [4, 2, 4, 3] }), [1, 1]);
    scene = orders.setRoute(figures.stamp(scene, KOBOLD, [6, 1]), 0, [[5, 5]]);
    scene = orders.toggleTriggers(orders.setPost(scene, 'Kobold 1', placesOf(scene), [5, 2]), 0, [[3, 2]]);
    scene.map.picture = { src: 'data:image/png;base64,AAAA', x: -0.25, y: 0, width: 8, height: 6 };
    const grown = resize(scene, { left: 2, top: 1, right: 3, bottom: 0 });
    expect(grown.map).toMatchObject({
      doors: [{ line: [6, 3, 6, 4] }],
      lights: [{ at: [3, 2] }],
      picture: { x: 1.75, y: 1 },
    });
    expect(grown.groups[0]).toMatchObject({
      route: [[7, 6]],
      trigger: [[5, 3]],
      figures: [{ at: [8, 2], post: [7, 3] }],
    });
    expect(resize(grown, { left: -2, top: -1, right: -3, bottom: 0 })).toEqual(scene);
    expect(resize(scene, { left: 0, top: 0, right: -5, bottom: 0 }).groups[0].figures[0].at).toEqual([2, 1]);
  });
});

describe('figures', () => {
  const crowd = {
    ...hall,
    groups: [
      { name: 'Pack', side: 'foes', scout: 'Kobold 2', figures: [{ name: 'Kobold', count: 3, at: [1, 1] }] },
    ],
  };
  const places = placesOf(crowd);

  test('a name that another bears is refused, and twins from a file can be numbered', () => {
    const renamed = (name) => figures.changeFigures(crowd, ['Kobold 2'], places, { name });
    expect(() => figures.withOwnNames(crowd, renamed('Chief'))).not.toThrow();
    const twins = renamed('Kobold 3');
    expect(() => figures.withOwnNames(crowd, twins)).toThrow('Another figure is called Kobold 3');
    expect(() => figures.withOwnNames(twins, figures.stamp(twins, KOBOLD, [6, 4]))).not.toThrow();
    const apart = figures.namedApart(twins, 'Kobold 3', setUp(crowd).board);
    expect([...placesOf(apart).values()]).toEqual([...places.values()]);
  });

  test('every kind stamps cleanly with its fighting numbers, into an ambush', () => {
    const kinds = [...MONSTERS, ...TYPICAL_PARTY];
    const stamped = kinds.reduce((scene, kind, i) => figures.stamp(scene, kind, [i % 8, i >> 3]), hall);
    const scene = orders.setRoute(stamped, MONSTERS.length, [[7, 5]]);
    expect(checkScenario(acceptDraft(scene))).toEqual([]);
    const plans = MONSTERS.map(({ group }) => (group.side === 'neutral' ? undefined : 'guard'));
    expect(scene.groups.map(({ plan }) => plan)).toEqual([...plans, 'advance']);
    for (const { figure } of kinds)
      expect(Object.keys(figure)).toEqual(expect.arrayContaining(['hp', 'armourClass', 'attack', 'damage']));
  });

  test('a stamp takes the next number in the group of its like, and a new group joins a chase', () => {
    const scene = figures.stamp(figures.stamp(crowd, KOBOLD, [6, 4]), TYPICAL_PARTY[0], [7, 5]);
    expect(scene.groups.map((group) => group.figures.at(-1).name)).toEqual(['Kobold 4', 'Fighter']);
    expect(scene.groups[1].plan).toBe('flee');
  });

  test('one of a count can be moved, changed or removed, and the others stay as they were', () => {
    const [x, y] = places.get('Kobold 2');
    expect(placesOf(figures.moveFigures(crowd, ['Kobold 2'], places, [4, 3]))).toEqual(
      new Map([...places, ['Kobold 2', [x + 4, y + 3]]]),
    );
    expect(
      figures
        .changeFigures(crowd, ['Kobold 2'], places, { move: 3 })
        .groups[0].figures.map(({ move }) => move),
    ).toEqual([undefined, 3, undefined]);
    expect(
      figures.changeFigures(crowd, [...places.keys()], places, { move: 3 }).groups[0].figures,
    ).toHaveLength(1);
    const fewer = figures.removeFigures(crowd, ['Kobold 2'], places);
    expect([...placesOf(fewer)]).toEqual([...places].toSpliced(1, 1));
    expect(fewer.groups[0].scout).toBeUndefined();
  });

  test('a renamed scout is still the scout', () => {
    expect(figures.changeFigures(crowd, ['Kobold 2'], places, { name: 'Snik' }).groups[0].scout).toBe('Snik');
  });

  test('figures go to a new group and back, and an empty group goes', () => {
    const split = figures.regroup(crowd, ['Kobold 3'], places, 1);
    expect(split.groups.map(({ name, figures }) => [name, figures.length])).toEqual([
      ['Pack', 2],
      ['Pack 2', 1],
    ]);
    expect(figures.regroup(split, ['Kobold 3'], places, 0).groups.map(({ name }) => name)).toEqual(['Pack']);
    expect(figures.removeFigures(crowd, [...places.keys()], places)).toEqual(hall);
  });

  test('an order brings a plan under which it counts', () => {
    expect(orders.setPost(crowd, 'Kobold 1', places, [5, 5]).groups[0].plan).toBe('guard');
    expect(orders.setRoute(crowd, 0, [[5, 5]]).groups[0].plan).toBe('patrol');
    const room = figures.stamp(blankScenario(16, 16), TYPICAL_PARTY[0], [8, 8]);
    expect(orders.eraseOrders(orders.setRoute(room, 0, [[9, 9]]), [[9, 9]])).toEqual(room);
  });
});

describe('the overlays', () => {
  /** The answer along a corridor, as the number of each cell's band. */
  function strip(question, row, figure, map = {}, others = []) {
    const groups = [
      { name: 'Guards', side: 'foes', figures: [{ name: 'Guard', at: [0, 0], ...figure }] },
      ...others,
    ];
    const { bands } = answer(question, setUp({ hotfoot: 1, map: { rows: row, ...map }, groups }), 0);
    return [...row]
      .map((_, cell) => bands.findIndex(({ cells }) => cells.includes(cell)) + 1 || '-')
      .join('');
  }
  const party = (figure) => [{ name: 'Party', side: 'party', figures: [{ name: 'Thief', ...figure }] }];

  test('sight tells light from darkvision, and stops at a shut door but not a portcullis', () => {
    const torch = party({ at: [7, 0], light: 5 });
    expect(strip('Sight', '...=......+..', { darkvision: 15 }, { light: 'dark' }, torch)).toBe(
      '2222331113---',
    );
    expect(strip('Sight', '....', { blind: true })).toBe('----');
    expect(strip('Sight', '..&&&..')).toBe('1111---');
  });

  test('light comes from fixed and carried torches', () => {
    expect(
      strip('Light', '........', { light: 10 }, { light: 'dark', lights: [{ at: [7, 0], feet: 5 }] }),
    ).toBe('111---11');
  });

  test('noise carries 120 feet, and a shut door costs 30', () => {
    expect(strip('Noise', '.'.repeat(14), {}, { cellFeet: 10 })).toBe('1111222222222-');
    expect(strip('Noise', '.....+........', {}, { cellFeet: 10 })).toBe('1111222222----');
  });

  test('reach follows the odds of 2d6, and stops at a lock or an enemy', () => {
    // 7 or more comes 21 times in 36, 8 or more 15 times, 10 or more 6 times, and 11 or more 3 times.
    expect(strip('Reach', '.'.repeat(15), { move: 6 })).toBe('-111111233344--');
    expect(strip('Reach', '...L....', { move: 6 })).toBe('-11-----');
    expect(strip('Reach', '......', { move: 6 }, {}, party({ at: [3, 0] }))).toBe('-11---');
    expect(strip('Reach', '......', { move: 6 }, { light: 'dark' })).toBe('-111--');
  });
});

describe("a picture's grid", () => {
  const picture = { name: 'Crypt', src: '', width: 2100, height: 1400 };

  test('comes from two marks, and a far third takes out their drift', () => {
    const shaky = [
      [151, 159],
      [359, 371.5],
    ];
    expect(
      Math.abs(
        fitGrid(
          [
            [151, 161],
            [359, 369],
          ],
          3,
        ).cell - 70,
      ),
    ).toBeGreaterThan(0.6);
    const grid = fitGrid(
      [
        [151, 161],
        [359, 369],
        [1970, 1280],
      ],
      3,
    );
    expect(grid.cell).toBeCloseTo(70, 1);
    expect(fitGrid(shaky.toReversed(), 3).cell).toBeCloseTo(fitGrid(shaky, 3).cell);
    const placed = placePicture(picture, grid);
    expect(placed.size).toEqual([30, 20]);
    expect(placed.picture.x).toBeCloseTo(-10 / 70, 1);
    expect(placed.picture.y).toBeCloseTo(-20 / 70, 1);
  });

  test('is guessed from a size in cells in its name, not one in pixels', () => {
    expect(guessGrid({ ...picture, name: 'Crypt 2100x1400 [42x28]' }).cell).toBe(50);
  });
});

test('the reach of a figure that gropes in the dark is what the rules give it', () => {
  const groups = [{ name: 'P', side: 'party', figures: [{ name: 'A', at: [0, 0], move: 9 }] }];
  const setup = setUp({ hotfoot: 1, map: { light: 'dark', rows: '.'.repeat(12) }, groups });
  expect(answer('Reach', setup, 0).bands[0].cells).toEqual([1, 2, 3, 4, 5]);
});
