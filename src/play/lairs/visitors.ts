import type { Point } from '../../board/layout.ts';
import type { FigureSpec, GroupSpec } from '../../scenario/schema.ts';

type Hero = Omit<FigureSpec, 'at'>;

const FIGHTER: Hero = {
  name: 'Fighter',
  move: 6,
  light: 30,
  clanks: true,
  strength: 15,
  hp: 9,
  armourClass: 16,
  attack: 2,
  damage: '1d8',
};
const DWARF: Hero = {
  name: 'Dwarf',
  move: 6,
  darkvision: 60,
  clanks: true,
  strength: 14,
  spot: 2,
  hp: 9,
  armourClass: 15,
  attack: 2,
  damage: '1d8',
};
const BARBARIAN: Hero = {
  name: 'Barbarian',
  move: 8,
  light: 30,
  strength: 17,
  hp: 12,
  armourClass: 13,
  attack: 3,
  damage: '1d8',
};
const CLERIC: Hero = {
  name: 'Cleric',
  move: 6,
  light: 30,
  clanks: true,
  hp: 7,
  armourClass: 15,
  attack: 1,
  powers: [{ name: 'cure', heals: '1d6+1' }],
};
const THIEF: Hero = {
  name: 'Thief',
  move: 8,
  light: 30,
  spot: 3,
  hp: 6,
  armourClass: 13,
  attack: 1,
  missile: { range: 50 },
};
const ELF: Hero = {
  name: 'Elf',
  move: 8,
  darkvision: 60,
  spot: 2,
  hp: 6,
  armourClass: 14,
  attack: 2,
  missile: { range: 80 },
};
const WIZARD: Hero = {
  name: 'Wizard',
  move: 8,
  light: 30,
  hp: 5,
  armourClass: 11,
  damage: '1d4',
  powers: [{ name: 'sleep spell', range: 60, radius: 10, sleeps: true, save: 1 }],
};

interface Company {
  /** In marching order. */
  readonly heroes: readonly Hero[];
  readonly habits?: Partial<GroupSpec>;
}

const COMPANIES = {
  'The farmhands': {
    heroes: [
      { ...FIGHTER, name: 'Smith', icon: 'fighter', armourClass: 13 },
      { ...BARBARIAN, name: 'Drover', icon: 'barbarian', hp: 8, attack: 1 },
      { ...THIEF, name: 'Poacher', icon: 'thief', spot: 1 },
    ],
  },
  'The pilgrims': {
    heroes: [
      FIGHTER,
      CLERIC,
      { ...CLERIC, name: 'Novice', icon: 'cleric', hp: 5, armourClass: 12, powers: undefined },
    ],
  },
  'The two brothers': {
    heroes: [
      { ...FIGHTER, hp: 12 },
      { ...BARBARIAN, hp: 15 },
    ],
  },
  'The iron band': { heroes: [FIGHTER, DWARF, BARBARIAN, CLERIC] },
  'The hotheads': {
    heroes: [BARBARIAN, { ...BARBARIAN, name: 'Berserker', icon: 'barbarian' }, THIEF],
    habits: { pace: 'rush' },
  },
  'The burglars': { heroes: [THIEF, DWARF, ELF, FIGHTER] },
  'The college outing': { heroes: [FIGHTER, BARBARIAN, DWARF, CLERIC, WIZARD] },
  'The guild': { heroes: [FIGHTER, THIEF, DWARF, BARBARIAN, ELF] },
  'The old hands': {
    heroes: [
      { ...FIGHTER, hp: 14 },
      { ...DWARF, hp: 14 },
      { ...BARBARIAN, hp: 16 },
      { ...CLERIC, hp: 11 },
    ],
  },
} as const satisfies Record<string, Company>;

/** One party that may come: who they are, and the cell by which they go to the hoard, if not the shortest way. */
export interface Visit {
  readonly company: keyof typeof COMPANIES;
  readonly by?: Point;
}

/** They stand in file to the left of `porch`. */
export function partyOf({ company, by }: Visit, [x, y]: Point, hoard: Point): GroupSpec {
  const { heroes, habits }: Company = COMPANIES[company];
  return {
    name: company,
    side: 'party',
    plan: 'advance',
    route: [...(by ? [by] : []), hoard].map((cell) => [...cell]),
    ...habits,
    figures: heroes.map((hero, i) => ({ ...hero, at: [x - i, y] })),
  };
}
