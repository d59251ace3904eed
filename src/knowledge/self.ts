import type { Cell, DoorFrame, DoorState } from '../board/layout.ts';
import type { Load, Orders, Profile } from '../rules/cast.ts';
import type { Errand } from '../rules/lair.ts';
import type { Alertness, Disposition, Gait, LightState, Stance } from '../rules/terms.ts';
import type { Intent } from './intent.ts';
import type { Bidding, KnownLair } from './lair.ts';
import type { Streetwise } from './streets.ts';

/** What allies within earshot know of each other, by calling back and forth. */
export interface Fellow {
  readonly id: number;
  readonly profile: Profile;
  readonly orders: Orders;
  readonly at: Cell;
  readonly stance: Stance;
  /** After its load and any tiredness. */
  readonly rate: number;
  readonly alertness: Alertness;
  /** It has sensed an enemy, or been warned of one. */
  readonly alarmed: boolean;
  readonly ambushing: boolean;
  /** As far as it can tell: someone that it has not sensed may be watching. */
  readonly hidden: boolean;
  readonly searcher: boolean;
  readonly gaveUp: boolean;
  /** It has yet to finish its move in this half of the round. */
  readonly mayMove: boolean;
  readonly light: LightState;
  readonly hp: number;
  readonly fullHp: number;
  /** It is held fast, and has moves yet to lose. */
  readonly held: boolean;
  readonly bidding: Bidding;
  readonly intent: Intent;
}

/** All that a mind may ask of the world: its own body, and what is at hand. */
export interface Self extends Fellow {
  readonly round: number;
  /** What it was doing at the start. */
  readonly disposition: Disposition;
  /** What its group has set out to do since it met the enemy. */
  readonly afterContact: Stance;
  /** It has met the enemy, or learnt that its group has. */
  readonly engaged: boolean;
  /** Its side gained surprise when its group met the enemy. */
  readonly gainedSurprise: boolean;
  /** Its group has broken off the fight for good. */
  readonly broken: boolean;
  /** An enemy that it sees is looking at it. */
  readonly watched: boolean;
  /** An enemy came into view during its last walk. */
  readonly startled: boolean;
  /** Null until this move has one. */
  readonly gait: Gait | null;
  /** In half points. Before a gait is chosen, what the sure rate would leave. */
  readonly halvesLeft: number;
  /** It can neither see its own cell nor sense its way. */
  readonly groping: boolean;
  readonly rolledInARow: number;
  readonly load: Load | null;
  readonly spikes: number;
  readonly obstacles: number;
  readonly lures: number;
  /** The one that its orders have given it to do next. */
  readonly errand: Errand | null;
  /** The attacks that it has made in this move. After the first it can only make more. */
  readonly blows: number;
  /** What it has walked in this move, in half points. */
  readonly spent: number;
  usesLeft(power: number): number;
  /** The scenario has a prepared lair, of which it may know nothing. Other runs skip all thought of one. */
  readonly prepared: boolean;
  lair(): KnownLair;
  /** Null unless the scenario has trackers, crowds or bystanders, of which it may know nothing. */
  streets(): Streetwise | null;
  /** One of the enemy's traps that it has met does harm, and is no mere alarm. */
  readonly knowsOfHarm: boolean;
  /** The doors that its own side's traps and levers shut. Given some strengths, only the portcullises too heavy for them. */
  defences(hands?: readonly number[]): readonly number[];
  /** What shows of an enemy that it sees: whether it is held fast, and whether it bears a light. */
  looksOf(enemy: number): { readonly held: boolean; readonly lit: boolean } | null;
  /** What one in a cell would have against a shot, by the ground that it knows. */
  coverAgainst(from: Cell, target: Cell): number;
  /** A guess, from 0 up to so many choices. No rule rolls on these dice. */
  whim(choices: number): number;
  fellows(): readonly Fellow[];
  /** As `fellows().some`, but in a crowd it listens no further than the first who is. */
  hasFellow(is: (fellow: Fellow) => boolean): boolean;
  /** Only those that it touches, sees or hears. A bystander counts, being passed as one. */
  allyAt(cell: Cell): boolean;
  seesCell(cell: Cell): boolean;
  /** Null unless it stands beside the door, and knows it for one. */
  doorState(door: DoorFrame): DoorState | null;
  groupHasSearched(spot: Cell): boolean;
  /** Its pack is strong enough to spare one, has not this round, and this is the last of it to move. */
  isDueToStayBehind(): boolean;
}
