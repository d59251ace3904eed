import type { Rules } from './settings.ts';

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

/** Whether a noise that has come so many feet is heard, takes a `listen` check, or goes unheard. */
export function audibility(
  loud: boolean,
  attention: Attention,
  feet: number,
  rules: Rules,
): 'heard' | 'check' | 'unheard' {
  if (feet > rules.earshotFeet) return 'unheard';
  if (attention === 'vigilant') return loud ? 'heard' : 'check';
  const close = feet <= rules.closeFeet;
  if (attention === 'asleep') return loud && close ? 'check' : 'unheard';
  if (loud) return close ? 'heard' : 'check';
  return close ? 'check' : 'unheard';
}
