import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Ways } from '../board/ways.ts';
import type { Aim } from './commands.ts';

/** What a figure means to do. Its mind writes it, and allies within earshot read it to share out work. */
export class Intent {
  aim: Aim | null = null;
  /** The cell that it is making for. */
  goal: Cell = NOWHERE;
  /** The enemy that it is after, or -1. */
  target = -1;
  /** It is after something that it sensed or was told, and is not just casting about. */
  hasLead = false;
  /** The ways on from where the trail went cold. */
  ways: Ways | null = null;
  /** The round of the news that `ways` starts from. */
  trailRound = 0;
  /** The way that it has taken, or -1. */
  way = -1;
  /** A bit for each way that has been seen empty. */
  cleared = 0;
  /** A bit for each way that leads back past the pursuers. */
  ruledOut = 0;
  /** A bit for each way behind a door that the quarry was not seen to get through. */
  barred = 0;
  /** The waypoints that it has passed. */
  waypoints = 0;
  /** The middle of the ground that it guards. */
  rally: Cell = NOWHERE;
}
