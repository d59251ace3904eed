import type { Cell } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { type BasicMemory, freshFootwork } from '../footwork.ts';

/** Where a fighter is walking to in this round, and whom it means to attack from there, or -1. */
export interface Plan {
  readonly cell: Cell;
  readonly round: number;
  readonly enemy: number;
  readonly reason: string;
}

export interface FighterMemory extends BasicMemory {
  readonly stance: 'fight';
  /** The last round in which it struck, or saw an ally in melee. */
  actionRound: number;
  /** The round of its first move in this fight. */
  readonly firstRound: number;
  shoutRound: number;
  /** The last round in which it had no room to get at the enemy, and the last for which it keeps to cover. */
  waitRound: number;
  shelterUntil: number;
  plan: Plan | null;
  /** What is left of a way round a blocked passage, and the last round for which it holds. */
  detour: readonly Cell[];
  detourUntil: number;
}

export function fighterMemory({ self }: Knowledge): FighterMemory {
  return {
    stance: 'fight',
    footwork: freshFootwork(),
    actionRound: self.round - 1,
    firstRound: self.round,
    shoutRound: -1,
    waitRound: -1,
    shelterUntil: -1,
    plan: null,
    detour: [],
    detourUntil: -1,
  };
}
