import { expect, test, vi } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { Board } from '../../src/board/board.ts';
import { Tracer } from '../../src/board/tracer.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

const PHYSICS = { diagonals: 'alternating', earshotFeet: 40, doorFeet: 10 };
const { map } = generateMap({ kind: 'rooms', width: 26, height: 20, seed: 'edits' });
const boardOf = (more) => new Board(layoutOf({ ...map, light: 'dark', ...more }));

/** All that is seen and heard between some of the cells. */
function survey(board) {
  const { acoustics, lighting, vistas } = Atlas.of(board, PHYSICS);
  const states = board.doors.map(({ id }) => (id % 3 ? 'open' : 'shut'));
  const floor = [...board.terrain.keys()].filter((cell) => board.canStandOn(cell));
  return floor
    .filter((cell) => cell % 3 === 0)
    .map((a) =>
      floor
        .map((b) => [
          board.lines.join(a, b, states),
          acoustics.from(a, states).feetTo(b),
          lighting.glowSeen(a, 10, b, states),
        ])
        .concat(vistas.cellsFrom(a))
        .join(),
    );
}

test('a board that inherits through a chain of edits sees and hears as a fresh one does', () => {
  let old = boardOf({});
  survey(old);
  const floor = [...old.terrain.keys()].filter((cell) => old.canStandOn(cell));
  let edited = { rows: map.rows, walls: [] };
  for (let i = 0; i < 12; i++) {
    const [x, y] = old.pointOf(floor[(i * 37) % floor.length]);
    const rows = edited.rows.split('\n').map((row) => [...row]);
    if (i % 2) edited = { ...edited, walls: [[x, y, x + 2, y + (i % 4 === 1 ? 0 : 1.3)]] };
    else {
      const at = i % 4 ? x : rows[y].indexOf('#', x);
      if (at >= 0) rows[y][at] = { '#': '.', '.': '#' }[rows[y][at]] ?? rows[y][at];
      edited = { ...edited, rows: rows.map((row) => row.join('')).join('\n') };
    }
    const board = boardOf(edited);
    Atlas.handDown(old, board);
    expect(survey(board)).toEqual(survey(boardOf(edited)));
    old = board;
  }
});

test('a wall spoils only the lines and sounds near it', () => {
  const hall = (walls) => new Board(layoutOf({ rows: `${'.'.repeat(40)}\n`.repeat(3), walls }));
  const [old, board] = [hall([]), hall([[30, 0, 30, 3]])];
  const heard = (on, cell) => Atlas.of(on, PHYSICS).acoustics.from(cell, []);
  const [far, near] = [heard(old, 2), heard(old, 28)];
  expect([20, 35].map((cell) => old.lines.join(2, cell, []))).toEqual([true, true]);
  Atlas.handDown(old, board);
  const trace = vi.spyOn(Tracer.prototype, 'trace');
  expect([20, 35].map((cell) => board.lines.join(2, cell, []))).toEqual([true, false]);
  expect(trace.mock.calls).toEqual([[2, 35]]);
  trace.mockRestore();
  expect(heard(board, 2)).toBe(far);
  expect([near.feetTo(31), heard(board, 28).feetTo(31)]).toEqual([15, Infinity]);
});
