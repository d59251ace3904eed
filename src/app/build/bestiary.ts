import type { FigureSpec, GroupSpec } from '../../scenario/schema.ts';
import type { Kind } from '../keeping/kind.ts';

const PARTY = { name: 'Party', side: 'party' } as const;

/** In marching order. */
export const TYPICAL_PARTY: readonly Kind[] = [
  {
    figure: {
      name: 'Fighter',
      move: 9,
      force: 3,
      strength: 16,
      clanks: true,
      hp: 9,
      armourClass: 16,
      attack: 2,
      damage: '1d8+1',
    },
    group: PARTY,
  },
  {
    figure: {
      name: 'Dwarf',
      move: 6,
      listen: 2,
      spot: 2,
      force: 3,
      strength: 14,
      darkvision: 30,
      spikes: 2,
      hp: 8,
      armourClass: 14,
      attack: 1,
      damage: '1d8',
    },
    group: PARTY,
  },
  {
    figure: {
      name: 'Wizard',
      move: 12,
      force: 1,
      strength: 8,
      light: 30,
      hp: 4,
      armourClass: 10,
      attack: 0,
      damage: '1d4',
    },
    group: PARTY,
  },
  {
    figure: {
      name: 'Thief',
      move: 12,
      listen: 3,
      spot: 2,
      sneak: 4,
      hide: 4,
      pick: 3,
      hp: 5,
      armourClass: 13,
      attack: 1,
      damage: '1d6',
      missile: { range: 80 },
    },
    group: PARTY,
  },
];

export const MONSTERS: readonly Kind[] = [
  {
    figure: {
      name: 'Kobold',
      size: 'small',
      move: 6,
      sneak: 3,
      hide: 3,
      force: 1,
      strength: 6,
      darkvision: 60,
      greedy: true,
      hp: '1d4',
      armourClass: 12,
      attack: 0,
      damage: '1d4',
      missile: { range: 40 },
    },
    group: { name: 'Kobolds', side: 'foes', wits: 'clever', nature: 'undisciplined', morale: 6 },
  },
  {
    figure: {
      name: 'Goblin',
      size: 'small',
      move: 9,
      sneak: 3,
      strength: 8,
      darkvision: 60,
      greedy: true,
      hp: '1d6',
      armourClass: 13,
      attack: 0,
      damage: '1d6',
    },
    group: { name: 'Goblins', side: 'foes', wits: 'cunning', nature: 'undisciplined', morale: 7 },
  },
  {
    figure: {
      name: 'Wolf',
      move: 18,
      listen: 3,
      spot: 2,
      sneak: 3,
      force: 0,
      darkvision: 30,
      hungry: true,
      hp: '2d8',
      armourClass: 12,
      attack: 2,
      damage: '1d6',
    },
    group: { name: 'Wolves', side: 'foes', wits: 'cunning', nature: 'predator', morale: 7 },
  },
  {
    figure: {
      name: 'Skeleton',
      move: 9,
      sneak: 1,
      darkvision: 60,
      hp: '1d8',
      armourClass: 13,
      attack: 1,
      damage: '1d6',
    },
    group: { name: 'Skeletons', side: 'foes', wits: 'dim', nature: 'mindless', morale: 12 },
  },
  {
    figure: {
      name: 'Spider',
      move: 12,
      sneak: 5,
      hide: 5,
      force: 0,
      darkvision: 30,
      blindsense: 15,
      hungry: true,
      hp: '3d8',
      armourClass: 14,
      attack: 3,
      damage: '2d4',
    },
    group: { name: 'Spiders', side: 'foes', wits: 'dim', nature: 'predator', morale: 8 },
  },
];

/** Makes a kind of a figure on the board, to stamp more like it. */
export function kindOf(
  spec: FigureSpec,
  { name, side, wits, nature, morale }: GroupSpec,
  title: string,
): Kind {
  const { at, count, post, ...figure } = spec;
  return { figure: { ...figure, name: title }, group: { name, side, wits, nature, morale } };
}
