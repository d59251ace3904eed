import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { Board } from '../../src/board/board.ts';
import { NO_WAY } from '../../src/board/field.ts';
import { survey } from '../../src/board/ruler.ts';
import { Acoustics, shutBits } from '../../src/board/sound.ts';
import { TOLL } from '../../src/board/tolls.ts';
import { DEFAULT_RULES } from '../../src/rules/settings.ts';
import { layoutOf } from '../../src/scenario/setup.ts';
import { PlainBoard } from '../support/plain-geometry.ts';
import { drawsFrom, randomMap } from '../support/random-scenario.ts';
import { sample } from '../support/sample.ts';

/** Checks a claim on random maps, each with its doors set at random twice over, so that a stale cache would show. */
function onRandomBoards(numRuns, claim, size = [12, 9]) {
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const board = new Board(layoutOf({ ...randomMap(seed, ...size), light: 'dark' }));
    const { pick } = drawsFrom(seed);
    const floor = [...board.terrain.keys()].filter((cell) => board.canStandOn(cell));
    const cell = pick(floor);
    for (let turn = 0; turn < 2; turn++) {
      const states = board.doors.map(() => pick(['open', 'shut']));
      claim({
        board,
        plain: new PlainBoard(board),
        states,
        floor,
        cell,
        pick,
        point: (of) => board.pointOf(of),
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: sample(numRuns) });
}

test('lines are mutual', () => {
  onRandomBoards(25, ({ board, states, floor }) => {
    const oneWay = floor.flatMap((a) =>
      floor.filter((b) => board.lines.join(a, b, states) !== board.lines.join(b, a, states)),
    );
    expect(oneWay).toEqual([]);
  });
});

test.each([[[12, 9]], [[90, 3]]])('lines on a map of %j equal the plain rule', (size) => {
  onRandomBoards(
    size[0] > 12 ? 10 : 40,
    ({ board, plain, states, floor, cell, point }) => {
      expect(floor.map((to) => board.lines.join(cell, to, states))).toEqual(
        floor.map((to) => plain.line(point(cell), point(to), states)),
      );
    },
    size,
  );
});

test('a line longer than the cache covers is still exact', () => {
  const board = new Board(layoutOf({ rows: `${'.'.repeat(100)}+${'.'.repeat(100)}` }));
  for (const to of [35, 99, 64, 128, 200]) {
    expect([board.lines.join(0, to, ['shut']), board.lines.join(0, to, ['open'])]).toEqual([to < 100, true]);
  }
});

test('the ruler equals a plain search', () => {
  onRandomBoards(10, ({ board, plain, cell, pick }) => {
    const diagonals = pick(['alternating', 'equal', 'none']);
    const expected = plain.distances(cell, (from, to) => {
      const step = plain.step(from, to, diagonals);
      return step && step.halves + 2 * step.doors.filter((door) => door.state !== 'open').length;
    });
    expect([...survey(board, cell, diagonals).halves]).toEqual(expected);
  });
});

test('a lazy field equals a plain search, in whatever order it is asked', () => {
  onRandomBoards(20, ({ board, plain, floor, cell, pick }) => {
    const atlas = Atlas.of(board, DEFAULT_RULES);
    const tolls = atlas.tollsOf(() => pick([TOLL.open, TOLL.shut, TOLL.stuck, TOLL.BARRED]));
    const expected = plain.distances(cell, (to, from) => {
      const step = plain.step(from, to, 'alternating');
      if (!step || step.doors.some((door) => tolls[door.id] === TOLL.BARRED)) return null;
      return step.doors.reduce(
        (total, door) => total + tolls[door.id],
        step.halves + (plain.mark(to) === 'h' ? 3 : 0),
      );
    });
    const field = atlas.routes(tolls, null).to(cell);
    for (const asked of floor.map(() => pick(floor))) {
      expect(field.upTo(asked, 9)).toBe(Math.min(9, expected[asked]));
      expect(field.at(asked)).toBe(Math.min(NO_WAY, expected[asked]));
    }
  });
});

test('cached sound equals a plain search', () => {
  onRandomBoards(20, ({ board, plain, states, floor, cell }) => {
    const feet = plain.distances(cell, (from, to) => {
      const { marks, wall, doors } = plain.touched(from, to);
      const shut = doors.filter(
        (door) =>
          door.kind === 'door' &&
          states[door.id] !== 'open' &&
          !plain.touched(from, from).doors.includes(door),
      );
      return wall || marks.includes('#')
        ? null
        : board.cellFeet * (from[0] !== to[0] && from[1] !== to[1] ? 1.5 : 1) + 30 * shut.length;
    });
    const { acoustics } = Atlas.of(board, DEFAULT_RULES);
    for (const most of [10, 30, 45, 120, 200])
      expect(floor.map((to) => acoustics.carries(cell, to, most, states, shutBits(states)))).toEqual(
        floor.map((to) => feet[to] <= Math.min(most, 120)),
      );
    const sound = acoustics.from(cell, states);
    expect(floor.map((to) => sound.feetTo(to))).toEqual(
      floor.map((to) => (feet[to] <= 120 ? feet[to] : Infinity)),
    );
  });
});

test('sound that is judged by way of another cell carries no farther', () => {
  onRandomBoards(20, ({ board, states, floor, pick }) => {
    const exact = new Acoustics(board, 60, 30);
    for (const hub of floor) {
      const acoustics = new Acoustics(board, 60, 30);
      acoustics.from(hub, states);
      const [from, to] = [pick(floor), pick(floor)];
      expect(acoustics.carries(from, to, 60, states, shutBits(states))).toBe(
        exact.from(from, states).feetTo(to) <= 60,
      );
    }
  });
});

test('cached light and glow equal the plain rule', () => {
  onRandomBoards(20, ({ board, states, floor, cell }) => {
    const { lighting } = Atlas.of(board, DEFAULT_RULES);
    const reaches = (from, to, feet) => board.within(from, to, feet) && board.lines.join(from, to, states);
    const lit = [...board.terrain.keys()].filter((to) => reaches(cell, to, 30));
    for (const watcher of floor) {
      expect(lighting.litByMap(watcher, states)).toBe(
        board.lights.some((light) => reaches(light.cell, watcher, light.feet)),
      );
      expect(lighting.glowSeen(cell, 30, watcher, states) >= 0).toBe(
        lit.some((to) => reaches(watcher, to, board.sightFeet)),
      );
    }
  });
});
