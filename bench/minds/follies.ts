import type { Cell } from '../../src/board/layout.ts';
import { waysFrom } from '../../src/board/ways.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import type { Figure } from '../../src/encounter/figure.ts';
import type { Setup } from '../../src/scenario/setup.ts';
import {
  frailInFront,
  outOfCharacter,
  partingToHide,
  shutOnAnAlly,
  standingUnderFire,
  sweepingBackward,
} from './judges.ts';
import { endlessErrand, openingOwnDefences, powerOnAFriend, standingInFire } from './lairs.ts';

const JUDGES = [
  ['shut on an ally', shutOnAnAlly],
  ['under fire', standingUnderFire],
  ['frail in front', frailInFront],
  ['parting to hide', partingToHide],
  ['sweeping backward', sweepingBackward],
] as const;

const LAIR_JUDGES = [
  ['own defences', openingOwnDefences],
  ['power on a friend', powerOnAFriend],
  ['standing in fire', standingInFire],
  ['endless errand', endlessErrand],
] as const;

export const FOLLIES = [
  'dithering',
  'jam',
  'dead end',
  'second search',
  'unfinished',
  ...JUDGES.map(([folly]) => folly),
  'beast as a person',
  'mindless morale',
] as const;
export const LAIR_FOLLIES = [...FOLLIES, ...LAIR_JUDGES.map(([folly]) => folly)] as const;
export type Folly = (typeof LAIR_FOLLIES)[number];

const JAMMED_ROUNDS = 3;

/** Five moves in a row that end on two cells by turns. */
export function isDithering(stops: readonly Cell[]): boolean {
  const [a, b, ...rest] = stops.slice(-5);
  return rest.length === 3 && a !== b && rest.every((cell, i) => cell === (i % 2 === 0 ? a : b));
}

/** It knows the map and makes for a dead end, though it is nearer to some exit than every pursuer really is. */
function runsIntoDeadEnd({ routes, at, enemies, orders }: Figure, goal: Cell): boolean {
  if (!orders.knowsMap) return false;
  if (!waysFrom(routes, at).all.some(({ kind, end }) => kind === 'dead-end' && end === goal)) return false;
  return routes.gatewaysNear(at).some((gateway) => {
    const out = routes.toGateway(gateway);
    return enemies.every((enemy) => out.at(enemy.at) > out.at(at));
  });
}

/** The kinds of foolishness that one run shows. */
export function folliesOf(setup: Setup, seed: string): Set<Folly> {
  // Only the account shows arming and morale, and keeping one is slow.
  const watched = setup.groups.some(
    ({ nature, members }) => nature === 'mindless' || members.some(({ beast }) => beast),
  );
  const encounter = Encounter.start(setup, seededDice(seed), { watched });
  const judges = [...JUDGES, ...(setup.lair.prepared ? LAIR_JUDGES : [])].map(
    ([folly, judge]) => [folly, judge(encounter)] as const,
  );
  const { world } = encounter;
  const { figures } = world;
  let busyRound = -Infinity;
  const found = new Set<Folly>();
  const stops = figures.map((): Cell[] => []);
  const stuck = figures.map(() => 0);
  while (!encounter.over) {
    const figure = figures[encounter.next()];
    const { id, move, group } = figure;
    const { intent } = encounter.state.notes[id];
    const command = encounter.decide(id);
    if (command.type === 'walk' && command.aim === 'flee' && runsIntoDeadEnd(figure, intent.goal))
      found.add('dead end');
    if (command.type === 'walk' && command.aim === 'search' && group.state.searched.includes(intent.goal))
      found.add('second search');
    if (command.type === 'attack' || figures.some(({ conditions }) => conditions.binding || conditions.atBay))
      busyRound = world.round;
    for (const [folly, judge] of judges) if (judge(figure, command)) found.add(folly);
    if (command.type === 'end') {
      stops[id].push(figure.at);
      if (isDithering(stops[id])) found.add('dithering');
      // It chose a gait and got nowhere, while nobody was working at a door, binding a captive or fighting.
      const held =
        move.gait !== null &&
        !move.stepped &&
        !command.reason &&
        world.round > busyRound + 1 &&
        encounter.state.world.turn.doorsTried.length === 0;
      stuck[id] = held ? stuck[id] + 1 : 0;
      if (stuck[id] >= JAMMED_ROUNDS) found.add('jam');
    }
    encounter.perform(id, command, true);
  }
  if (encounter.outcome().result === 'unfinished') found.add('unfinished');
  const strange = watched ? outOfCharacter(encounter) : null;
  if (strange?.beast) found.add('beast as a person');
  if (strange?.mindless) found.add('mindless morale');
  return found;
}
