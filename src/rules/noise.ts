export const LOUDNESS = {
  running: 'loud',
  armour: 'loud',
  shout: 'loud',
  revelry: 'loud',
  forcing: 'loud',
  fighting: 'loud',
  outcry: 'loud',
  howl: 'loud',
  lure: 'loud',
  din: 'loud',
  muttering: 'loud',
  snoring: 'loud',
  growling: 'loud',
  rattle: 'faint',
  footsteps: 'faint',
  clinking: 'faint',
  waking: 'faint',
  arming: 'faint',
  scuttling: 'faint',
} as const;

/** `scuttling` is a failed sneak, and `clinking` is armour on someone who creeps. An `outcry` is a meeting with no blows.
 * A `din` or a `rattle` comes from a trap, a lever or a power. */
export type Noise = keyof typeof LOUDNESS;
export const NOISES = Object.keys(LOUDNESS) as Noise[];

export type Attention = 'vigilant' | 'distracted' | 'asleep';

/** How far a noise has come: within `closeFeet`, within `earshotFeet`, or farther. */
export type Range = 'close' | 'far' | 'beyond';

/** Whether a noise is heard, takes a `listen` check, or goes unheard. */
export type Audibility = 'heard' | 'check' | 'unheard';

export function audibility(loud: boolean, attention: Attention, range: Range): Audibility {
  if (range === 'beyond') return 'unheard';
  if (attention === 'vigilant') return loud ? 'heard' : 'check';
  const close = range === 'close';
  if (attention === 'asleep') return loud && close ? 'check' : 'unheard';
  if (loud) return close ? 'heard' : 'check';
  return close ? 'check' : 'unheard';
}
