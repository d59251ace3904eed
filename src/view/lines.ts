import { Graphics } from 'pixi.js';
import type { Point } from '../board/layout.ts';

/** Pixi rounds curves by their size, so lines are drawn large and scaled down to cells. */
const GRAIN = 32;

export interface Nib {
  readonly colour: string;
  readonly width: number;
  readonly alpha?: number;
}

/** Lines through the centres of cells. */
export class Lines extends Graphics {
  constructor() {
    super();
    this.scale.set(1 / GRAIN);
  }

  through(points: readonly Point[]): this {
    points.forEach(([x, y], i) => {
      this[i === 0 ? 'moveTo' : 'lineTo']((x + 0.5) * GRAIN, (y + 0.5) * GRAIN);
    });
    return this;
  }

  around([x, y]: Point, radius: number): this {
    return this.circle((x + 0.5) * GRAIN, (y + 0.5) * GRAIN, radius * GRAIN);
  }

  wash(colour: string, alpha: number): this {
    return this.fill({ color: colour, alpha });
  }

  ink({ colour, width, alpha = 1 }: Nib): this {
    return this.stroke({ color: colour, width: width * GRAIN, alpha, cap: 'round', join: 'round' });
  }
}

export function between([x1, y1]: Point, [x2, y2]: Point, share: number): Point {
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

/** The part of a path that has been walked once `share` of its steps are taken. */
export function walked(path: readonly Point[], share: number): Point[] {
  const steps = share * (path.length - 1);
  const whole = Math.floor(steps);
  const next = path[whole + 1];
  return next ? [...path.slice(0, whole + 1), between(path[whole], next, steps - whole)] : [...path];
}
