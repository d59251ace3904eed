import { BESTIARY, type Kind } from '../../scenario/bestiary.ts';
import type { FigureSpec, GroupSpec } from '../../scenario/schema.ts';

function called(...names: string[]): Kind[] {
  return names.flatMap((name) => BESTIARY.filter(({ figure }) => figure.name === name));
}

/** In marching order. */
export const TYPICAL_PARTY: readonly Kind[] = called('Fighter', 'Dwarf', 'Wizard', 'Thief');

/** Those that are always in the toolbox. The rest are found by name. */
export const MONSTERS: readonly Kind[] = called(
  'Kobold',
  'Goblin',
  'Wolf',
  'Skeleton',
  'Spider',
  'Bystander',
);

/** Makes a kind of a figure on the board, to stamp more like it. */
export function kindOf(
  spec: FigureSpec,
  { name, side, wits, nature, morale }: GroupSpec,
  title: string,
): Kind {
  const { at, count, post, ...figure } = spec;
  return { figure: { ...figure, name: title }, group: { name, side, wits, nature, morale } };
}
