import { readFileSync } from 'node:fs';
import { cellsUnder } from '../../src/encounter/actions/lair.ts';
import type { Encounter } from '../../src/encounter/encounter.ts';
import { doesHarm } from '../../src/rules/lair.ts';
import { PACES, WITS } from '../../src/rules/terms.ts';
import { readScenario } from '../../src/scenario/read.ts';
import type { Scenario } from '../../src/scenario/schema.ts';
import type { Judge } from './judges.ts';

const LAIRS = ['kobold-gauntlet', 'lesson-slits', 'lesson-orders', 'lesson-powers', 'lesson-lever'];
const MOST_ERRAND_ROUNDS = 20;

/** The bundled lairs, with each tier of wits, each pace, with and without a map, and under both rules of moving. */
export function lairs(): Scenario[] {
  return LAIRS.flatMap((name) => {
    const { scenario } = readScenario(readFileSync(`maps/${name}.yaml`, 'utf8'));
    return WITS.flatMap((wits) =>
      PACES.flatMap((pace) =>
        [true, false].flatMap((knowsMap) =>
          (['full', 'half'] as const).map((attackMove) => ({
            ...scenario,
            rules: { ...scenario.rules, attackMove },
            groups: scenario.groups?.map((group) => ({
              ...group,
              wits,
              ...(group.side === 'party' && { pace, knowsMap }),
            })),
          })),
        ),
      ),
    );
  });
}

/** One who is not running heaves at a door that its own side's trap or lever shuts. */
export function openingOwnDefences({ world }: Encounter): Judge {
  return ({ side, stance }, command) =>
    (command.type === 'lift' || command.type === 'force' || command.type === 'pick') &&
    stance !== 'flee' &&
    [...world.lair.traps, ...world.lair.levers].some(
      ({ owner, effects: { door } }) =>
        owner === side && door?.state !== 'open' && door?.leaves.includes(command.door),
    );
}

export function powerOnAFriend({ world }: Encounter): Judge {
  return ({ profile, allies }, command) => {
    if (command.type !== 'power') return false;
    const power = profile.powers[command.power];
    const cells = cellsUnder(world, power, command.cell);
    return doesHarm(power.effects) && allies.some(({ at }) => cells.includes(at));
  };
}

/** It ends its move in a fire, without a step, though a free cell that is not burning lies beside it. */
export function standingInFire({ world }: Encounter): Judge {
  return ({ at, move, rate }, { type }) =>
    (type === 'end' || type === 'attack' || type === 'power') &&
    world.fires.includes(at) &&
    !move.stepped &&
    rate > 0 &&
    [...world.board.offsets].some(
      (by) => world.adjoins(at, at + by) && !world.figureAt(at + by) && !world.fires.includes(at + by),
    );
}

export function endlessErrand({ world }: Encounter): Judge {
  const begun = new Map<string, number>();
  return ({ id, state, group }) => {
    const [order] = state.bidding.errands;
    if (order === undefined || group.state.broken) return false;
    const since = begun.get(`${id} ${order}`) ?? world.round;
    begun.set(`${id} ${order}`, since);
    return world.round - since > MOST_ERRAND_ROUNDS;
  };
}
