import { Atlas } from '../board/atlas.ts';
import type { Frame } from '../knowledge/frame.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import { viewIn } from '../knowledge/viewing.ts';
import type { Setup } from '../scenario/setup.ts';
import type { Footage, Moment } from './footage.ts';
import { framesOf, toldIn } from './moments.ts';
import type { Step } from './steps.ts';

/** A played game, as it was shown then. It runs no rules, rolls no dice and asks no mind. */
export class Tape implements Footage {
  readonly moments: Moment[];
  private readonly frames: Frame[];
  private readonly atlas: Atlas;

  constructor({ board, rules }: Setup, steps: readonly Step[]) {
    const stored = steps.flatMap(({ moments }) => moments);
    this.atlas = Atlas.of(board, rules);
    this.frames = framesOf(stored);
    this.moments = stored.map((moment, i) => ({
      round: moment.referee[0]?.round ?? this.frames[i].round,
      events: toldIn(moment),
    }));
  }

  windTo(): number {
    return 1;
  }

  viewAt(moment: number, pointOfView: PointOfView): View {
    return viewIn(
      this.atlas,
      this.frames[Math.max(0, Math.min(moment, this.frames.length - 1))],
      pointOfView,
    );
  }
}
