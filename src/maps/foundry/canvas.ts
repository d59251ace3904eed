import { UNIT } from '../../board/geometry.ts';
import type { Point, Segment } from '../../board/layout.ts';
import type { PictureSpec } from '../../scenario/schema.ts';
import { partOf, sharesInBox } from '../masonry.ts';
import { requireSize } from '../source.ts';
import { SPLIT_FIX } from '../split.ts';
import type { Scene } from './scene-file.ts';

const USUAL_PADDING = 0.25;

/** A metre is taken as the games take it: a square of 1.5 is one of 5 feet. */
const FEET_IN: readonly (readonly [RegExp, number])[] = [
  [/^(ft|feet|foot|['’′])\.?$/i, 1],
  [/^(m|met(er|re)s?)\.?$/i, 10 / 3],
  [/^(yds?|yards?)\.?$/i, 3],
];

/** Foundry's padded canvas. It turns a scene's pixels into the board's units, and its distances into feet. */
export class Canvas {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly cellFeet: 5 | 10;
  /** How wide the scene says that a square is, if its units are known. */
  readonly statedFeet: number | null;
  private readonly origin: Point;
  /** Cells of the board to a square of the scene. */
  private readonly scale: number;

  constructor(
    private readonly scene: Scene,
    split: boolean,
  ) {
    const { width, height, size, distance, units } = scene;
    // Foundry multiplies by the reciprocal, which now and then rounds up where division would not.
    const padded = (side: number): number =>
      Math.ceil((scene.padding ?? USUAL_PADDING) * side * (1 / size)) * size;
    this.origin = [padded(width), padded(height)];
    this.scale = split ? 2 : 1;
    [this.width, this.height] = [width, height].map((side) =>
      Math.max(1, Math.ceil((side / size) * this.scale - 0.01)),
    );
    requireSize(this.width, this.height, split ? SPLIT_FIX : 'Make the scene smaller, or its grid larger.');
    const feet = FEET_IN.find(([name]) => name.test(units))?.[1];
    this.statedFeet = feet ? Math.round(10 * feet * distance) / 10 : null;
    this.cellFeet = !split && (this.statedFeet ?? (distance === 10 ? 10 : 5)) > 7.5 ? 10 : 5;
  }

  place(x: number, y: number): Point {
    const units = (this.scale * UNIT) / this.scene.size;
    return [Math.round((x - this.origin[0]) * units), Math.round((y - this.origin[1]) * units)];
  }

  holds([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.width * UNIT && y <= this.height * UNIT;
  }

  /** The part of a wall that is on the board, if any. */
  clip([x1, y1, x2, y2]: Segment): Segment | null {
    const line: Segment = [...this.place(x1, y1), ...this.place(x2, y2)];
    const shares = sharesInBox(line, this.width * UNIT, this.height * UNIT);
    return shares && partOf(line, ...shares);
  }

  /** A radius reaches as many squares as it did in Foundry. */
  feet(radius: number): number {
    return Math.round(Math.max(0, radius / this.scene.distance) * this.scale * this.cellFeet);
  }

  /** Where the picture lies, in cells. Foundry stretches it to the scene's size. */
  pictureBox(): Omit<PictureSpec, 'src'> {
    const { shift, width, height, size } = this.scene;
    const inCells = (pixels: number): number => Math.round((pixels / size) * this.scale * UNIT) / UNIT + 0;
    const [x, y] = shift.map((pixels) => Math.max(-2000, Math.min(2000, inCells(-pixels))));
    return { x, y, width: inCells(width) || 1, height: inCells(height) || 1 };
  }
}
