import { NO_WAY } from '../../../src/board/field.ts';
import { seededDice } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import type { Side, Wits } from '../../../src/rules/terms.ts';
import type { GroupSpec, Scenario } from '../../../src/scenario/schema.ts';
import { type Setup, setUp } from '../../../src/scenario/setup.ts';
import { Trial, withFasterPursuers } from '../trials.ts';
import { cellsAround, isRoom } from './imagining.ts';
import { BY_ITS_MINDS } from './ploys.ts';
import { AMBUSH, CHASE, type Seat } from './seat.ts';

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

export interface Role extends Seat {
  readonly name: string;
  /** The game on one map, against cunning minds. */
  cast(chase: Scenario, wits: Wits): Setup;
}

function role(
  name: string,
  side: Side,
  stage: (chase: Scenario) => Scenario,
  contest: Seat['contest'],
): Role {
  return {
    name,
    side,
    // A fight is short, and its dice sway more.
    effort: contest === AMBUSH ? 2 : 1,
    rival: BY_ITS_MINDS,
    contest,
    cast(chase, wits) {
      const [own, other] = [{ wits }, { wits: 'cunning' } as const];
      const trial = new Trial(stage(chase));
      return side === 'party' ? trial.cast(own, other) : trial.cast(other, own);
    },
  };
}

export const ROLES: readonly Role[] = [
  role('quarry', 'party', (chase) => chase, CHASE),
  role('outpaced', 'party', withFasterPursuers, CHASE),
  role('pursuer', 'foes', (chase) => chase, CHASE),
  role('ambusher', 'foes', asAmbush, AMBUSH),
  role('intruder', 'party', asAmbush, AMBUSH),
];
