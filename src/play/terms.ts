import type { Terms } from '../record/terms.ts';
import type { Side, Wits } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';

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
