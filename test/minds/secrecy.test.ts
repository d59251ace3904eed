import { describe, expect, test } from 'vitest';
import { swings } from '../../src/board/barriers.ts';
import { Board } from '../../src/board/board.ts';
import { seesDoor } from '../../src/encounter/senses/finding-doors.ts';
import { Thinking } from '../../src/encounter/thinking.ts';
import { World } from '../../src/encounter/world.ts';
import { otherSide } from '../../src/rules/terms.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { drawsFrom, randomScenario } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';
import { playTwins, start, twinOf } from './twins.ts';

const DOORS = "+'!LS=|o%_:^";
const ROW = 17;

const withMap = (scenario, change) => ({ ...scenario, map: { ...scenario.map, ...change } });
const withSide = (scenario, side, change) => ({
  ...scenario,
  groups: scenario.groups.map((group) => (group.side === side ? { ...group, ...change(group) } : group)),
});
const mapless = (scenario, side) => withSide(scenario, side, () => ({ knowsMap: false }));

/** Rewrites each mark of a random map. */
function redrawn(scenario, redraw) {
  const rows = scenario.map.rows.replace(/./g, (mark, i) => redraw(mark, i - Math.floor(i / ROW)));
  return withMap(scenario, { rows });
}

/** A run, some way in. */
function underWay(scenario, seed, { below }) {
  const run = start(scenario, seed);
  for (let steps = below(40); steps > 0 && !run.over; steps--) run.step();
  return run;
}

const seenBy = (run, side, id) => run.world.inPlay[side].some((figure) => figure.sees(run.world.figures[id]));

function unseenEnemy(run, side, { pick }) {
  const unseen = run.world.inPlay[otherSide(side)].filter(({ id }) => !seenBy(run, side, id));
  return unseen.length > 0 && !run.over ? pick(unseen).id : undefined;
}

function takeAway(world, id) {
  world.figures[id].fate = 'exit';
  world.figures[id].move.open = false;
}

const doorSeen =
  (side, id) =>
  ({ world }) =>
    world.inPlay[side].some((figure) => seesDoor(world, figure, world.board.doors[id]));

