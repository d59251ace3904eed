import type { FigureSpec, GroupSpec } from './schema.ts';

/** A figure without a place, and the group that it founds if it is the first. */
export interface Kind {
  figure: Omit<FigureSpec, 'at' | 'count' | 'post' | 'kind'>;
  group: Pick<GroupSpec, 'name' | 'side' | 'wits' | 'nature' | 'morale'>;
}

type Temper = readonly [wits: GroupSpec['wits'], nature: GroupSpec['nature'], morale: number];
type Numbers = readonly [
  move: number,
  hp: number | string,
  armourClass: number,
  attack: number,
  damage: string,
];
type Traits = Partial<Kind['figure']>;

function figureOf(
  name: string,
  [move, hp, armourClass, attack, damage]: Numbers,
  traits: Traits,
): Kind['figure'] {
  return { name, move, ...traits, hp, armourClass, attack, damage };
}

/** What a group of them is called. */
export function bandName(name: string): string {
  if (/(folk|[^s]s|\))$/i.test(name) || /[,\d]/.test(name)) return name;
  return `${name
    .replace(/(?<=l|ar|ie)f$/, 've')
    .replace(/(?<![aeou])y$/, 'ie')
    .replace(/(ss|x|[cs]h)$/, '$1e')}s`.replace(/(?<=\b[Mm]|[sdh]m)ans$/, 'en');
}

function foe(name: string, numbers: Numbers, [wits, nature, morale]: Temper, traits: Traits = {}): Kind {
  return {
    figure: figureOf(name, numbers, traits),
    group: { name: bandName(name), side: 'foes', wits, nature, morale },
  };
}

/** It stays a beast in a group of another nature, as a goblin's wolf does. */
function beast(
  name: string,
  numbers: Numbers,
  wits: GroupSpec['wits'],
  morale: number,
  traits: Traits,
): Kind {
  return foe(name, numbers, [wits, 'predator', morale], { beast: true, hungry: true, force: 0, ...traits });
}

function adventurer(name: string, numbers: Numbers, traits: Traits): Kind {
  return { figure: figureOf(name, numbers, traits), group: { name: 'Party', side: 'party' } };
}

const MINDLESS: Temper = ['dim', 'mindless', 12];
const DARK = { darkvision: 60 };
const KEEN = { listen: 3, spot: 2 };
const STEALTHY = { sneak: 3, hide: 3 };
const HULKING = { size: 'large', force: 5, strength: 19, sneak: 1, hide: 1 } as const;

