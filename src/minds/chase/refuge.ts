import type { Field } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Aim } from '../../knowledge/commands.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';

/** Somewhere that a quarry could make for. */
export interface Refuge {
  readonly field: Field;
  readonly aim: Aim;
  readonly reason: string;
  /** A rough chance of getting away by it. */
  readonly worth: number;
  readonly contested: boolean;
}

/** What a chosen refuge is given over its rivals, so that a quarry does not dither between two. */
export const RESOLVE = 0.06;

/** What a way is given for ending near where it was making for already. */
export function keepingOn({ self: { intent }, grid }: Knowledge, end: Cell): number {
  return intent.goal !== NOWHERE && grid.span(end, intent.goal) < 50 ? 1 + 2 * RESOLVE : 1;
}

function scoreOf({ self }: Knowledge, { worth, field }: Refuge): number {
  return field.goal === self.intent.goal ? worth * (1 + 2 * RESOLVE) : worth;
}

export function better(known: Knowledge, best: Refuge | null, rival: Refuge): Refuge {
  return best === null || scoreOf(known, rival) > scoreOf(known, best) ? rival : best;
}
