import type { Ruling } from '../encounter/rulings.ts';
import type { Command } from '../knowledge/commands.ts';
import type { FigureSpec } from '../scenario/schema.ts';

/** A player can also pick loot up, which no mind does. */
export type Order = Command | { readonly type: 'take' };

/** A newcomer is recorded as the scenario file would have it. */
export type TableRuling =
  | Exclude<Ruling, { type: 'add' }>
  | { readonly type: 'add'; readonly group: number; readonly figure: FigureSpec };

export type Act =
  | { readonly figure: number; readonly order: Order; readonly byMind?: true }
  | { readonly ruling: TableRuling };

/** Faces from real dice, in the order that one owner rolls them for one purpose. Null leaves a die to the seed. */
export interface Typed {
  readonly owner: string;
  readonly purpose: string;
  readonly faces: readonly (number | null)[];
}

/** What one undo takes back. The first step is the start, whose dice give dispositions and hit points. */
export interface Step {
  readonly acts: readonly Act[];
  readonly typed: readonly Typed[];
}
