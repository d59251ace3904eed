import { type Cell, NOWHERE } from '../../board/layout.ts';
import { type BasicMemory, freshFootwork } from '../footwork.ts';

/** How one errand is going. */
export interface Trip {
  /** The number of its order. */
  readonly order: number;
  readonly from: Cell;
  /** Where it last stood, and since which round. */
  readonly at: Cell;
  readonly since: number;
  /** Those whom it has fetched so far. */
  readonly told: readonly string[];
}

/** What a figure in a lair remembers, whatever its stance. */
export interface DrillMemory extends BasicMemory {
  trip: Trip | null;
  /** The ground that it is coming to with those who were fetched, and the last rally that it answered. */
  summons: Cell;
  answered: Cell;
  /** Where it stood when it was told to hold. */
  stand: Cell;
  /** Its own traps that it has run over. */
  baited: readonly number[];
  /** The levers that it has known to be pulled, and how often it has thrown one unbidden. */
  seenPulled: readonly number[];
  throws: number;
  /** The last rounds in which it attacked and called out. */
  struckRound: number;
  calledRound: number;
  /** The first round in which it waited at a slit for a shot, or -1. */
  mannedRound: number;
  /** The round since which it has saved a power for a better mark, or -1. */
  savingSince: number;
  /** The last round in which it sounded a horn or worked a door by a power, or -1. */
  signalledRound: number;
}

export function drillMemory(): DrillMemory {
  return {
    footwork: freshFootwork(),
    trip: null,
    summons: NOWHERE,
    answered: NOWHERE,
    stand: NOWHERE,
    baited: [],
    seenPulled: [],
    throws: 0,
    struckRound: -1,
    calledRound: -1,
    mannedRound: -1,
    savingSince: -1,
    signalledRound: -1,
  };
}
