import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Ways } from '../board/ways.ts';
import type { Aim } from './commands.ts';

/** What a figure means to do. Its mind writes it, and allies within earshot read it to share out work. */
export interface Intent {
  aim: Aim | null;
  /** The cell that it is making for. */
  goal: Cell;
  /** The enemy that it is after, or -1. */
  target: number;
  /** It is after something that it sensed or was told, and is not just casting about. */
  hasLead: boolean;
  /** The ways on from where the trail went cold. */
  ways: Ways | null;
  /** The round of the news that `ways` starts from. */
  trailRound: number;
  /** The way that it has taken, or -1. */
  way: number;
  /** A bit for each way that has been seen empty. */
  cleared: number;
  /** A bit for each way that leads back past the pursuers. */
  ruledOut: number;
  /** A bit for each way behind a door that the quarry was not seen to get through. */
  barred: number;
  /** The last round in which it had a scent to follow. */
  scentRound: number;
  /** Where the scent broke off, and in which round, while it casts about. */
  fault: readonly [cell: Cell, round: number] | null;
  /** The waypoints that it has passed. */
  waypoints: number;
}

export function blankIntent(): Intent {
  return {
    aim: null,
    goal: NOWHERE,
    target: -1,
    hasLead: false,
    ways: null,
    trailRound: 0,
    way: -1,
    cleared: 0,
    ruledOut: 0,
    barred: 0,
    scentRound: -1,
    fault: null,
    waypoints: 0,
  };
}
