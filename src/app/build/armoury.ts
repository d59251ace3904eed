import type { EffectsSpec, PowerSpec } from '../../scenario/lair-schema.ts';
import { READY_TRAPS } from '../../scenario/ready-traps.ts';

/** The ready-made traps. A falling portcullis gets its `door` when it is stamped. */
export const TRAPS = {
  ...READY_TRAPS,
  Portcullis: { noise: 'loud' },
} as const satisfies Record<string, EffectsSpec>;

export const POWERS: readonly PowerSpec[] = [
  { name: 'flask of oil', range: 20, radius: 5, burns: 2 },
  { name: 'net', range: 10, holds: 2, save: 2 },
  { name: 'sleep', range: 60, radius: 10, sleeps: true, save: 1 },
  { name: 'cure', heals: '1d6+1' },
];
