import type { DoorKind } from '../../board/barriers.ts';
import type { Door, DoorState, Segment } from '../../board/layout.ts';
import { BLOOD, CLOTH, INK, PARCHMENT, SERIF, STONE, WOOD } from '../palette.ts';
import type { Art } from '../stamp.ts';
import type { Draft } from './draft.ts';
import { circle, fill, line, type Pen, polygon, stroke, write } from './pen.ts';

/** A barrier runs from left to right. `half` is half its length, and `deep` says that it fills a cell. */
interface Hanging {
  readonly half: number;
  readonly deep: boolean;
  readonly state: DoorState;
  readonly secret: boolean;
}

const POST = 0.14;
const MASONRY = '#6b5638';
const ENDS = [-1, 1];

function betweenPosts(half: number): number {
  return Math.max(0.1, half - POST);
}

function posts(pen: Pen, half: number): void {
  for (const end of ENDS) pen.rect(end * (betweenPosts(half) + 0.07) - 0.08, -0.12, 0.16, 0.24);
  fill(pen, INK);
}

function leaf(pen: Pen, half: number, state: DoorState, secret: boolean): void {
  if (state === 'open') {
    pen.save();
    pen.translate(-half, 0);
    pen.rotate(-1.25);
    pen.rect(0, -0.06, Math.min(0.66, 2 * half), 0.14);
    fill(pen, WOOD, 0.05);
    pen.restore();
    return;
  }
  pen.rect(-half, -0.15, 2 * half, 0.3);
  fill(pen, secret ? PARCHMENT : WOOD, 0.065);
  if (state === 'locked') {
    circle(pen, 0, 0, 0.2);
    fill(pen, '#f3d05c', 0.05);
    circle(pen, 0, -0.04, 0.06);
    pen.rect(-0.03, -0.04, 0.06, 0.16);
    fill(pen, INK);
  } else if (state === 'stuck') {
    line(pen, -0.2, -0.24, 0.2, 0.24);
    line(pen, 0.2, -0.24, -0.2, 0.24);
    stroke(pen, 0.08);
  } else if (state === 'spiked') {
    for (const x of [-0.17, 0.17]) line(pen, x - 0.09, -0.32, x + 0.09, -0.32, x, 0.34, x - 0.09, -0.32);
    fill(pen, '#c9ccd1', 0.045);
  }
  if (secret && state === 'shut') write(pen, 'S', [0, 0], 0.8, BLOOD, SERIF);
}

function door(pen: Pen, { half, state, secret }: Hanging): void {
  leaf(pen, betweenPosts(half), state, secret);
  posts(pen, half);
}

function portcullis(pen: Pen, { half, state }: Hanging): void {
  const bars = Math.max(3, Math.round(betweenPosts(half) * 8));
  for (let bar = 0; bar < bars; bar++) circle(pen, betweenPosts(half) * ((2 * bar + 1) / bars - 1), 0, 0.08);
  if (state === 'open') stroke(pen, 0.025, `${INK}90`);
  else fill(pen, INK);
  posts(pen, half);
}

function glazing(pen: Pen, { half, deep }: Hanging): void {
  const pane = betweenPosts(half);
  if (deep) {
    pen.rect(-half, -0.42, 2 * half, 0.84);
    fill(pen, STONE, 0.05);
  }
  pen.rect(-pane, -0.11, 2 * pane, 0.22);
  line(pen, -pane, 0, pane, 0);
  line(pen, 0, -0.11, 0, 0.11);
  fill(pen, '#b5dbe6', 0.035);
  posts(pen, half);
}

/** Two cheeks of wall that all but meet. */
function slit(pen: Pen, { half, deep }: Hanging): void {
  const depth = deep ? 0.48 : 0.2;
  const splay = Math.min(half, 0.34);
  for (const side of ENDS) {
    polygon(pen, [
      [side * half, -depth],
      [side * splay, -depth],
      [side * 0.07, -0.05],
      [side * 0.07, 0.05],
      [side * splay, depth],
      [side * half, depth],
    ]);
  }
  fill(pen, deep ? MASONRY : INK, 0.07);
}

