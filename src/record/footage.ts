import type { Told } from '../knowledge/events.ts';
import type { PointOfView, View } from '../knowledge/view.ts';

/** One command's worth of events, as each point of view has them. */
export interface Moment {
  readonly round: number;
  readonly events: Told;
}

/** Asked between commands. True breaks the work off, for a later call to go on with. */
export type Enough = () => boolean;

/** A run or a game, to be shown on a reel. */
export interface Footage {
  /** The first is the start. */
  readonly moments: readonly Moment[];
  /** Works toward a moment, and gives the share of the way that is done. At 1, its views cost little. */
  windTo(moment: number, enough?: Enough): number;
  /** How things stand just after a moment. */
  viewAt(moment: number, pointOfView: PointOfView): View;
}
