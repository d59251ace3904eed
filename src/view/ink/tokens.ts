import iconPaths from 'virtual:icon-paths';
import type { FigureView } from '../../knowledge/view.ts';
import { BADGES } from '../badges.ts';
import { iconOf, type Likeness, numberOf } from '../icon-names.ts';
import { BLOOD, FLAME, INK, IVORY, SIDE_COLOURS } from '../palette.ts';
import type { Art } from '../stamp.ts';
import { circle, fill, line, type Pen, stroke, TURN, write } from './pen.ts';

function drawPath(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

function drawIcon(pen: Pen, likeness: Likeness, colour: string): void {
  pen.fillStyle = colour;
  drawPath(pen, -0.3, -0.3, 0.6 / 512, () => pen.fill(new Path2D(iconPaths[iconOf(likeness)])));
}

function drawNumber(pen: Pen, name: string): void {
  const number = numberOf(name);
  if (!number) return;
  const width = 0.16 + 0.19 * number.length;
  pen.roundRect(0.33 - width / 2, 0.14, width, 0.38, 0.17);
  fill(pen, IVORY, 0.04);
  write(pen, number, [0.33, 0.33], 0.39, INK);
}

function drawBonds(pen: Pen): void {
  for (const [width, colour] of [
    [0.085, INK],
    [0.04, '#e3c48a'],
  ] as const) {
    for (const lean of [-1, 1])
      for (const at of [-0.17, 0.17]) line(pen, lean * (at - 0.3), -at - 0.3, lean * (at + 0.3), 0.3 - at);
    stroke(pen, width, colour);
  }
}

/** The share of its hit points that is left. An enemy's wound shows, but not its depth. */
function healthOf({ card, wounded }: Partial<FigureView>): number {
  if (card?.hp) return Math.max(0, card.hp.left / card.hp.full);
  return wounded ? 0.5 : 1;
}

export function tokenArt(figure: Likeness & Partial<FigureView>): Art {
  const { name, side, badge, fate, light } = figure;
  const fallen = fate === 'caught' || fate === 'down';
  const health = healthOf(figure);
  const burning = light?.state === 'lit' && !fallen;
  const shown = fallen || fate === 'captor' ? null : badge;
  const draw = (pen: Pen): void => {
    circle(pen, 0.04, 0.07, 0.5);
    fill(pen, '#0e0c0966');
    circle(pen, 0, 0, 0.47);
    fill(pen, fallen ? '#8a8378' : SIDE_COLOURS[side].ring, 0.045);
    if (health < 1 && !fallen) {
      pen.moveTo(0, 0);
      pen.arc(0, 0, 0.47, (health - 0.25) * TURN, 0.75 * TURN);
      fill(pen, INK);
    }
    circle(pen, 0, 0, 0.385);
    fill(pen, SIDE_COLOURS[side].deep);
    drawIcon(pen, figure, IVORY);
    if (shown === 'held') drawBonds(pen);
    if (fallen) line(pen, -0.34, -0.34, 0.34, 0.34, 0, 0, 0.34, -0.34, -0.34, 0.34);
    stroke(pen, 0.11, BLOOD);
    if (health < 1 && !fallen) {
      pen.moveTo(-0.37, 0.08);
      pen.arc(-0.37, 0.36, 0.14, -0.5, Math.PI + 0.5);
      pen.closePath();
      fill(pen, '#e3301f', 0.04);
    }
    if (burning) {
      pen.moveTo(-0.38, -0.6);
      pen.arc(-0.38, -0.32, 0.13, -0.5, Math.PI + 0.5);
      pen.closePath();
      fill(pen, FLAME, 0.04);
    }
    drawNumber(pen, name);
    if (!shown) return;
    circle(pen, 0.36, -0.36, 0.22);
    fill(pen, BADGES[shown].colour, 0.04);
    pen.lineWidth = 3;
    drawPath(pen, 0.14, -0.58, 0.44 / 24, () => pen.stroke(new Path2D(BADGES[shown].path)));
  };
  const key = [iconOf(figure), numberOf(name), side, shown, fallen, health, burning].join();
  return { key, width: 1.44, height: 1.44, draw };
}

export function ghostArt(ghost: Likeness): Art {
  const draw = (pen: Pen): void => {
    circle(pen, 0, 0, 0.44);
    fill(pen, '#fbf3de80');
    pen.setLineDash([0.1, 0.13]);
    circle(pen, 0, 0, 0.44);
    stroke(pen, 0.07, SIDE_COLOURS[ghost.side].deep);
    drawIcon(pen, ghost, `${SIDE_COLOURS[ghost.side].deep}99`);
  };
  return { key: `ghost ${iconOf(ghost)} ${ghost.side}`, width: 1.1, height: 1.1, draw };
}