/** A low arch, and the prints of small feet going under it. */
function crawlway(pen: Pen, { half, deep }: Hanging): void {
  const depth = deep ? 0.46 : 0.2;
  const gap = Math.min(0.24, 0.6 * half);
  pen.rect(-gap, -depth, 2 * gap, 2 * depth);
  fill(pen, `${INK}40`);
  for (const side of ENDS) pen.roundRect(side * gap, -depth, side * (half - gap), 2 * depth, 0.1);
  fill(pen, deep ? MASONRY : INK, 0.07);
  pen.setLineDash([0.06, 0.1]);
  for (const side of ENDS) line(pen, -gap, side * depth, gap, side * depth);
  stroke(pen, 0.045);
  pen.setLineDash([]);
  for (const step of [0, 1, 2, 3]) circle(pen, step % 2 ? 0.07 : -0.07, 0.2 * step - 0.3, 0.05);
  fill(pen, INK);
}

function curtain(pen: Pen, { half, deep }: Hanging): void {
  const folds = 2 * Math.max(2, Math.round(3 * half));
  const width = (2 * half) / folds;
  if (deep) pen.rect(-half, -0.5, 2 * half, 1);
  fill(pen, `${CLOTH}30`);
  for (const [nib, colour] of [
    [0.19, INK],
    [0.12, CLOTH],
  ] as const) {
    pen.moveTo(-half, 0);
    for (let fold = 0; fold < folds; fold++)
      pen.quadraticCurveTo(
        (fold + 0.5) * width - half,
        fold % 2 ? 0.26 : -0.26,
        (fold + 1) * width - half,
        0,
      );
    stroke(pen, nib, colour);
  }
}

/** Courses of pale stone, lighter than any true wall. */
function lowWall(pen: Pen, { half, deep }: Hanging): void {
  const stones = Math.max(2, Math.round(6 * half));
  const width = (2 * half) / stones;
  const courses = deep ? [-0.26, 0] : [-0.13];
  pen.rect(-half, courses[0] + 0.09, 2 * half, 0.26 * courses.length);
  fill(pen, `${INK}40`);
  courses.forEach((top, course) => {
    for (let stone = -course / 2; stone < stones; stone++) {
      const [from, to] = [Math.max(0, stone), Math.min(stones, stone + 1)];
      pen.roundRect(from * width - half, top, (to - from) * width, 0.26, 0.06);
    }
  });
  fill(pen, STONE, 0.045);
}

function hedge(pen: Pen, { half }: Hanging): void {
  const bushes = Math.max(1, Math.round(8 * half));
  for (let bush = 0; bush < bushes; bush++) {
    circle(pen, ((2 * bush + 1) / bushes - 1) * half, bush % 2 ? 0.03 : -0.03, 0.14);
    fill(pen, '#6f8a4a', 0.035);
  }
}

const DRAWINGS: Record<DoorKind, (pen: Pen, hanging: Hanging) => void> = {
  door,
  portcullis,
  window: glazing,
  slit,
  crawlway,
  curtain,
  'low-wall': lowWall,
  hedge,
};

/** A door or other barrier that runs from left to right. One with no line fills its cell. */
function doorArt(
  { kind, secret, line }: Pick<Door, 'kind' | 'secret' | 'line'>,
  state: DoorState,
  length: number,
): Art {
  const hanging = { half: length / 2, deep: !line, state, secret };
  return {
    key: [kind, secret, state, length, hanging.deep].join(),
    width: length + 0.3,
    height: 1.5,
    draw: (pen) => DRAWINGS[kind](pen, hanging),
  };
}

/** One that fills its cell runs between the rock, or the barriers, on either side of it. */
function lineAcross(draft: Draft, { cell }: Door): Segment {
  const [x, y] = draft.board.pointOf(cell);
  const bears = (dx: number, dy: number): number =>
    draft.isRock(x + dx, y + dy) ? 2 : draft.hasBarrier(x + dx, y + dy) ? 1.5 : 0;
  return bears(0, 1) + bears(0, -1) > bears(1, 0) + bears(-1, 0)
    ? [x + 0.5, y, x + 0.5, y + 1]
    : [x, y + 0.5, x + 1, y + 0.5];
}

/** An art with its place on the board, in which a cell's corner is whole. */
export interface Placed {
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export function hung(draft: Draft, barrier: Door, state: DoorState): Placed {
  const [x1, y1, x2, y2] = barrier.line ?? lineAcross(draft, barrier);
  return {
    art: doorArt(barrier, state, Math.round(10 * Math.hypot(x2 - x1, y2 - y1)) / 10),
    x: (x1 + x2) / 2,
    y: (y1 + y2) / 2,
    angle: Math.atan2(y2 - y1, x2 - x1),
  };
}
