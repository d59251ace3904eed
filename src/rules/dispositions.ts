import type { Stream } from '../dice/dice.ts';
import type { Disposition, Nature } from './terms.ts';

const TABLE: Record<Exclude<Nature, 'mindless'>, readonly Disposition[]> = {
  undisciplined: ['vigilant', 'distracted', 'distracted', 'noisy', 'asleep', 'asleep'],
  disciplined: ['ambushing', 'vigilant', 'vigilant', 'distracted', 'asleep', 'asleep'],
  predator: ['ambushing', 'ambushing', 'vigilant', 'vigilant', 'asleep', 'asleep'],
  inhuman: ['ambushing', 'ambushing', 'vigilant', 'vigilant', 'vigilant', 'vigilant'],
};

const ROLLED_WATCHERS = 5;

export interface Watcher {
  readonly disposition: Disposition;
  /** The d6 that decided it, or null when it was pinned, repeated or needed no roll. */
  readonly die: number | null;
}

/** What each watcher of a group is doing. `pinned` has one entry each, in order: null leaves it to the dice. */
export function rollDispositions(
  nature: Nature,
  pinned: readonly (Disposition | null)[],
  stream: Stream,
): Watcher[] {
  const watchers: Watcher[] = [];
  for (const [i, pin] of pinned.entries()) {
    if (pin) watchers.push({ disposition: pin, die: null });
    else if (nature === 'mindless') watchers.push({ disposition: 'vigilant', die: null });
    else if (i >= ROLLED_WATCHERS) watchers.push({ ...watchers[i % ROLLED_WATCHERS], die: null });
    else {
      const die = stream.roll(6);
      watchers.push({ disposition: TABLE[nature][die - 1], die });
    }
  }
  const onWatch = watchers.some((w) => w.disposition === 'vigilant' || w.disposition === 'ambushing');
  // The GM's own word stands, so the sentry is the first figure that she left to the dice.
  const sentry = pinned.indexOf(null);
  if (nature === 'disciplined' && watchers.length > 1 && !onWatch && sentry >= 0) {
    watchers[sentry] = { ...watchers[sentry], disposition: 'vigilant' };
  }
  return watchers;
}
