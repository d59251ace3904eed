/** The words of the game, as scenario files and reports spell them. */

export const SIDES = ['party', 'foes'] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === 'party' ? 'foes' : 'party';
}

/** Bystanders are on neither side. They take no turn, and are nobody's enemy. */
export const ALLEGIANCES = [...SIDES, 'neutral'] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

export function takesSides<One extends { readonly side: Allegiance }>(
  one: One,
): one is One & { readonly side: Side } {
  return one.side !== 'neutral';
}

export function areEnemies(a: Allegiance, b: Allegiance): boolean {
  return a !== b && a !== 'neutral' && b !== 'neutral';
}

/** For one who moves, flees or fights, as no bystander does. */
export function sideOf({ side }: { readonly side: Allegiance }): Side {
  if (side === 'neutral') throw new Error('A bystander is on neither side.');
  return side;
}

export const PLANS = ['flee', 'pursue', 'advance', 'guard', 'patrol'] as const;
export type Plan = (typeof PLANS)[number];

/** What a figure is doing now. Only a scenario with fights has the sixth. */
export const STANCES = [...PLANS, 'fight'] as const;
export type Stance = (typeof STANCES)[number];

/** How a side came out of the opening, which picks its plan for afterwards. */
export const STANDINGS = ['surprising', 'surprised', 'even'] as const;
export type Standing = (typeof STANDINGS)[number];

export const WITS = ['dim', 'cunning', 'clever'] as const;
export type Wits = (typeof WITS)[number];

export const AT_FORK = ['split', 'guess', 'give-up'] as const;
export type AtFork = (typeof AT_FORK)[number];

export const GAIT_ORDERS = ['auto', 'steady', 'rolled'] as const;
export type GaitOrder = (typeof GAIT_ORDERS)[number];

/** How one move is made. `sneak` is the full-rate stealth of guards going to their posts. */
export const GAITS = ['steady', 'rolled', 'creep', 'sneak'] as const;
export type Gait = (typeof GAITS)[number];

export const PACES = ['creep', 'walk', 'rush'] as const;
export type Pace = (typeof PACES)[number];

export const ENTRIES = ['cautious', 'bold', 'wary'] as const;
export type Entry = (typeof ENTRIES)[number];

export const NATURES = ['undisciplined', 'disciplined', 'predator', 'inhuman', 'mindless'] as const;
export type Nature = (typeof NATURES)[number];

export const DISPOSITIONS = ['ambushing', 'vigilant', 'distracted', 'noisy', 'asleep'] as const;
export type Disposition = (typeof DISPOSITIONS)[number];

export const SKILLS = ['listen', 'spot', 'sneak', 'hide', 'force', 'pick', 'track'] as const;
export type Skill = (typeof SKILLS)[number];

export const LOAD_KINDS = ['gear', 'loot', 'food'] as const;
export type LoadKind = (typeof LOAD_KINDS)[number];

export const LIGHT_STATES = ['lit', 'covered', 'doused'] as const;
export type LightState = (typeof LIGHT_STATES)[number];

export const ALERTNESS = ['asleep', 'distracted', 'arming', 'ready'] as const;
export type Alertness = (typeof ALERTNESS)[number];

/** Each speaks from the party's side. */
export const RESULTS = [
  'escaped',
  'some-caught',
  'all-caught',
  'foes-escaped',
  'foes-routed',
  'foes-down',
  'slipped-past',
  'no-chase',
  'unfinished',
] as const;
/** The end that only a fight has. */
export const FIGHT_RESULTS = ['party-down'] as const;
export type Result = (typeof RESULTS)[number] | (typeof FIGHT_RESULTS)[number];

export const OPENINGS = ['foes-surprise', 'party-surprise', 'initiative', 'no-contact'] as const;
export type Opening = (typeof OPENINGS)[number];

/** `captor` took a captive, and `stayed` is on the board with nothing else to report. */
export const FATES = ['exit', 'eluded', 'caught', 'captor', 'gave-up', 'down', 'stayed'] as const;
export type Fate = (typeof FATES)[number];
