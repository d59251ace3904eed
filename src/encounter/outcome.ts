import type { Point } from '../board/layout.ts';
import type { Meeting, Surprise } from '../knowledge/events.ts';
import type { Noise } from '../rules/noise.ts';
import type { Disposition, Fate, Opening, Result, Side } from '../rules/terms.ts';

export interface FigureOutcome {
  readonly name: string;
  readonly side: Side;
  readonly fate: Fate;
  readonly at: Point;
  /** The one that it started with. */
  readonly disposition: Disposition;
}

/** The first thing that gave an enemy away to a group that guards or patrols. */
export interface Alarm {
  readonly cause: 'sight' | 'glow' | Noise;
  /** Where the one who gave it away stood. */
  readonly at: Point;
  readonly round: number;
}

/** The meeting that settled the opening. */
export interface FirstContact {
  readonly meeting: Meeting;
  readonly bold: boolean;
  /** What befell the first of the side that was surprised, if either was. */
  readonly surprise: Surprise | null;
}

/** How a run ended, and the few facts that batches count. */
export interface Outcome {
  readonly result: Result;
  /** Null where no group guards or patrols. */
  readonly opening: Opening | null;
  readonly firstContact: FirstContact | null;
  readonly rounds: number;
  /** The side that fled, if any did. */
  readonly quarry: Side | null;
  /** In file order. */
  readonly figures: readonly FigureOutcome[];
  /** The fugitives who were caught, or cut down as they fled, in order. */
  readonly caught: readonly string[];
  /** The sides of which a group broke off a fight. */
  readonly broke: readonly Side[];
  readonly alarm: Alarm | null;
  /** Where a fugitive stood each time that the last pursuer lost sight of it. */
  readonly sightLost: readonly Point[];
  /** Each use of a hiding spot by a fugitive. */
  readonly hides: readonly { readonly at: Point; readonly found: boolean }[];
  /** Steps taken by all figures. */
  readonly steps: number;
}