/** Hit points and blows are on the scale of first-level adventurers in the old-school games. */
// biome-ignore format: it is a table, with a row for each kind.
export const BESTIARY: readonly Kind[] = [
  foe('Kobold', [6, '1d4', 12, 0, '1d4'], ['clever', 'undisciplined', 6], { ...DARK, ...STEALTHY, size: 'small', force: 1, strength: 6, greedy: true, missile: { range: 40 } }),
  foe('Goblin', [9, '1d6', 13, 0, '1d6'], ['cunning', 'undisciplined', 7], { ...DARK, size: 'small', sneak: 3, strength: 8, greedy: true }),
  foe('Hobgoblin', [12, '1d8+1', 15, 1, '1d8'], ['clever', 'disciplined', 9], { ...DARK, strength: 13, clanks: true, missile: { range: 150, damage: '1d6' } }),
  foe('Bugbear', [12, '3d8+1', 14, 3, '2d4'], ['cunning', 'undisciplined', 9], { ...DARK, sneak: 4, hide: 4, force: 3, strength: 15, greedy: true }),
  foe('Orc', [12, '1d8', 13, 1, '1d8'], ['cunning', 'undisciplined', 8], { ...DARK, force: 3, strength: 16, greedy: true, missile: { range: 30, damage: '1d6' } }),
  foe('Gnoll', [12, '2d8', 15, 2, '1d8'], ['cunning', 'undisciplined', 8], { ...DARK, listen: 2, force: 3, strength: 14, hungry: true }),
  foe('Lizardfolk', [12, '2d8+1', 15, 2, '1d6+1'], ['cunning', 'inhuman', 10], { ...STEALTHY, spot: 2, force: 3, strength: 15, hungry: true, missile: { range: 30 } }),
  foe('Ogre', [16, '4d8+1', 11, 4, '1d10'], ['dim', 'undisciplined', 10], { ...DARK, ...HULKING, greedy: true, hungry: true }),
  foe('Troll', [12, '6d8+3', 15, 6, '1d6'], ['dim', 'inhuman', 10], { ...DARK, ...HULKING, spot: 2, hungry: true, attacks: 3 }),
  foe('Minotaur', [16, '6d8', 14, 5, '2d6'], ['cunning', 'inhuman', 11], { ...DARK, ...HULKING, listen: 3, spot: 3, hungry: true }),
  foe('Gargoyle', [12, '4d8', 15, 3, '1d6'], ['cunning', 'inhuman', 11], { ...DARK, hide: 5, force: 3, strength: 15, attacks: 2 }),
  foe('Skeleton', [9, '1d8', 13, 1, '1d6'], MINDLESS, { ...DARK, sneak: 1 }),
  foe('Zombie', [8, '2d8', 8, 1, '1d8'], MINDLESS, { ...DARK, sneak: 1, hide: 1, force: 3, strength: 13, gait: 'steady' }),
  foe('Ghoul', [12, '2d8', 12, 2, '1d4'], ['cunning', 'inhuman', 9], { ...DARK, sneak: 3, strength: 13, hungry: true, attacks: 2, onHit: { holds: 2, save: 3 } }),
  foe('Wight', [12, '3d8', 14, 3, '1d8'], ['clever', 'inhuman', 12], { ...DARK, ...STEALTHY, spot: 2, force: 3, strength: 15 }),
  foe('Mummy', [8, '5d8+1', 11, 5, '1d12'], ['dim', 'inhuman', 12], { ...DARK, force: 4, strength: 16, gait: 'steady' }),
  foe('Grey Ooze', [4, '3d8', 8, 2, '2d6'], MINDLESS, { beast: true, blind: true, blindsense: 60, sneak: 4, hide: 5, force: 0, gait: 'steady' }),
  beast('Wolf', [18, '2d8', 12, 2, '1d6'], 'cunning', 7, { ...KEEN, track: 4, sneak: 3, darkvision: 30 }),
  beast('Dire Wolf', [20, '4d8+1', 14, 4, '2d4'], 'cunning', 8, { ...KEEN, track: 4, sneak: 3, darkvision: 30, size: 'large', strength: 17 }),
  beast('Hound', [16, '1d8', 12, 1, '1d6'], 'cunning', 8, { ...KEEN, track: 5, strength: 13 }),
  beast('Spider', [12, '3d8', 14, 3, '2d4'], 'dim', 8, { sneak: 5, hide: 5, darkvision: 30, blindsense: 15 }),
  beast('Giant Rat', [12, '1d4', 12, 0, '1d3'], 'dim', 6, { ...DARK, ...STEALTHY, listen: 2, size: 'small', strength: 7 }),
  beast('Giant Bat', [24, '2d8', 13, 1, '1d4'], 'dim', 7, { listen: 4, blindsense: 60, agility: 6, size: 'large' }),
  beast('Giant Snake', [12, '2d8', 14, 2, '1d4'], 'dim', 7, { sneak: 4, hide: 4, blindsense: 10, onHit: { damage: '2d6', save: 3 } }),
  beast('Boar', [16, '3d8', 11, 2, '2d4'], 'dim', 9, { listen: 2, strength: 13 }),
  beast('Bear', [16, '5d8', 11, 4, '1d8'], 'cunning', 8, { ...HULKING, spot: 2, track: 3, attacks: 2 }),
  beast('Owlbear', [16, '5d8+2', 13, 5, '1d10'], 'dim', 9, { ...DARK, ...HULKING, spot: 3, attacks: 2 }),
  foe('Bandit', [12, '1d8', 12, 0, '1d6'], ['cunning', 'undisciplined', 7], { ...STEALTHY, greedy: true, missile: { range: 80 } }),
  foe('Bandit Captain', [12, '4d8', 15, 3, '1d6+1'], ['clever', 'undisciplined', 9], { ...STEALTHY, force: 3, strength: 15, greedy: true, attacks: 2 }),
  foe('Guard', [12, '1d8', 16, 1, '1d6'], ['cunning', 'disciplined', 8], { spot: 2, strength: 13, clanks: true }),
  foe('Cultist', [12, '1d6', 12, 0, '1d6'], ['cunning', 'undisciplined', 10]),
  foe('Berserker', [12, '2d8+2', 13, 3, '1d12'], ['dim', 'undisciplined', 12], { force: 4, strength: 16 }),
  foe('Assassin', [12, '4d6', 15, 4, '1d6+2'], ['clever', 'disciplined', 8], { ...KEEN, sneak: 5, hide: 5, pick: 4, missile: { range: 80 } }),
  adventurer('Fighter', [9, 9, 16, 2, '1d8+1'], { force: 3, strength: 16, clanks: true }),
  adventurer('Dwarf', [6, 8, 14, 1, '1d8'], { listen: 2, spot: 2, force: 3, strength: 14, darkvision: 30, spikes: 2 }),
  adventurer('Wizard', [12, 4, 10, 0, '1d4'], { force: 1, strength: 8, light: 30 }),
  adventurer('Thief', [12, 5, 13, 1, '1d6'], { ...KEEN, sneak: 4, hide: 4, pick: 3, missile: { range: 80 } }),
  adventurer('Cleric', [9, 7, 15, 1, '1d6'], { strength: 12, clanks: true, powers: [{ name: 'cure', heals: '1d6+1' }] }),
  adventurer('Elf', [12, 6, 14, 1, '1d8'], { ...DARK, ...STEALTHY, listen: 2, spot: 2, missile: { range: 150, damage: '1d6' } }),
  adventurer('Halfling', [9, 5, 13, 1, '1d6'], { size: 'small', listen: 2, sneak: 4, hide: 5, force: 1, strength: 8, missile: { range: 40, damage: '1d4' } }),
  adventurer('Ranger', [12, 8, 13, 2, '1d8'], { ...STEALTHY, listen: 2, spot: 3, track: 3, strength: 13, missile: { range: 150 } }),
  adventurer('Torchbearer', [12, 3, 10, 0, '1d4'], { light: 30 }),
  { figure: figureOf('Bystander', [12, 3, 10, 0, '1d2'], {}), group: { name: 'Bystanders', side: 'neutral' } },
];
