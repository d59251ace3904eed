import { expect, test } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { Board } from '../../src/board/board.ts';
import { blankChart, Chart } from '../../src/board/chart.ts';
import { NO_WAY } from '../../src/board/field.ts';
import { Grid } from '../../src/board/grid.ts';
import { TOLL } from '../../src/board/tolls.ts';
import { waysFrom } from '../../src/board/ways.ts';
import { DEFAULT_RULES } from '../../src/rules/settings.ts';
import { layoutOf } from '../../src/scenario/setup.ts';
import { drawsFrom, randomMap } from '../support/random-scenario.ts';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

function routesOn(map, chart = null) {
  const atlas = Atlas.of(new Board(layoutOf(map)), DEFAULT_RULES);
  return atlas.routes(
    atlas.tollsOf(({ secret }) => (secret ? TOLL.WALL : TOLL.shut)),
    chart,
  );
}

/** All that can be asked of believed ground, with each door known by its place. */
function answersOf(routes) {
  const cells = Array.from({ length: routes.grid.size }, (_, cell) => cell);
  const places = (doors) => doors?.map(({ cell }) => cell).join('+');
  return cells.map((cell) => ({
    cell,
    links: routes.links(cell),
    kind: [routes.isRough(cell), routes.isExit(cell), routes.isSpot(cell)].join(),
    doors: places(routes.doorsBeside(cell)),
    lines: cells.map((to) => places(routes.doorsBetween(cell, to)) ?? '#').join(),
    floor: routes.floorWithin(cell, 10).join(),
    ...(cell % 9 === 0 && {
      gateways: routes.gatewaysNear(cell),
      spots: routes.spots(),
      edges: routes.edges(),
      near: routes.knows(cell) && cells.map((to) => routes.besideOnSeenGround(cell).at(to)),
      ends: waysFrom(routes, cell).all.map(({ end }) => end),
    }),
  }));
}

test.each(SEEDS)('a secret door that is not found answers as wall does (map %i)', (seed) => {
  const { below, oneIn } = drawsFrom(seed);
  const map = randomMap(seed, 12, 9);
  const rows = map.rows.replace(/#/g, (rock) => (oneIn(3) ? 'S' : rock));
  const [x, y] = [1 + below(20) / 2, below(5)];
  const line = [x, y, x, y + 4];
  const secret = { ...map, rows, doors: [...map.doors, { line, secret: true }] };
  const walled = { ...map, rows: rows.replaceAll('S', '#'), walls: [...map.walls, line] };
  expect(answersOf(routesOn(secret))).toEqual(answersOf(routesOn(walled)));
});

test.each(SEEDS)('no answer to a stranger depends on ground that it has not seen (map %i)', (seed) => {
  const { oneIn, pick } = drawsFrom(seed);
  const map = randomMap(seed, 12, 9);
  // It has seen both ends of the map. The rim of what it has seen shows its ways out, but not its kind of floor.
  const unseen = (x) => x >= 4 && x <= 7;
  const redraw = (mark, x) => {
    const marks = x === 4 || x === 7 ? '.,h>' : '.,h>#~';
    return unseen(x) && marks.includes(mark) && oneIn(2) ? pick([...marks]) : mark;
  };
  const rows = map.rows.split('\n').map((row) => row.replace(/./g, redraw));
  const chart = () => {
    const seen = new Chart(
      blankChart(12 * 9),
      new Grid({ width: 12, height: 9, cellFeet: 5, sightFeet: Infinity, dark: false }),
    );
    seen.add([...rows.join('')].flatMap((mark, cell) => (unseen(cell % 12) || mark === '#' ? [] : cell)));
    return seen;
  };
  expect(answersOf(routesOn({ ...map, rows: rows.join('\n') }, chart()))).toEqual(
    answersOf(routesOn(map, chart())),
  );
});

test.each(SEEDS)('a field that is mended as ground is seen answers as a fresh one does (map %i)', (seed) => {
  const { below, oneIn, pick } = drawsFrom(seed);
  const map = randomMap(seed, 18, 14);
  const grid = new Grid({ width: 18, height: 14, cellFeet: 5, sightFeet: Infinity, dark: false });
  const floor = [...map.rows.replaceAll('\n', '')].flatMap((mark, cell) => (mark === '#' ? [] : cell));
  const goal = pick(floor);
  const chart = new Chart(blankChart(grid.size), grid);
  chart.add([goal]);
  const routes = routesOn(map, chart);
  const answer = (field, cell) => [field.at(cell), field.at(cell) > 0 && field.direction(cell)];
  let reached = 0;
  for (let look = 0; look < 25; look++) {
    const from = pick(floor.filter((cell) => chart.has(cell)));
    chart.add(floor.filter((cell) => !chart.has(cell) && grid.span(from, cell) < 14 && !oneIn(4)));
    const fresh = routesOn(map, new Chart([...chart.seen], grid)).besideOnSeenGround(goal);
    const mended = routes.besideOnSeenGround(goal);
    // Mostly it is left part spread.
    const limit = below(12);
    for (const cell of floor) expect(mended.upTo(cell, limit)).toBe(fresh.upTo(cell, limit));
    if (!oneIn(4) && look < 24) continue;
    expect(floor.map((cell) => answer(mended, cell))).toEqual(floor.map((cell) => answer(fresh, cell)));
    reached = floor.filter((cell) => mended.at(cell) < NO_WAY).length;
  }
  expect(reached).toBeGreaterThan(0);
});

test('those who believe alike share their routes, and no others do, even where their hashes meet', () => {
  const routes = routesOn({ rows: '.'.repeat(400) });
  const first = routes.withObstacles([1, 300], []);
  expect(routes.withObstacles([1, 300], [])).toBe(first);
  // 1 x 263 + 300 = 2 x 263 + 37.
  const second = routes.withObstacles([2, 37], []);
  expect([1, 300, 2, 37].map((cell) => second.isRough(cell))).toEqual([false, false, true, true]);
});
