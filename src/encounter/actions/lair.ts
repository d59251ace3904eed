import type { Cell } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { doesHarm, type Lever, type Power } from '../../rules/lair.ts';
import { COST } from '../../rules/movement.ts';
import { breakCover } from '../concealment.ts';
import { openFire } from '../contact/opening.ts';
import { hasComeTooFar } from '../fight/reach.ts';
import type { Figure } from '../figure.ts';
import { unleash } from '../lair/effects.ts';
import { including, knowsLever, lookAtLair } from '../lair/findings.ts';
import { workDoors } from '../lair/gates.ts';
import { errandOf, finishErrand } from '../lair/orders.ts';
import { endMove, pay } from '../moves.ts';
import { learnDoor } from '../senses/finding-doors.ts';
import { settle } from '../senses/settle.ts';
import { reveal } from '../senses/sight.ts';
import type { World } from '../world.ts';
import { type Action, itself, unaffordable } from './action.ts';

/** Its door moves at every pull, one way and then the other. The rest happens only at the first. */
function throwLever(
  world: World,
  figure: Figure,
  { id, name, cell, area, effects }: Lever,
  back: boolean,
): void {
  const { pulled, used } = world.state.lair;
  world.changeLair({
    pulled: back ? pulled.filter((each) => each !== id) : including(pulled, id),
    used: including(used, id),
  });
  const { door } = effects;
  if (!used.includes(id))
    unleash(world, { effects, by: name, cause: figure, at: cell, cells: area ?? [cell] });
  else if (door) workDoors(world, door.leaves, back ? (door.state === 'open' ? 'shut' : 'open') : door.state);
  if (figure.fate !== null) return;
  for (const leaf of door?.leaves ?? []) learnDoor(world, figure, world.board.doors[leaf]);
}

export const PULL: Action<'pull'> = {
  endsMove: false,
  offers: ({ lair }) => lair.levers.map(({ id }) => ({ type: 'pull', lever: id })),
  refuse(world, figure, command) {
    const lever: Lever | undefined = world.lair.levers[command.lever];
    if (!lever || !knowsLever(figure, lever) || !world.isAtHand(figure, lever.cell))
      return 'There is no lever within reach.';
    if (figure.profile.beast) return 'A beast pulls no lever.';
    if (!lever.effects.door && world.state.lair.used.includes(lever.id)) return 'It has been pulled already.';
    return unaffordable(figure, COST.pull);
  },
  perform(world, figure, command) {
    const lever = world.lair.levers[command.lever];
    const back = world.state.lair.pulled.includes(lever.id);
    const errand = errandOf(figure);
    pay(figure, COST.pull);
    world.state.busyRound = world.round;
    world.log?.add({
      type: 'pulled',
      figure: figure.name,
      name: lever.name,
      at: world.point(lever.cell),
      back,
      reason: command.reason,
    });
    if (errand?.kind === 'pull' && errand.lever === lever) finishErrand(world, figure);
    throwLever(world, figure, lever, back);
    for (const each of world.figures) if (each.fate === null) lookAtLair(world, each);
  },
};

export const FREE: Action<'free'> = {
  endsMove: true,
  offers: (_world, { allies }) =>
    allies.filter(({ conditions }) => conditions.held > 0).map(({ id }) => ({ type: 'free', target: id })),
  refuse(world, figure, command) {
    const ally = figure.allies.find(({ id }) => id === command.target);
    return ally && ally.conditions.held > 0 && world.adjoins(figure.at, ally.at)
      ? null
      : 'No ally is held beside it.';
  },
  perform(world, figure, { target, reason }) {
    const ally = world.figures[target];
    ally.conditions.held = 0;
    ally.conditions.snared = false;
    world.state.busyRound = world.round;
    world.log?.add({ type: 'freed', figure: figure.name, target: ally.name, reason });
    world.stir(ally);
  },
};

export function usesLeft({ profile, kit }: Figure, power: number): number {
  return (profile.powers[power]?.uses ?? 0) - kit.powersUsed.filter((used) => used === power).length;
}

function reaches(world: World, figure: Figure, { range }: Power, cell: Cell): boolean {
  const { board } = world;
  if (!board.canStandOn(cell)) return false;
  return (
    world.isAtHand(figure, cell) || (board.within(figure.at, cell, range) && seesCell(world, figure, cell))
  );
}

/** The cells that a power covers when it is aimed at one: those within its radius that a line joins to it. */
export function cellsUnder({ board, doors }: World, { radius }: Power, cell: Cell): Cell[] {
  return board
    .cellsWithin(cell, radius)
    .filter((each) => board.canStandOn(each) && (each === cell || board.lines.join(cell, each, doors)));
}

export const POWER: Action<'power'> = {
  endsMove: true,
  offers: ({ board }, { at, profile }) =>
    profile.powers.flatMap(({ range }, power) =>
      board
        .cellsWithin(at, Math.max(range, 1.5 * board.cellFeet))
        .map((cell) => ({ type: 'power' as const, power, cell })),
    ),
  refuse(world, figure, { power, cell }) {
    if (usesLeft(figure, power) <= 0) return 'It has no such power left.';
    if (hasComeTooFar(world, figure)) return 'It has walked more than half its rate.';
    return reaches(world, figure, figure.profile.powers[power], cell)
      ? null
      : 'That cell is out of range or out of sight.';
  },
  /** Harm to an enemy who has yet to be met is contact, as a blow is. */
  perform(world, figure, { power: id, cell, reason }) {
    const power = figure.profile.powers[id];
    const cells = cellsUnder(world, power, cell);
    const victims = doesHarm(power.effects) ? figure.enemies.filter(({ at }) => cells.includes(at)) : [];
    const stranger = victims.find(({ engaged }) => !engaged || !figure.engaged);
    if (stranger) openFire(world, figure, stranger);
    figure.kit.powersUsed = [...figure.kit.powersUsed, id];
    breakCover(world, figure);
    settle(world);
    for (const victim of victims) reveal(world, victim, figure);
    world.log?.add({
      type: 'power',
      figure: figure.name,
      name: power.name,
      at: world.point(cell),
      radius: power.radius,
      reason,
    });
    unleash(world, { effects: power.effects, by: figure, cause: figure, at: cell, cells });
  },
};

export const DONE: Action<'done'> = {
  endsMove: false,
  offers: itself,
  refuse: (_world, figure) => (errandOf(figure) ? null : 'It has no errand.'),
  perform(world, figure) {
    const fallsBack = errandOf(figure)?.kind === 'fallBack';
    finishErrand(world, figure);
    if (fallsBack && figure.concealment.ambushing) endMove(world, figure);
  },
};
