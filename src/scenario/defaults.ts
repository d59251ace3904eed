import { DEFAULT_MORALE } from '../rules/morale.ts';
import type { FigureSpec, GroupSpec } from './schema.ts';

export const SIGHT_FEET = { fog: 10, city: 20, woods: 30 } as const;

export const FIGURE_DEFAULTS = {
  count: 1,
  move: 12,
  gait: 'auto',
  listen: 1,
  spot: 1,
  sneak: 2,
  hide: 2,
  force: 2,
  pick: 0,
  track: 0,
  agility: 4,
  strength: 10,
  stamina: 6,
  darkvision: 0,
  blindsense: 0,
  light: 0,
  clanks: false,
  mutters: false,
  blind: false,
  deaf: false,
  invisible: false,
  greedy: false,
  hungry: false,
  spikes: 0,
  obstacles: 0,
  lures: 0,
  wriggles: 0,
  hp: '1d8',
  armourClass: 12,
  attack: 0,
  damage: '1d6',
  size: 'medium',
  attacks: 1,
} as const satisfies Partial<FigureSpec>;

/** The defaults that depend on the side or the wits are in `setup.ts`. */
export const GROUP_DEFAULTS = {
  wits: 'cunning',
  knowsMap: true,
  knowsSecrets: false,
  holdsKeys: false,
  together: false,
  pace: 'walk',
  entry: 'cautious',
  cover: false,
  slipBy: false,
  nature: 'undisciplined',
  morale: DEFAULT_MORALE,
} as const satisfies Partial<GroupSpec>;
