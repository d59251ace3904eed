import type { Point } from '../../board/layout.ts';
import type { LairView, View } from '../../knowledge/view.ts';
import type { TrapSymbol } from '../../rules/lair.ts';
import { BLOOD, FLAME, INK, IVORY, PARCHMENT, STONE, VAPOUR, WOOD } from '../palette.ts';
import type { Art } from '../stamp.ts';
import { hung, type Placed } from './barriers.ts';
import type { Draft } from './draft.ts';
import { circle, fill, line, type Pen, polygon, stroke, TURN, tremor } from './pen.ts';

const STEEL = '#c9ccd1';
const BRASS = '#e0b341';
const ROPE = '#6e4a1c';

type Drawing = (pen: Pen, spent: boolean) => void;

/** Set, it is the crossed square of the old maps. Sprung, it gapes. */
function pit(pen: Pen, spent: boolean): void {
  const edge = spent ? 0.42 : 0.27;
  pen.rect(-edge, -edge, 2 * edge, 2 * edge);
  fill(pen, spent ? '#7a6038' : STONE, 0.05);
  line(pen, -edge, -edge, edge, edge);
  line(pen, edge, -edge, -edge, edge);
  stroke(pen, 0.05);
  if (!spent) return;
  pen.rect(-0.28, -0.28, 0.56, 0.56);
  fill(pen, INK);
  for (const [x, y] of [
    [-0.13, -0.02],
    [0.13, -0.02],
    [0, 0.2],
  ])
    line(pen, x - 0.05, y, x, y - 0.17, x + 0.05, y);
  fill(pen, STEEL);
}

function net(pen: Pen, spent: boolean): void {
  if (spent) pen.transform(1, 0.1, 0.35, 0.6, 0, 0.08);
  for (const at of [-0.16, 0, 0.16]) {
    pen.moveTo(-0.3, at);
    pen.quadraticCurveTo(0, at + (spent ? 0.25 : 0.04), 0.3, at);
    line(pen, at, -0.3, at, 0.3);
  }
  stroke(pen, 0.05, ROPE);
  for (const x of [-0.27, 0.27]) for (const y of [-0.27, 0.27]) circle(pen, x, y, 0.055);
  fill(pen, INK);
}

function bell(pen: Pen, spent: boolean): void {
  if (spent) pen.rotate(1.2);
  else line(pen, -0.42, -0.25, 0.42, -0.25);
  stroke(pen, 0.04);
  circle(pen, 0, 0.22, 0.07);
  fill(pen, INK);
  pen.moveTo(-0.25, 0.18);
  pen.bezierCurveTo(-0.08, 0.05, -0.25, -0.24, 0, -0.24);
  pen.bezierCurveTo(0.25, -0.24, 0.08, 0.05, 0.25, 0.18);
  pen.closePath();
  fill(pen, BRASS, 0.05);
}

function oil(pen: Pen, spent: boolean): void {
  if (spent) {
    for (let blot = 0; blot < 6; blot++)
      circle(pen, 0.2 * Math.cos(blot), 0.17 * Math.sin(blot), 0.13 + 0.08 * tremor(blot, 0));
    fill(pen, `${INK}a0`);
    return;
  }
  line(pen, -0.1, -0.3, 0.1, -0.3, 0.07, -0.16);
  pen.bezierCurveTo(0.42, 0, 0.25, 0.3, 0, 0.3);
  pen.bezierCurveTo(-0.25, 0.3, -0.42, 0, -0.07, -0.16);
  pen.closePath();
  fill(pen, '#5a3a1a', 0.05);
  tongue(pen, 0, 0.12, 0.1);
  fill(pen, FLAME);
}

/** The plate that drops a gate. */
function grating(pen: Pen): void {
  for (const x of [-0.2, 0, 0.2]) line(pen, x, -0.28, x, 0.18);
  for (const y of [-0.17, 0.03]) line(pen, -0.29, y, 0.29, y);
  stroke(pen, 0.06);
  for (const x of [-0.2, 0, 0.2]) line(pen, x - 0.07, 0.15, x + 0.07, 0.15, x, 0.33);
  fill(pen, INK);
}

function gas(pen: Pen, spent: boolean): void {
  pen.roundRect(-0.2, 0.17, 0.4, 0.13, 0.06);
  fill(pen, INK);
  for (const [nib, colour] of spent
    ? [[0.03, INK] as const]
    : [[0.12, INK] as const, [0.07, VAPOUR] as const]) {
    for (const x of [-0.18, 0, 0.18]) {
      pen.moveTo(x, 0.08);
      pen.bezierCurveTo(x + 0.17, -0.04, x - 0.17, -0.16, x + 0.02, -0.28);
    }
    stroke(pen, nib, colour);
  }
}

function blade(pen: Pen, spent: boolean): void {
  if (spent) pen.rotate(-0.9);
  line(pen, 0, -0.32, 0, 0.1);
  stroke(pen, 0.07);
  pen.moveTo(-0.32, -0.04);
  pen.quadraticCurveTo(0, 0.16, 0.32, -0.04);
  pen.bezierCurveTo(0.22, 0.38, -0.22, 0.38, -0.32, -0.04);
  fill(pen, STEEL, 0.05);
}

const TRAPS: Record<TrapSymbol, Drawing> = { pit, net, alarm: bell, oil, portcullis: grating, gas, blade };

