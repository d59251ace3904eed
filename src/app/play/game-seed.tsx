import type { JSX } from 'preact';
import type { Terms } from '../../record/terms.ts';
import { SeedForm } from '../seed-form.tsx';
import { again, seedOf } from './challenges.ts';
import { begin } from './saves.ts';

/** Another seed starts another game, and this one stays among the saved games. */
export function GameSeed({ terms }: { terms: Terms }): JSX.Element {
  if (terms.challenge?.kind === 'daily') return <p class="muted">Seed {terms.seed}</p>;
  return (
    <SeedForm
      seed={seedOf(terms)}
      does="New game with this seed"
      onSeed={(seed) => begin(again(terms, seed))}
    />
  );
}
