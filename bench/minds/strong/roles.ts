import { NO_WAY } from '../../../src/board/field.ts';
import { seededDice } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import type { Outcome } from '../../../src/encounter/outcome.ts';
import type { Side, Wits } from '../../../src/rules/terms.ts';
import type { GroupSpec, Scenario } from '../../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../../src/scenario/setup.ts';
import { Trial, withFasterPursuers } from '../trials.ts';
import { cellsAround, isRoom } from './imagining.ts';
import type { Seat } from './player.ts';
import { BY_ITS_MINDS } from './ploys.ts';

const ADVENTURER = { hp: 7, armourClass: 14, attack: 1 };
const GUARD = { hp: 4, armourClass: 13 };
const SLING = { missile: { range: 60 } };
/** How far along the party's way the guards are. */
const GUARDED = 0.6;

/** The party of a staged chase walks to its nearest exit, and the pack keeps watch on the way. */
function asAmbush(chase: Scenario): Scenario {
  const setup = setUp(chase);
  const { board } = setup;
  const { figures, inPlay } = Encounter.start(setup, seededDice('staging')).world;
  const [{ at, routes }] = figures;
  const [out] = routes
    .gatewaysNear(at)
    .map((gateway) => routes.toGateway(gateway))
    .sort((a, b) => a.at(at) - b.at(at));
  if (!out || out.at(at) === NO_WAY) throw new Error('A staged chase has a way out.');
  const camp = out.descend(at, Math.floor((1 - GUARDED) * out.at(at)));
  const doors = board.startingDoors();
  const beds = cellsAround(
    routes,
    camp,
    inPlay.foes.length,
    (cell) => isRoom(setup, doors, cell) && !inPlay.party.some((figure) => figure.at === cell),
  );
  const groups = chase.groups?.map(({ lastSeen, figures: cast, ...group }): GroupSpec => {
    const armed = cast.map((figure, i) => ({ ...figure, ...(i % 2 === 1 && SLING) }));
    return group.side === 'party'
      ? {
          ...group,
          plan: 'advance',
          route: [[...board.pointOf(out.descend(at, 0))]],
          figures: armed.map((figure) => ({ ...figure, ...ADVENTURER })),
        }
      : {
          ...group,
          plan: 'guard',
          nature: 'disciplined',
          morale: 8,
          figures: armed.map((figure, i) => ({ ...figure, ...GUARD, at: [...board.pointOf(beds[i])] })),
        };
  });
  return { ...chase, groups, rules: { ...chase.rules, contact: 'fight' } };
}

export function shareLeft({ lost, figures }: Outcome): number {
  return 1 - lost.party / figures.filter(({ side }) => side === 'party').length;
}

/** The share of a party that is left standing, if it got through or beat the guards. */
function shareThrough(outcome: Outcome): number {
  const { reachedGoal, broke, result } = outcome;
  const won = reachedGoal || result === 'foes-down' || (broke.includes('foes') && !broke.includes('party'));
  return won ? shareLeft(outcome) : 0;
}

export interface Role extends Seat {
  readonly name: string;
  /** The game on one map, against cunning minds. */
  cast(chase: Scenario, wits: Wits): Setup;
}

function role(name: string, side: Side, stage: (chase: Scenario) => Scenario, party: Seat['score']): Role {
  return {
    name,
    side,
    effort: 1,
    rival: BY_ITS_MINDS,
    score: side === 'party' ? party : (outcome) => 1 - party(outcome),
    cast(chase, wits) {
      const [own, other] = [{ wits }, { wits: 'cunning' } as const];
      const trial = new Trial(stage(chase));
      return side === 'party' ? trial.cast(own, other) : trial.cast(other, own);
    },
  };
}

export const ROLES: readonly Role[] = [
  role('quarry', 'party', (chase) => chase, shareLeft),
  role('outpaced', 'party', withFasterPursuers, shareLeft),
  role('pursuer', 'foes', (chase) => chase, shareLeft),
  role('ambusher', 'foes', asAmbush, shareThrough),
  role('intruder', 'party', asAmbush, shareThrough),
];
