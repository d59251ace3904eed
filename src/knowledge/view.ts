import type { Cell, DoorState, Point } from '../board/layout.ts';
import type { TrapSymbol } from '../rules/lair.ts';
import type { Noise } from '../rules/noise.ts';
import type { Allegiance, Fate, LightState, LoadKind, Side } from '../rules/terms.ts';

export const POINTS_OF_VIEW = ['referee', 'party', 'foes'] as const;
export type PointOfView = (typeof POINTS_OF_VIEW)[number];

/** Stands in a side's account for the name of an enemy that it could not make out. */
export const UNSEEN = 'an unseen enemy';

/** What a figure is doing, as far as the point of view can tell. */
export const BADGES = [
  'asleep',
  'distracted',
  'noisy',
  'vigilant',
  'arming',
  'alarmed',
  'ambushing',
  'advancing',
  'fleeing',
  'hidden',
  'chasing',
  'searching',
  'given-up',
  'fighting',
  'held',
] as const;
export type Badge = (typeof BADGES)[number];

/** What only a figure's own side and the referee know of it. */
export interface FigureCard {
  /** What is left of the move that it is making, or null if it is not moving now. */
  readonly pointsLeft: number | null;
  /** It has yet to finish its move in this half of the round. */
  readonly mayMove: boolean;
  readonly sees: readonly string[];
  /** Why it last did what it did. */
  readonly reason: string | null;
  readonly load: LoadKind | null;
  readonly spikes: number;
  readonly obstacles: number;
  readonly lures: number;
  readonly darkvision: number;
  /** Null unless the scenario has fights. */
  readonly hp: { readonly left: number; readonly full: number } | null;
}

export interface FigureView {
  /** It has no number here: a gap in the numbers would tell of a figure that has not been sensed. */
  readonly name: string;
  readonly icon: string | null;
  readonly group: string;
  readonly side: Allegiance;
  readonly at: Point;
  readonly badge: Badge | null;
  /** Set once it has left play. */
  readonly fate: Fate | null;
  readonly light: { readonly feet: number; readonly state: LightState } | null;
  readonly wounded: boolean;
  /** Of an enemy, what it seems to be, as a mind would judge it. */
  readonly rate: number;
  readonly card: FigureCard | null;
}

/** Where an enemy who is now out of sight was last seen. */
export interface Ghost {
  readonly name: string;
  readonly icon: string | null;
  readonly side: Side;
  readonly at: Point;
  readonly round: number;
}

/** Something heard or glimpsed in this round or the last. */
export interface SignView {
  readonly sign: Noise | 'glow' | 'stir' | 'scent';
  readonly place: Point;
  readonly round: number;
}

export interface Litter {
  readonly kind: LoadKind | 'obstacle';
  readonly at: Point;
}

export interface TrapView {
  readonly name: string;
  readonly symbol: TrapSymbol;
  readonly cells: readonly Point[];
  readonly owner: Side;
  /** It will not spring again. */
  readonly spent: boolean;
}

export interface LeverView {
  /** What a `pull` names it by. */
  readonly id: number;
  readonly name: string;
  readonly at: Point;
  readonly pulled: boolean;
}

/** A side has its own traps and levers, and those that it has found. */
export interface LairView {
  readonly traps: readonly TrapView[];
  readonly levers: readonly LeverView[];
  readonly fires: readonly Point[];
  /** The cells of fixed lights that are out. */
  readonly doused: readonly Point[];
}

export const NO_LAIR: LairView = { traps: [], levers: [], fires: [], doused: [] };

/** The values of `View.ground`. */
export const UNKNOWN = 0;
export const REMEMBERED = 1;
/** In view by darkvision alone. */
export const GREY = 2;
export const LIT = 3;

/** All that one point of view knows at one moment, as plain data. */
export interface View {
  readonly pointOfView: PointOfView;
  readonly round: number;
  /** Whose half of the round it is; null once the run is over. */
  readonly turn: Side | null;
  /** The side that flees, or would by its orders. */
  readonly quarry: Side;
  /** A side gets its own figures, and those enemies that it senses now or saw leave play. */
  readonly figures: readonly FigureView[];
  readonly ghosts: readonly Ghost[];
  readonly signs: readonly SignView[];
  /** As last seen, in the order of `Board.doors`. Null is a secret door not yet found: it is wall. */
  readonly doors: readonly (DoorState | null)[];
  /** For each cell that is not rock. The referee knows all: for her `REMEMBERED` means unlit. */
  readonly ground: Uint8Array;
  readonly litter: readonly Litter[];
  readonly lair: LairView;
  /** Unbroken stretches of trail, by cell. A side has what its trackers are following, and its own once it knows of theirs. */
  readonly scent: readonly (readonly Cell[])[];
  /** For each cell from 0 to 1, where the pursuers think that the quarry may be. Never given to the quarry. */
  readonly belief: Float32Array | null;
}
