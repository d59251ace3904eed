import type { Cell, Door, DoorState } from '../board/layout.ts';
import type { Profile } from '../rules/cast.ts';
import { LIMITS } from '../scenario/limits.ts';
import { leavePlay } from './catching.ts';
import { noteStance } from './contact.ts';
import { knowsOf, learnDoor, noticeBreaches } from './doors.ts';
import { rollHitPoints } from './fight.ts';
import { Figure } from './figure.ts';
import { everyoneLooks } from './sight.ts';
import { tell } from './telling.ts';
import type { World } from './world.ts';

/** What the GM changes by hand. It costs nobody anything, and each side learns only what it senses. */
export type Ruling =
  | { readonly type: 'put'; readonly figure: number; readonly cell: Cell }
  | { readonly type: 'add'; readonly group: number; readonly profile: Profile }
  | { readonly type: 'remove'; readonly figure: number }
  | { readonly type: 'door'; readonly door: number; readonly state: DoorState }
  /** Shows a secret door to the party. */
  | { readonly type: 'reveal'; readonly door: number };

function cellRefusal(world: World, cell: Cell): string | null {
  if (!world.board.canStandOn(cell)) return 'Nobody can stand there.';
  if (world.board.steps.inShutDoorway(cell, world.doors)) return 'A shut door is there. Open it first.';
  const other = world.figureAt(cell);
  return other ? `${other.name} stands there.` : null;
}

function doorRefusal(world: World, door: Door, state: DoorState): string | null {
  if (door.kind === 'window') return 'A window does not open.';
  if (door.kind === 'portcullis' && state !== 'open' && state !== 'shut')
    return 'A portcullis is only open or shut.';
  const inside = world.figures.find(({ fate, at }) => fate === null && world.board.steps.inDoorway(at, door));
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
  const door = world.board.doors[ruling.door];
  if (!door) return 'There is no such door.';
  if (ruling.type === 'door') return doorRefusal(world, door, ruling.state);
  return world.inPlay.party.every((figure) => knowsOf(figure, door)) ? 'The party knows that door.' : null;
}

/** A newcomer does what its group is doing, knows what the group knows, and moves from the next half on. */
function addFigure(world: World, { group: index, profile }: Ruling & { type: 'add' }): void {
  const group = world.groups[index];
  const [comrade] = group.inPlay;
  const figure = new Figure(world, world.figures.length, profile, group, world.figures.length + 1);
  figure.stance = comrade?.stance ?? (group.engaged ? group.orders.afterContact : group.orders.plan);
  figure.intent.waypoints = comrade?.intent.waypoints ?? 0;
  world.enter(figure);
  noteStance(world, figure);
  if (world.rules.contact === 'fight') rollHitPoints(figure);
  if (comrade) tell(world, comrade, figure);
}

function changeDoor(world: World, door: Door, state: DoorState): void {
  const moves = (state === 'open') !== (world.doors[door.id] === 'open');
  world.setDoor(door.id, state);
  if (state === 'open' && !world.breached.includes(door)) world.breached.push(door);
  if (!moves) return;
  world.log?.add({
    type: 'door',
    figure: null,
    door: door.id,
    at: world.point(door.cell),
    change: state === 'open' ? 'opened' : 'shut',
    portcullis: door.kind === 'portcullis',
  });
  for (const figure of world.figures) if (figure.fate === null) noticeBreaches(world, figure);
}

/** Makes a ruling that has not been refused. `Encounter.moveOn` must follow it. */
export function makeRuling(world: World, ruling: Ruling): void {
  world.tick++;
  world.busyRound = world.round;
  if (ruling.type === 'add') addFigure(world, ruling);
  else if (ruling.type === 'door') changeDoor(world, world.board.doors[ruling.door], ruling.state);
  else if (ruling.type === 'reveal') {
    for (const figure of world.inPlay.party) learnDoor(world, figure, world.board.doors[ruling.door]);
  } else if (ruling.type === 'put') {
    const figure = world.figures[ruling.figure];
    figure.hidden = false;
    figure.ambushing = false;
    world.place(figure, ruling.cell);
    figure.outlook = world.board.lines.from(figure.at);
  } else {
    const figure = world.figures[ruling.figure];
    leavePlay(world, figure, 'stayed');
    // One taken off the board counts as neither caught nor escaped.
    figure.stance = 'guard';
  }
  everyoneLooks(world);
}

/** In a run, only the GM's hand gives this fate. */
export function wasRemoved(figure: Figure): boolean {
  return figure.fate === 'stayed';
}
