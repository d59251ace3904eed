import type { Board } from '../board/board.ts';
import type { Cell } from '../board/layout.ts';
import { plural } from '../rules/wording.ts';

export function inPoints(count: number): string {
  return plural(count, 'point');
}

/** Only a certainty is 100%, and only an impossibility 0%. */
export function wholePercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance)));
}

export function compass(board: Board, from: Cell, to: Cell): string {
  const [dx, dy] = [board.xs[to] - board.xs[from], board.ys[to] - board.ys[from]];
  const leaning = (part: number, other: number): number =>
    2 * Math.abs(part) < Math.abs(other) ? 0 : Math.sign(part);
  const down = ['north', '', 'south'][leaning(dy, dx) + 1];
  const across = ['west', '', 'east'][leaning(dx, dy) + 1];
  return [down, across].filter(Boolean).join('-') || 'near';
}