/** A trap that is set lies on a plate edged in red. A spent one has lost the plate, and has faded unless it left a hole. */
function trapArt(symbol: TrapSymbol, spent = false): Art {
  const draw = (pen: Pen): void => {
    pen.save();
    if (!spent) {
      pen.roundRect(-0.43, -0.43, 0.86, 0.86, 0.08);
      pen.fillStyle = `${PARCHMENT}d0`;
      pen.fill();
      pen.setLineDash([0.11, 0.1]);
      stroke(pen, 0.06, BLOOD);
      pen.setLineDash([]);
    } else if (symbol !== 'pit') pen.globalAlpha *= 0.55;
    TRAPS[symbol](pen, spent);
    pen.restore();
  };
  return { key: `trap ${symbol} ${spent}`, width: 1, height: 1, draw };
}

/** A trap in the act. */
export function sprungArt(symbol: TrapSymbol): Art {
  if (symbol === 'oil') return fireArt();
  return {
    key: `sprung ${symbol}`,
    width: 1,
    height: 1,
    draw: (pen) => TRAPS[symbol](pen, symbol === 'pit'),
  };
}

function leverArt(pulled = false): Art {
  const draw = (pen: Pen): void => {
    const tip = pulled ? 0.27 : -0.27;
    for (const [nib, colour] of [
      [0.16, INK],
      [0.08, WOOD],
    ] as const) {
      line(pen, 0, 0.24, tip, -0.22);
      stroke(pen, nib, colour);
    }
    circle(pen, tip, -0.24, 0.12);
    fill(pen, pulled ? STONE : BLOOD, 0.05);
    pen.arc(0, 0.34, 0.27, TURN / 2, TURN);
    pen.closePath();
    fill(pen, STEEL, 0.055);
    circle(pen, 0, 0.23, 0.045);
    fill(pen, INK);
  };
  return { key: `lever ${pulled}`, width: 1, height: 1, draw };
}

function tongue(pen: Pen, x: number, y: number, size: number, lean = 0): void {
  pen.moveTo(x + lean * size, y - 2.3 * size);
  pen.bezierCurveTo(x + 0.2 * size, y - 1.2 * size, x + size, y - 0.9 * size, x + size, y);
  pen.arc(x, y, size, 0, TURN / 2);
  pen.quadraticCurveTo(x - size, y - size, x + lean * size, y - 2.3 * size);
}

const FIRE_SHAPES = 4;

/** A burning cell. The cell chooses among a few shapes, so that a blaze is no wallpaper. */
export function fireArt([x, y]: Point = [0, 0]): Art {
  const shape = Math.floor(FIRE_SHAPES * tremor(x, y));
  const draw = (pen: Pen): void => {
    pen.roundRect(-0.5, -0.5, 1, 1, 0.2);
    fill(pen, '#e0500055');
    [-0.24, 0.24, 0].forEach((across, i) => {
      const size = (i === 2 ? 0.22 : 0.14) + 0.06 * tremor(shape, i);
      const [down, lean] = [i === 2 ? 0.17 : 0.2 * tremor(shape, i, 1), tremor(shape, i, 2) - 0.5];
      tongue(pen, across, down, size, lean);
      fill(pen, '#e2541c', 0.04);
      tongue(pen, across, down + 0.2 * size, 0.62 * size, lean);
      fill(pen, FLAME);
      tongue(pen, across, down + 0.4 * size, 0.3 * size, lean);
      fill(pen, IVORY);
    });
  };
  return { key: `fire ${shape}`, width: 1.1, height: 1.1, draw };
}

/** A cold brazier, which covers the burning one on the map. */
function deadLightArt(): Art {
  const draw = (pen: Pen): void => {
    circle(pen, 0, 0, 0.43);
    fill(pen, '#9c937f');
    circle(pen, 0, 0, 0.24);
    fill(pen, INK);
    polygon(pen, [
      [-0.13, 0.08],
      [0, -0.05],
      [0.13, 0.08],
    ]);
    fill(pen, '#8a8378');
    pen.moveTo(0, -0.08);
    pen.bezierCurveTo(0.2, -0.2, -0.15, -0.3, 0.08, -0.44);
    stroke(pen, 0.05, '#e6e2d8');
  };
  return { key: 'dead light', width: 1, height: 1, draw };
}

function on(art: Art, [x, y]: Point): Placed {
  return { art, x: x + 0.5, y: y + 0.5, angle: 0 };
}

/** All that a view has of a lair, the lowest first. */
export function lairPieces({ traps, levers, fires, doused }: LairView): Placed[] {
  return [
    ...doused.map((at) => on(deadLightArt(), at)),
    ...traps
      .toSorted((a, b) => Number(b.spent) - Number(a.spent))
      .flatMap(({ symbol, spent, cells }) => cells.map((at) => on(trapArt(symbol, spent), at))),
    ...levers.map(({ pulled, at }) => on(leverArt(pulled), at)),
    ...fires.map((at) => on(fireArt(at), at)),
  ];
}

/** Draws a view's barriers, traps, levers and fires on a still picture of the map. The pen is scaled to cells. */
export function drawFixtures(pen: Pen, draft: Draft, { doors, lair }: Pick<View, 'doors' | 'lair'>): void {
  const barriers = draft.board.doors.flatMap((door) => {
    const state = doors[door.id];
    return state ? hung(draft, door, state) : [];
  });
  for (const { art, x, y, angle } of [...barriers, ...lairPieces(lair)]) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.beginPath();
    art.draw(pen);
    pen.restore();
  }
}