/** Each makes a pair of runs that differ in something that `side` has not sensed. */
const DIFFERENCES = {
  'where an enemy is'(scenario, seed, side, draws) {
    const run = underWay(scenario, seed, draws);
    const apart = unseenEnemy(run, side, draws);
    if (apart === undefined) return null;
    const { world } = run;
    const free = [...scenario.map.rows.replaceAll('\n', '')].flatMap((mark, cell) =>
      mark === '.' && !world.figureAt(cell) ? cell : [],
    );
    const at = draws.pick(free);
    // Whoever is put in plain view is seen as soon as the senses settle.
    if (
      world.inPlay[side].some(
        (figure) => figure.profile.blindsense > 0 || world.board.lines.join(figure.at, at, world.doors),
      )
    )
      return null;
    return { twins: [run, twinOf(run, ({ figures }) => Object.assign(figures[apart], { at }))], apart };
  },

  'how many enemies there are'(scenario, seed, side, draws) {
    const run = underWay(scenario, seed, draws);
    const apart = unseenEnemy(run, side, draws);
    return apart === undefined
      ? null
      : { twins: [run, twinOf(run, (world) => takeAway(world, apart))], apart };
  },

  'a secret door in place of rock'(scenario, seed, _side, { pick }) {
    const marks = [...scenario.map.rows.replaceAll('\n', '')];
    const cell = pick(marks.flatMap((mark, i) => (mark === '#' && i > 40 ? i : [])));
    // It is made the last door, so that the others keep their numbers.
    const drawn = (put) =>
      withMap(
        redrawn(scenario, (mark, i) => (i === cell ? put : i > cell && DOORS.includes(mark) ? '.' : mark)),
        { doors: [] },
      );
    return { twins: [start(drawn('S'), seed), start(drawn('#'), seed)] };
  },

  'a secret door in place of a wall'(scenario, seed, _side, { below }) {
    const { doors, walls } = scenario.map;
    const [x, y] = [2 + below(12), below(7)];
    const line = [x, y, x, y + 4];
    const maps = [{ doors: [...doors, { line, secret: true }] }, { walls: [...walls, line] }];
    return { twins: maps.map((map) => start(withMap(scenario, map), seed)) };
  },

  'ground that strangers have not seen'(anyScenario, seed, side, draws) {
    const scenario = mapless(anyScenario, side);
    const run = underWay(scenario, seed, draws);
    const { board, figures, groups } = run.world;
    const { chart } = groups.find(({ orders }) => orders.side === side);
    const named = groups.flatMap(({ orders }) => [...orders.route, orders.lastSeen]);
    const kept = [...named, ...figures.flatMap(({ at, profile }) => [at, profile.start])];
    // Seeing a cell shows the ways out of it, so next to one only the kind of floor may change.
    const nextToSeen = (cell, seen) =>
      [...board.offsets].some((by) => board.span(cell, cell + by) <= 2 && seen.has(cell + by));
    const [refloored, rebuilt] = [[], []];
    const other = redrawn(scenario, (mark, cell) => {
      const near = nextToSeen(cell, chart);
      const marks = near ? '.,h>' : '.,h>#~';
      if (chart.has(cell) || kept.includes(cell) || !marks.includes(mark) || !draws.oneIn(3)) return mark;
      (near ? refloored : rebuilt).push(cell);
      return draws.pick([...marks]);
    });
    const noticed = () =>
      [...refloored, ...rebuilt].some((cell) => chart.has(cell)) ||
      rebuilt.some((cell) => nextToSeen(cell, chart));
    return { twins: [run, twinOf(run, () => {}, setUp(other))], noticed };
  },

  'a trap that has not been found'(scenario, seed, side, { pick }) {
    const floor = scenario.map.rows
      .split('\n')
      .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [[x, y]] : [])));
    const trap = (owner) => ({
      name: `Pit of the ${owner}`,
      at: [pick(floor), pick(floor)],
      owner,
      holds: 1,
    });
    // Both have one of the side's own, so that both are lairs.
    const traps = [...(scenario.map.traps ?? []), trap(side)];
    const twins = [[...traps, trap(otherSide(side))], traps].map((each) =>
      start(withMap(scenario, { traps: each }), seed),
    );
    const noticed = (run) =>
      run.events('referee').some(({ name }) => name === `Pit of the ${otherSide(side)}`);
    return { twins, noticed };
  },

  'a trail that no nose has found'(_, seed, side, draws) {
    const run = underWay(randomScenario(seed, { streets: true }), seed, draws);
    const apart = unseenEnemy(run, side, draws);
    if (apart === undefined || !run.state.world.streets.trails[apart]?.length) return null;
    const wipe = (world) => {
      const { trails, glimpses } = world.streets;
      const forgotten = glimpses.filter(({ figure }) => figure !== apart);
      world.streets = { ...world.streets, trails: trails.with(apart, []), glimpses: forgotten };
    };
    return { twins: [run, twinOf(run, wipe)] };
  },

  'how a door out of sight stands'(scenario, seed, side, draws) {
    const run = underWay(scenario, seed, draws);
    const { board, doors, figures } = run.world;
    const door = draws.pick(board.doors);
    if (!door || !swings(door) || figures.some(({ at }) => board.steps.inDoorway(at, door))) return null;
    const state = doors[door.id] === 'open' ? 'shut' : 'open';
    return {
      twins: [run, twinOf(run, (world) => world.doors.splice(door.id, 1, state))],
      noticed: doorSeen(side, door.id),
    };
  },

  'how a door that strangers have not seen began'(anyScenario, seed, side, { below, pick }) {
    const [x, y] = [2 + below(12), below(7)];
    const kind = pick(['door', 'portcullis']);
    const twins = ['open', kind === 'door' ? pick(['shut', 'locked']) : 'shut'].map((state) => {
      const doors = [...anyScenario.map.doors, { line: [x, y, x, y + 3], kind, state }];
      return start(withMap(mapless(anyScenario, side), { doors }), seed);
    });
    return { twins, noticed: doorSeen(side, twins[0].world.doors.length - 1) };
  },
};

