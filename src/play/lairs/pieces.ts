import * as z from 'zod';
import type { Kind } from '../../scenario/bestiary.ts';
import type { EffectsSpec } from '../../scenario/lair-schema.ts';
import { READY_TRAPS } from '../../scenario/ready-traps.ts';

export const WARES = ['Spear', 'Slinger', 'Firepot', 'Pit', 'Oil'] as const;
export type Ware = (typeof WARES)[number];

type Goods = { readonly does: string; readonly most?: number } & (
  | { readonly kobold: Kind }
  | { readonly trap: EffectsSpec }
);

function kobold(name: string, icon: string, arms: Partial<Kind['figure']>): Kind {
  return {
    figure: {
      name,
      icon,
      size: 'small',
      move: 9,
      darkvision: 60,
      hide: 4,
      strength: 6,
      disposition: 'ambushing',
      ...arms,
    },
    group: { name: 'Kobolds', side: 'foes', wits: 'cunning', morale: 10 },
  };
}

export const STOCK: Readonly<Record<Ware, Goods>> = {
  Spear: {
    does: 'lies in wait, and stabs for 1d6.',
    kobold: kobold('Spear', 'kobold', { hp: 3, armourClass: 12, attack: 1, damage: '1d6' }),
  },
  Slinger: {
    does: 'shoots for 1d6, but is feeble hand to hand.',
    kobold: kobold('Slinger', 'archer', {
      hp: 2,
      armourClass: 12,
      attack: 2,
      damage: '1d2',
      missile: { range: 40, damage: '1d6' },
    }),
  },
  Firepot: {
    most: 1,
    does: 'throws one pot of oil up to 6 cells, and burns all within 2 of where it lands.',
    kobold: kobold('Firepot', 'torchbearer', {
      hp: 2,
      armourClass: 12,
      damage: '1d2',
      powers: [{ name: 'pot of oil', range: 30, radius: 10, burns: 2 }],
    }),
  },
  Pit: {
    does: 'deals 2d6, and holds one hero for 2 moves. The held are easier to hit.',
    trap: { ...READY_TRAPS.Pit, damage: '2d6' },
  },
  Oil: {
    does: 'flares for 1d6, and burns 3 rounds. In a narrow way, the rest must wait.',
    trap: READY_TRAPS.Oil,
  },
};

const point = z.tuple([z.number().int(), z.number().int()]);

/** A stored format. A kobold's order is the cell that it was pointed at, as with Build's Order tool. */
export const planSchema = z
  .array(z.object({ ware: z.enum(WARES), at: point, order: point.optional() }))
  .max(100);
export type Plan = z.infer<typeof planSchema>;
export type Piece = Plan[number];

export type Budget = Readonly<Record<'kobolds' | 'traps' | 'orders', number>>;

export function isKobold(ware: Ware): boolean {
  return 'kobold' in STOCK[ware];
}

/** How many more she may place or give. Kobolds of all kinds share one number, and so do traps. */
export function stockOf(budget: Budget, plan: Plan, of: Ware | 'Order'): number {
  if (of === 'Order') return budget.orders - plan.filter(({ order }) => order).length;
  const alike = plan.filter(({ ware }) => isKobold(ware) === isKobold(of));
  const left = (isKobold(of) ? budget.kobolds : budget.traps) - alike.length;
  return Math.min(left, (STOCK[of].most ?? Infinity) - plan.filter(({ ware }) => ware === of).length);
}
