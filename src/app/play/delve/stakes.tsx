import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { kitIn } from '../../../play/delve/delve.ts';
import { kitWords } from '../../../play/delve/kit.ts';
import { plural } from '../../../rules/wording.ts';
import type { OpenGame } from '../saves.ts';
import { firstTries, loadFirstTries } from './dailies.ts';
import './delve.css';

/** The last rounds of a floor are counted down. */
const WARNING = 10;

export function isFirstTry({ id, game }: OpenGame): boolean {
  const { challenge } = game.terms;
  return challenge?.kind === 'daily' && firstTries.value.get(challenge.day)?.game === id;
}

/** What she stands to lose in a delve or a daily dungeon, in one line above the board. */
export function Stakes({ open, round }: { open: OpenGame; round: number }): JSX.Element | null {
  const { terms, match, setup } = open.game;
  const { challenge } = terms;
  useEffect(() => void (challenge?.kind === 'daily' && loadFirstTries()), [open]);
  if (challenge?.kind !== 'daily' && challenge?.kind !== 'endless') return null;
  const kit = kitIn(match);
  const left = setup.rules.maxRounds - round + 1;
  const stakes =
    challenge.kind === 'endless'
      ? [plural(kit.purse, 'sack')]
      : [isFirstTry(open) ? 'This try counts' : 'Practice', challenge.par && `Par ${challenge.par}`];
  const time = left <= WARNING && `${plural(left, 'round')} left`;
  return <p class="at-stake">{[time, ...stakes, ...kitWords(kit)].filter(Boolean).join(' · ')}</p>;
}
