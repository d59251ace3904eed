import type { Point } from '../board/layout.ts';
import type { Allegiance } from '../rules/terms.ts';
import { Lines } from './lines.ts';
import { SIDE_COLOURS } from './palette.ts';

export interface Trail {
  readonly side: Allegiance;
  readonly round: number;
  points: readonly Point[];
}

/** How strong a trail is, by its age in rounds. */
const STRENGTH = [0.65, 0.36, 0.15];

export class Trails extends Lines {
  private trails: Trail[] = [];

  add(trail: Trail): Trail {
    this.trails.push(trail);
    return trail;
  }

  forget(): void {
    this.trails = [];
  }

  redraw(round: number): void {
    this.trails = this.trails.filter((trail) => round - trail.round < STRENGTH.length);
    this.clear();
    for (const { side, round: made, points } of this.trails) {
      if (points.length < 2) continue;
      // The sides keep to different edges of a passage, so that neither trail hides the other.
      const aside = side === 'party' ? -0.09 : 0.09;
      this.through(points.map(([x, y]) => [x + aside, y + aside]));
      this.ink({ colour: SIDE_COLOURS[side].ring, width: 0.13, alpha: STRENGTH[Math.max(0, round - made)] });
    }
  }
}
