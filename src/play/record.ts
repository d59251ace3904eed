import type { Point } from '../board/layout.ts';
import type { Ruling } from '../encounter/rulings.ts';
import type { Command } from '../knowledge/commands.ts';
import type { Side, Wits } from '../rules/terms.ts';
import type { FigureSpec, Scenario } from '../scenario/schema.ts';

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

/** What a scored game counts toward. */
export type Challenge =
  | { readonly kind: 'level'; readonly name: string }
  | { readonly kind: 'endless'; readonly delve: string; readonly depth: number; readonly banked: number }
  | { readonly kind: 'daily'; readonly day: string };

/** All that is settled before the first move. */
export interface Terms {
  readonly scenario: Scenario;
  readonly seed: string;
  /** The side that the player takes, or the GM's table. */
  readonly seat: Side | 'table';
  readonly loot: readonly Point[];
  readonly challenge: Challenge | null;
}

function withMapKnown(scenario: Scenario, side: Side, knowsMap: boolean): Scenario {
  const groups = scenario.groups?.map((group) => (group.side === side ? { ...group, knowsMap } : group));
  return { ...scenario, groups };
}

/** The player knows no map. `wits` replaces those of every enemy group, and the habits that override them. */
export function soloTerms(scenario: Scenario, seed: string, seat: Side, wits?: Wits): Terms {
  const groups = scenario.groups?.map((group) => {
    if (!wits || group.side === seat) return group;
    const { atFork, searchers, patience, ...rest } = group;
    return { ...rest, wits };
  });
  return {
    scenario: withMapKnown({ ...scenario, groups }, seat, false),
    seed,
    seat,
    loot: [],
    challenge: null,
  };
}

export function tableTerms(scenario: Scenario, seed: string, partyKnowsMap = false): Terms {
  return {
    scenario: withMapKnown(scenario, 'party', partyKnowsMap),
    seed,
    seat: 'table',
    loot: [],
    challenge: null,
  };
}
