import type { Point } from '../board/layout.ts';
import type { Side, Wits } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';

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
