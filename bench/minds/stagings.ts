import type { FigureSpec, GroupSpec, Scenario } from '../../src/scenario/schema.ts';
import { withFasterPursuers } from './trials.ts';

type Recast = (group: GroupSpec) => Partial<GroupSpec>;

const STURDY = { hp: 14, armourClass: 16, attack: 2 };
const FRAIL = { hp: 3, armourClass: 10 };

function recast(scenario: Scenario, party: Recast, foes: Recast, fights = false): Scenario {
  const groups = scenario.groups?.map((group) => ({
    ...group,
    ...(group.side === 'party' ? party : foes)(group),
  }));
  return { ...scenario, groups, ...(fights && { rules: { ...scenario.rules, contact: 'fight' } }) };
}

function armed({ figures }: GroupSpec, arms: (index: number) => Partial<FigureSpec>): Partial<GroupSpec> {
  return { figures: figures.map((figure, i) => ({ ...figure, ...arms(i) })) };
}

/** All carry spikes, and the last of them is frail. */
const adventurers: Recast = (group) =>
  armed(group, (i) => ({ spikes: 1, ...(i > 0 && i === group.figures.length - 1 ? FRAIL : STURDY) }));

/** Every other one has a sling. */
const slingers: Recast = (group) => armed(group, (i) => (i % 2 === 0 ? { missile: { range: 60 } } : {}));

/** Ways to recast a staged chase, which between them give every folly its chance. */
export const STAGINGS: Record<string, Record<string, (chase: Scenario) => Scenario>> = {
  'fights off': {
    'as staged': (chase) => chase,
    'faster pursuers': withFasterPursuers,
    'together, with spikes, from faster beasts': (chase) =>
      recast(
        withFasterPursuers(chase),
        (group) => ({ ...adventurers(group), together: true }),
        (group) => armed(group, () => ({ beast: true })),
      ),
  },
  'fights on': {
    'a flight from slingers': (chase) => recast(withFasterPursuers(chase), adventurers, slingers, true),
    'a stand against slingers': (chase) =>
      recast(chase, (group) => ({ ...adventurers(group), plan: 'fight', retreatAt: 0.25 }), slingers, true),
    'a stand against the mindless': (chase) =>
      recast(
        chase,
        (group) => ({ ...adventurers(group), plan: 'fight' }),
        () => ({ nature: 'mindless' }),
        true,
      ),
  },
};
