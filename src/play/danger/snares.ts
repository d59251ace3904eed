import { type Cell, ROUGH } from '../../board/layout.ts';
import type { Figure } from '../../encounter/figure.ts';
import type { View } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import type { Profile } from '../../rules/cast.ts';
import type { Gait } from '../../rules/terms.ts';
import { SNARED_HEAPS } from '../delve/floors.ts';
import { isAnnounced } from './kinds.ts';

/** The heaps that may hide a snare, on a floor that was announced as snared. One that she has tried is no secret. */
export function suspectHeaps({ terms, setup, encounter }: Match, { name }: Figure, view: View): Cell[] {
  const { board, lair } = setup;
  if (!isAnnounced(terms) || lair.traps.length === 0) return [];
  const trodden = encounter
    .events('party')
    .flatMap((event) => (event.type === 'move' && event.figure === name ? event.path : []));
  const tried = [...view.lair.traps.flatMap(({ cells }) => cells), ...trodden].map((at) => board.cellAt(at));
  return [...board.terrain.keys()].filter((cell) => board.terrain[cell] === ROUGH && !tried.includes(cell));
}

/** The chance that such a heap holds her. A runner never looks, and a creeper looks twice. */
export function chanceOfSnare({ spot }: Profile, gait: Gait): number {
  const looks = gait === 'rolled' ? 0 : gait === 'creep' ? 2 : 1;
  return (SNARED_HEAPS / 100) * (1 - spot / 6) ** looks;
}
