import { expect, test } from 'vitest';
import { Atlas } from '../../src/board/atlas.ts';
import { Board } from '../../src/board/board.ts';
import { measure } from '../../src/board/ruler.ts';
import { DEFAULT_RULES } from '../../src/rules/settings.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

const boardOf = (rows, more = {}) => new Board(layoutOf({ rows: rows.join('\n'), ...more }));
const ruler = (board, from, to, diagonals = 'alternating') =>
  measure(board, board.cellAt(from), board.cellAt(to), diagonals);
const OPEN = Array(5).fill('.....');

test.each([
  ['equal', 4],
  ['alternating', 6],
  ['none', 8],
])('four cells on the diagonal cost, by the %s rule, %i', (diagonals, cost) => {
  expect(ruler(boardOf(OPEN), [0, 0], [4, 4], diagonals).cost).toBe(cost);
});

test('rough ground doubles a step, and a chasm stops steps but not sight', () => {
  expect(ruler(boardOf(['.,,.']), [0, 0], [3, 0])).toEqual({ line: true, cost: 5 });
  expect(ruler(boardOf(['.~.']), [0, 0], [2, 0])).toEqual({ line: true, cost: null });
  expect(ruler(boardOf(['.~', '~.']), [0, 0], [1, 1])).toEqual({ line: true, cost: null });
});

test.each([
  ['+', false, 5],
  ["'", true, 4],
  ['!', false, 5],
  ['L', false, 5],
  ['S', false, 5],
  ['=', true, 5],
])('across a door drawn %s, the line is %s and the cost %i', (door, line, cost) => {
  expect(ruler(boardOf([`..${door}..`]), [0, 0], [4, 0])).toEqual({ line, cost });
});

test('a door on a line is paid for once, even where it lies on the centre of a cell', () => {
  for (const x of [2, 2.5]) {
    expect(ruler(boardOf(['.....'], { doors: [{ line: [x, 0, x, 1] }] }), [0, 0], [4, 0])).toEqual({
      line: false,
      cost: 5,
    });
  }
});

test('a window stops steps and not sight', () => {
  const board = boardOf(['.....'], { doors: [{ line: [2, 0, 2, 1], kind: 'window' }] });
  expect(ruler(board, [0, 0], [4, 0])).toEqual({ line: true, cost: null });
});

test('touching the very end of a wall blocks a line, and missing it by a hair does not', () => {
  expect(ruler(boardOf(['...'], { walls: [[1, 0, 1, 0.5]] }), [0, 0], [2, 0]).line).toBe(false);
  expect(ruler(boardOf(['...'], { walls: [[1, 0, 1, 0.499]] }), [0, 0], [2, 0]).line).toBe(true);
});

test('someone just round a corner is out of sight, and no corner is cut', () => {
  expect(ruler(boardOf(['..', '#.']), [0, 0], [1, 1])).toEqual({ line: false, cost: 2 });
});

test('sound goes round by the passage, and tells only a rough place', () => {
  const board = boardOf(['#######', '#.....#', '#####.#', '#.....#', '#######']);
  const { acoustics } = Atlas.of(board, DEFAULT_RULES);
  expect(acoustics.from(board.cellAt([1, 1]), []).feetTo(board.cellAt([1, 3]))).toBe(10 * 5);
  const places = [1, 2, 3].map((x) => board.pointOf(acoustics.roughPlace(board.cellAt([x, 1]))));
  expect(places).toEqual(Array(3).fill([2, 1]));
});

test('a shut door stops light and muffles sound, and a portcullis does neither', () => {
  const across = (door, state) => {
    const board = boardOf([`*.${door}..`], { light: 'dark' });
    const { acoustics, lighting } = Atlas.of(board, DEFAULT_RULES);
    return [lighting.litByMap(4, [state]), acoustics.from(0, [state]).feetTo(4)];
  };
  expect(across('+', 'shut')).toEqual([false, 50]);
  expect(across('+', 'open')).toEqual([true, 20]);
  expect(across('=', 'shut')).toEqual([true, 20]);
});
