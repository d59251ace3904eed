import type { FigureSpec, GroupSpec } from '../scenario/schema.ts';

export type Role = Omit<FigureSpec, 'at'>;

/** In the order that they are cast, so that a tiny map still gets someone worth chasing. */
const PARTY: readonly Role[] = [
  { name: 'Fighter', force: 3, strength: 16 },
  { name: 'Thief', spot: 2, hide: 4, pick: 3 },
  { name: 'Wizard', strength: 8 },
  { name: 'Dwarf', force: 3, strength: 14, darkvision: 60 },
];

export const PARTY_SIZE = PARTY.length;

export interface Pack {
  readonly name: string;
  readonly member: string;
  readonly wits: GroupSpec['wits'];
  readonly size: number;
}

export const PACKS: readonly Pack[] = [
  { name: 'Goblins', member: 'Goblin', wits: 'cunning', size: 6 },
  { name: 'Kobolds', member: 'Kobold', wits: 'clever', size: 7 },
  { name: 'Orcs', member: 'Orc', wits: 'cunning', size: 5 },
];

export function partyRoles(rate: number, dark: boolean): Role[] {
  return PARTY.map(({ name, ...talents }) => ({
    name,
    move: name === 'Thief' ? rate + rate / 3 : rate,
    ...talents,
    ...(dark && !talents.darkvision && { light: 30 }),
  }));
}

export function packRoles({ member }: Pack, size: number, rate: number, dark: boolean): Role[] {
  return Array.from({ length: size }, (_, i) => ({
    name: size > 1 ? `${member} ${i + 1}` : member,
    move: rate,
    ...(dark && { darkvision: 60 }),
  }));
}
