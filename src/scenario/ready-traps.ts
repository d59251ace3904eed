import type { EffectsSpec } from './lair-schema.ts';

/** The ready-made traps that can lie on any floor. */
export const READY_TRAPS = {
  Pit: { damage: '1d6', holds: 2, noise: 'loud' },
  Net: { holds: 3, save: 2 },
  Alarm: { noise: 'loud' },
  Oil: { burns: 3 },
} as const satisfies Record<string, EffectsSpec>;

export type ReadyTrap = keyof typeof READY_TRAPS;
