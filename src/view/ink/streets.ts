import type { Point } from '../../board/layout.ts';
import type { Draft } from './draft.ts';
import { circle, fill, type Pen, stroke, TURN, tremor } from './pen.ts';

// Each is drawn about the centre of its cell.

export function shallows(pen: Pen, _draft: Draft, x: number, y: number): void {
  pen.rect(-0.5, -0.5, 1, 1);
  fill(pen, '#8fbcc4c0');
  for (const row of [0, 1]) {
    const [px, py] = [-0.42 + 0.3 * tremor(x, y, row), -0.3 + 0.42 * row + 0.12 * tremor(x, y, 2 + row)];
    pen.moveTo(px, py);
    for (const wave of [0, 0.24]) pen.quadraticCurveTo(px + wave + 0.12, py + 0.12, px + wave + 0.24, py);
  }
  stroke(pen, 0.035, '#3d6670');
  if (tremor(x, y, 5) < 0.6) return;
  circle(pen, 0.3, 0.6 * tremor(x, y, 6) - 0.3, 0.06);
  fill(pen, '#cdb98e', 0.025);
}

const CLOAKS = ['#a8774f', '#8d9566', '#8a8fa3', '#b89a5e', '#a66e66'];
const PLACES: readonly Point[] = [
  [-0.22, -0.23],
  [0.25, -0.08],
  [-0.08, 0.26],
];

/** Heads and shoulders from above, small and dull enough that no token is lost among them. */
export function crowd(pen: Pen, _draft: Draft, x: number, y: number): void {
  pen.rect(-0.5, -0.5, 1, 1);
  fill(pen, '#7a552626');
  for (const [i, place] of PLACES.entries()) {
    const luck = (salt: number): number => tremor(x, y, 10 * i + salt);
    const [px, py] = place.map(
      (along, axis) => along * (tremor(x, y) < 0.5 ? 1 : -1) + 0.12 * (luck(axis) - 0.5),
    );
    pen.ellipse(px, py, 0.2, 0.11, TURN * luck(2), 0, TURN);
    fill(pen, CLOAKS[Math.floor(CLOAKS.length * luck(3))], 0.025);
    circle(pen, px, py, 0.075);
    fill(pen, luck(4) < 0.5 ? '#e8cfa4' : '#5a4026', 0.02);
  }
}
