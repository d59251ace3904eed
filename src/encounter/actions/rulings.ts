import { admitsNobody, BARRIERS, swings } from '../../board/barriers.ts';
import type { Cell, Door, DoorState } from '../../board/layout.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { breakCover } from '../concealment.ts';
import { swingDoor, whoIsInDoorway } from '../doors.ts';
import { including, knowsTrap, learnTrap, lookAtLair } from '../lair/findings.ts';
import { leavePlay } from '../leaving.ts';
import { knowsOf, learnDoor } from '../senses/finding-doors.ts';
import { settle } from '../senses/settle.ts';
import { tell } from '../senses/telling.ts';
import { noteStance } from '../stances.ts';
import { startingFigure } from '../state/figure-state.ts';
import { secretsKnown } from '../state/world-state.ts';
import type { Newcomer, World } from '../world.ts';

/** What the GM changes by hand. It costs nobody anything, and each side learns only what it senses. */
export type Ruling =
  | { readonly type: 'put'; readonly figure: number; readonly cell: Cell }
  | ({ readonly type: 'add' } & Newcomer)
  | { readonly type: 'remove'; readonly figure: number }
  | { readonly type: 'door'; readonly door: number; readonly state: DoorState }
  /** Shows a secret door to the party. */
  | { readonly type: 'reveal'; readonly door: number }
  /** Shows a trap to the side that did not set it, or makes it harmless. */
  | { readonly type: 'trap'; readonly trap: number; readonly change: 'show' | 'disarm' };

function cellRefusal(world: World, cell: Cell): string | null {
  const { board } = world;
  const walled = board.doors.some((door) => door.cell === cell && !door.line && admitsNobody(door));
  if (!board.canStandOn(cell) || walled) return 'Nobody can stand there.';
  if (world.board.steps.inShutDoorway(cell, world.doors)) return 'A shut door is there. Open it first.';
  const other = world.figureAt(cell);
  return other ? `${other.name} stands there.` : null;
}

function doorRefusal(world: World, door: Door, state: DoorState): string | null {
  if (!swings(door)) return `A ${BARRIERS[door.kind].name} does not open or shut.`;
  if (door.kind === 'portcullis' && state !== 'open' && state !== 'shut')
    return 'A portcullis is only open or shut.';
  const inside = whoIsInDoorway(world, door);
  return inside && state !== 'open' ? `${inside.name} stands in the doorway.` : null;
}

/** Why a ruling cannot be made, or null if it can. Asking changes nothing. */
export function rulingRefusal(world: World, ruling: Ruling): string | null {
  if (ruling.type === 'add') {
    const { name, start } = ruling.profile;
    if (!world.groups[ruling.group]) return 'There is no such group.';
    if (world.figures.length >= LIMITS.figures) return `The limit is ${LIMITS.figures} figures.`;
    if (world.figures.some((figure) => figure.name === name)) return `There is a ${name} already.`;
    return cellRefusal(world, start);
  }
  if ('figure' in ruling) {
    if (world.figures[ruling.figure]?.fate !== null) return 'That figure is not in play.';
    return ruling.type === 'put' ? cellRefusal(world, ruling.cell) : null;
  }
  if (ruling.type === 'trap') {
    const trap = world.lair.traps[ruling.trap];
    if (!trap) return 'There is no such trap.';
    if (ruling.change === 'disarm')
      return world.state.lair.spent.includes(trap.id) ? 'It is spent already.' : null;
    return world.figures.some((each) => each.fate === null && !knowsTrap(each, trap))
      ? null
      : 'They know that trap.';
  }
  const door = world.board.doors[ruling.door];
  if (!door) return 'There is no such door.';
  if (ruling.type === 'door') return doorRefusal(world, door, ruling.state);
  return world.inPlay.party.every((figure) => knowsOf(figure, door)) ? 'The party knows that door.' : null;
}

/** A newcomer does what its group is doing, knows what the group knows, and moves from the next half on. */
function addFigure(world: World, { group: id, profile }: Newcomer): void {
  const { inPlay, orders, state } = world.groups[id];
  const [comrade] = inPlay;
  world.state.figures.push(startingFigure(profile, orders, secretsKnown(world, orders)));
  const figure = world.enter(id, profile);
  figure.takeStance(comrade?.stance ?? (state.engaged ? world.groups[id].afterContact : orders.plan));
  noteStance(world, figure);
  world.policy.enlist(figure);
  if (comrade) tell(world, comrade, figure);
}

/** Makes a ruling that has not been refused. */
export function makeRuling(world: World, ruling: Ruling): void {
  world.state.tick++;
  world.state.busyRound = world.round;
  if (ruling.type === 'add') addFigure(world, ruling);
  else if (ruling.type === 'door') swingDoor(world, world.board.doors[ruling.door], ruling.state);
  else if (ruling.type === 'reveal') {
    for (const figure of world.inPlay.party) learnDoor(world, figure, world.board.doors[ruling.door]);
  } else if (ruling.type === 'trap') {
    const trap = world.lair.traps[ruling.trap];
    if (ruling.change === 'disarm') world.changeLair({ spent: including(world.state.lair.spent, trap.id) });
    for (const figure of world.figures.filter(({ fate }) => fate === null)) {
      if (ruling.change === 'show') learnTrap(world, figure, trap);
      else lookAtLair(world, figure);
    }
  } else if (ruling.type === 'put') {
    const figure = world.figures[ruling.figure];
    breakCover(world, figure);
    figure.concealment.ambushing = false;
    world.place(figure, ruling.cell);
    figure.sightlines = world.board.lines.from(figure.at);
  } else {
    const figure = world.figures[ruling.figure];
    leavePlay(world, figure, 'stayed');
    // One taken off the board counts as neither caught nor escaped.
    figure.takeStance('guard');
  }
  world.stir();
  settle(world);
}
