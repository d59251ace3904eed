import { type Cell, ROUGH } from '../../board/layout.ts';
import type { View } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';

/** A warning, and no reckoning: she cannot tell which heaps are snared, nor who would come to one. */
export const UNDER_RUBBLE = 0.2;

/** The heaps that may hide a snare, on a floor that was announced as snared. One whose snare she has met is no secret. */
export function suspectHeaps({ terms: { challenge }, setup: { board, lair } }: Match, view: View): Cell[] {
  if ((challenge?.kind !== 'endless' && challenge?.kind !== 'daily') || lair.traps.length === 0) return [];
  const met = view.lair.traps.flatMap(({ cells }) => cells.map((at) => board.cellAt(at)));
  return [...board.terrain.keys()].filter((cell) => board.terrain[cell] === ROUGH && !met.includes(cell));
}