/** Each test goes on until it has compared so many walks. */
const WALKS = sample(60);
const MOST_PAIRS = 10 * WALKS;

describe.each(Object.keys(DIFFERENCES))('%s', (name) => {
  function* pairs(side) {
    for (let n = 0; n < MOST_PAIRS; n++) {
      const seed = `${name} ${side} ${n}`;
      const pair = DIFFERENCES[name](
        randomScenario(seed, { fights: n % 3 === 0 }),
        seed,
        side,
        drawsFrom(seed),
      );
      if (pair) yield { ...pair, side, seed };
    }
  }

  test.each(['party', 'foes'])('changes no command or view of the %s until it is sensed', (side) => {
    let walks = 0;
    for (const pair of pairs(side)) {
      const { commands, leak } = playTwins(pair);
      if (leak) expect(JSON.parse(leak[0]), pair.seed).toEqual(JSON.parse(leak[1]));
      walks += commands.filter(({ type }) => type === 'walk').length;
      if (walks >= WALKS) break;
    }
    expect(walks).toBeGreaterThanOrEqual(WALKS);
  });

  test('would show in a view that knew everything', () => {
    for (const pair of pairs('party')) if (playTwins(pair, 'referee').leak) return;
    expect.unreachable();
  });
});

test.each(['party', 'foes'])('a hider of the %s acts and looks the same under an unseen watcher', (side) => {
  let watched = 0;
  for (let n = 0; n < MOST_PAIRS && watched < WALKS / 10; n++) {
    const seed = `watcher ${side} ${n}`;
    // With no exit, and a spot in place of much of the rock, a quarry hides.
    const caves = redrawn(randomScenario(seed, { fights: false }), (mark, cell) =>
      mark === '>' || (mark === '#' && cell % 2) ? 'h' : mark,
    );
    const fleeing = withSide(caves, side, () => ({ plan: 'flee' }));
    const spy = { name: 'Spy', invisible: true, blind: false, light: 0, darkvision: 120 };
    const scenario = withSide(fleeing, otherSide(side), ({ figures }) => ({
      plan: 'pursue',
      figures: figures.with(0, { ...figures[0], ...spy }),
    }));
    const run = start(scenario, seed);
    const watcher = run.world.figures.find(({ name }) => name === 'Spy');
    const watch = () => {
      if (run.world.inPlay[side].some((figure) => figure.concealment.hiding && watcher.sees(figure)))
        watched++;
    };
    const twins = [run, twinOf(run, (world) => takeAway(world, watcher.id))];
    const { leak } = playTwins({ twins, side, apart: watcher.id, watch });
    if (leak) expect(JSON.parse(leak[0]), seed).toEqual(JSON.parse(leak[1]));
  }
  expect(watched).toBeGreaterThanOrEqual(WALKS / 10);
});

test('neither the true board nor the world can be reached from what a mind is handed', () => {
  const run = start(mapless(randomScenario(1), 'party'), '1');
  const thinking = new Thinking(run.world, run.state.notes);
  const reached = new Set();
  for (const figure of run.world.figures) {
    const known = thinking.knowledgeOf(figure);
    const { routes, self } = known;
    const cells = routes.floorWithin(self.at, Infinity);
    for (const thing of [
      known,
      self.fellows(),
      routes.to(self.at),
      cells.map((cell) => routes.doorsBeside(cell)),
    ])
      reached.add(thing);
  }
  for (const thing of reached)
    for (const value of Object.values(thing)) if (value && typeof value === 'object') reached.add(value);
  const { board } = run.world;
  const truths = [board.terrain, board.steps, board.lines, board.layout, ...board.doors];
  expect(reached.size).toBeGreaterThan(50);
  expect(
    [...reached].filter(
      (thing) => thing instanceof Board || thing instanceof World || truths.includes(thing),
    ),
  ).toEqual([]);
});
