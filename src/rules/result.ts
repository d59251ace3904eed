import type { Fate, Result, Side } from './terms.ts';

export interface Ending {
  readonly figures: readonly { readonly side: Side; readonly fate: Fate; readonly fled: boolean }[];
  readonly fights: boolean;
  /** The limit of rounds was reached. */
  readonly timeCalled: boolean;
  /** The party got where it was going, and the sides never met. */
  readonly throughUnmet: boolean;
}

export function isLost({ fate }: { readonly fate: Fate | null }): boolean {
  return fate === 'caught' || fate === 'down';
}

/** How a run ended, from the party's side. The first line that fits counts. */
export function resultOf({ figures, fights, timeCalled, throughUnmet }: Ending): Result {
  const party = figures.filter(({ side }) => side === 'party');
  const foes = figures.filter(({ side }) => side === 'foes');
  if (timeCalled) return 'unfinished';
  if (party.length > 0 && party.every(isLost)) return fights ? 'party-down' : 'all-caught';
  if (foes.length > 0 && foes.every(isLost)) return 'foes-down';
  if (party.some(({ fled }) => fled)) return party.some(isLost) ? 'some-caught' : 'escaped';
  if (foes.some(({ fled }) => fled)) return foes.some(isLost) ? 'foes-routed' : 'foes-escaped';
  return throughUnmet ? 'slipped-past' : 'no-chase';
}
