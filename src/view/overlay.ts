import { Container, Sprite } from 'pixi.js';
import type { Board } from '../board/board.ts';
import type { Cell, Point } from '../board/layout.ts';
import { circle, fill, line, newPen, type Pen, stroke } from './ink/pen.ts';
import { labelArt } from './ink/pieces.ts';
import { between, Lines, type Nib } from './lines.ts';
import { BLOOD, FLAME, INK } from './palette.ts';
import { type Art, clear, mount, type Press, Stamp } from './stamp.ts';

export interface Tint {
  readonly cells: Iterable<Cell>;
  readonly colour: string;
  readonly alpha: number;
}

export interface Heat {
  /** By cell. The largest is drawn strongest. */
  readonly values: ArrayLike<number>;
  readonly colour?: string;
}

export interface Path {
  readonly points: readonly Point[];
  readonly colour?: string;
  readonly dashed?: boolean;
  readonly arrow?: boolean;
}

/** Plain pen strokes on the floor, such as hatching. */
export interface Inking extends Nib {
  readonly strokes: readonly (readonly Point[])[];
}

export interface Marker {
  readonly at: Point;
  readonly shape: 'ring' | 'square' | 'cross' | 'flag' | 'dot';
  readonly colour?: string;
}

interface Label {
  readonly at: Point;
  readonly text: string;
  readonly colour?: string;
  /** Stands it on top of the cell, which then shows at any zoom. */
  readonly above?: boolean;
}

/** What a mode draws over the board. Points are cells, may be fractional, and stand for the cell's centre. */
export interface Overlay {
  readonly tints?: readonly Tint[];
  readonly heat?: Heat;
  readonly inkings?: readonly Inking[];
  readonly paths?: readonly Path[];
  readonly labels?: readonly Label[];
  readonly markers?: readonly Marker[];
  /** The names of figures. */
  readonly selected?: readonly string[];
  /** The cell that the keyboard is on. */
  readonly cursor?: Point | null;
  /** Shows the view's `belief`, if it has one. */
  readonly belief?: boolean;
  /** Traces the walls over an imported picture. */
  readonly walls?: boolean;
}

const SHAPES: Record<Marker['shape'] | 'cursor', (pen: Pen) => void> = {
  ring: (pen) => circle(pen, 0, 0, 0.58),
  square: (pen) => pen.rect(-0.46, -0.46, 0.92, 0.92),
  cross: (pen) => line(pen, -0.28, -0.28, 0.28, 0.28, 0, 0, 0.28, -0.28, -0.28, 0.28),
  flag: (pen) => line(pen, -0.18, 0.36, -0.18, -0.36, 0.3, -0.17, -0.18, 0.02),
  dot: (pen) => circle(pen, 0, 0, 0.07),
  cursor: (pen) => {
    for (const x of [-0.56, 0.56]) for (const y of [-0.56, 0.56]) line(pen, x, y / 2, x, y, x / 2, y);
  },
};

export function markerArt(shape: keyof typeof SHAPES, colour: string = FLAME): Art {
  const draw = (pen: Pen): void => {
    SHAPES[shape](pen);
    stroke(pen, 0.19);
    SHAPES[shape](pen);
    stroke(pen, 0.11, colour);
  };
  return { key: `marker ${shape} ${colour}`, width: 1.5, height: 1.5, draw };
}

/** Colours whole cells, with one pixel for each. */
export class Wash extends Sprite {
  paint(board: Board, tints: readonly Tint[] = [], heat?: Heat, smooth = false): void {
    this.visible = tints.length > 0 || heat !== undefined;
    if (!this.visible) return;
    const pen = newPen(board.width, board.height);
    if (heat) {
      const image = pen.createImageData(board.width, board.height);
      let most = 0;
      for (let cell = 0; cell < board.size; cell++) most = Math.max(most, heat.values[cell] ?? 0);
      for (let cell = 0; cell < board.size; cell++) {
        if (heat.values[cell] > 0)
          image.data[4 * cell + 3] = 25 + (smooth ? 115 : 190) * Math.sqrt(heat.values[cell] / most);
      }
      pen.putImageData(image, 0, 0);
      pen.globalCompositeOperation = 'source-in';
      pen.rect(0, 0, board.width, board.height);
      fill(pen, heat.colour ?? BLOOD);
      pen.globalCompositeOperation = 'source-over';
    }
    for (const { cells, colour, alpha } of tints) {
      pen.globalAlpha = alpha;
      pen.fillStyle = colour;
      for (const cell of cells) pen.fillRect(board.xs[cell], board.ys[cell], 1, 1);
    }
    mount(this, pen, smooth ? 'linear' : 'nearest');
  }
}

function strokesOf({ points, dashed, arrow }: Path): (readonly Point[])[] {
  const strokes: (readonly Point[])[] = dashed ? [] : [points];
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const dashes = dashed ? Math.round(2 * length) : 0;
    for (let dash = 0; dash < dashes; dash++) {
      strokes.push([between(from, to, (dash + 0.3) / dashes), between(from, to, (dash + 0.7) / dashes)]);
    }
    if (!arrow || i < points.length - 1 || length === 0) continue;
    const [x, y] = between(to, from, 0.35 / length);
    const [dx, dy] = [0.7 * (to[0] - x), 0.7 * (to[1] - y)];
    strokes.push([[x - dy, y + dx], to, [x + dy, y - dx]]);
  }
  return strokes;
}

/** An overlay, in two layers: one below the tokens and one above. */
export class OverlayLayers {
  readonly below = new Container();
  readonly above = new Container();
  private readonly wash = this.below.addChild(new Wash());
  private readonly inked = this.below.addChild(new Lines());
  private readonly lines = this.below.addChild(new Lines());
  private washed: readonly unknown[] = [];

  constructor(private readonly press: Press) {}

  show(board: Board, { tints, heat, inkings, paths = [], markers = [], labels = [], cursor }: Overlay): void {
    const washed = [board, tints, heat, inkings];
    if (washed.some((part, i) => part !== this.washed[i])) {
      this.wash.paint(board, tints, heat);
      this.inked.clear();
      for (const inking of inkings ?? []) {
        for (const points of inking.strokes) this.inked.through(points);
        this.inked.ink(inking);
      }
    }
    this.washed = washed;
    this.lines.clear();
    for (const path of paths) {
      for (const nib of [
        { colour: INK, width: 0.19, alpha: 0.7 },
        { colour: path.colour ?? FLAME, width: 0.11 },
      ]) {
        for (const points of strokesOf(path)) this.lines.through(points);
        this.lines.ink(nib);
      }
    }
    clear(this.above);
    for (const { at, shape, colour } of markers)
      this.above.addChild(new Stamp(this.press, markerArt(shape, colour)).at(at));
    if (cursor) this.above.addChild(new Stamp(this.press, markerArt('cursor', '#ffffff')).at(cursor));
    for (const { at, text, colour, above } of labels) {
      const label = this.above.addChild(new Stamp(this.press, labelArt(text, colour), 'lettering').at(at));
      if (!above) continue;
      label.anchor.y = 1;
      label.y -= 0.55;
    }
  }
}
