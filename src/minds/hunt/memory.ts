import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Aim } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import { type PursuerMemory, pursuerMemory, type QuarryMemory, quarryMemory } from '../chase/memory.ts';
import type { Sweep } from './sweeps.ts';

/** Steps that a quarry takes one by one, since no field would lead it that way. */
export interface Ruse {
  readonly path: readonly Cell[];
  readonly aim: Aim;
  readonly reason: string;
}

export interface FoxMemory extends QuarryMemory {
  /** What is left of it. */
  ruse: Ruse | null;
  /** Where and when it last walked on with one. */
  ruseFrom: Cell;
  ruseRound: number;
  /** The last round in which it stood in water or a crowd. */
  brokeRound: number;
  heardBaying: boolean;
  /** A trick works well only once. */
  tricked: boolean;
  plannedRound: number;
}

// A spread would give each memory a shape of its own, which slows every run.

const LONG_AGO = -100;

export function foxMemory(): FoxMemory {
  return Object.assign(quarryMemory(), {
    ruse: null,
    ruseFrom: NOWHERE,
    ruseRound: LONG_AGO,
    brokeRound: LONG_AGO,
    heardBaying: false,
    tricked: false,
    plannedRound: LONG_AGO,
  });
}

export interface SleuthMemory extends PursuerMemory {
  /** Someone on its side tracks. */
  readonly hasNoses: boolean;
  /** The bank that it casts along, or the crowd that it combs. */
  sweep: Sweep | null;
  /** The lead at which it put its nose down, and when. */
  nosedAt: Cell;
  nosedRound: number;
  /** The round of the last scent that it followed to its end. */
  spentRound: number;
  bayedRound: number;
}

export function sleuthMemory(known: Knowledge): SleuthMemory {
  return Object.assign(pursuerMemory(known), {
    hasNoses: known.allies.some(({ members }) => members.some(({ track }) => track > 0)),
    sweep: null,
    nosedAt: NOWHERE,
    nosedRound: LONG_AGO,
    spentRound: LONG_AGO,
    bayedRound: LONG_AGO,
  });
}
