import type { Door, DoorState } from '../board/layout.ts';
import { OPENING, openingCost } from '../board/step-cost.ts';
import { sum } from '../dice/dice.ts';
import type { DoorChange } from '../knowledge/events.ts';
import { handsOf } from '../rules/cast.ts';
import { liftsTogether } from '../rules/group-checks.ts';
import { checkSkill } from './checks.ts';
import type { Figure } from './figure.ts';
import { knowsOf, learnDoor, noticeBreaches, seesDoor, tellOfDoor } from './senses/finding-doors.ts';
import { makeNoise } from './senses/hearing.ts';
import { comeToRest } from './senses/sight.ts';
import type { World } from './world.ts';

/** Whether a figure can simply open a door that is not open. */
export function opensFor(world: World, figure: Figure, door: Door): boolean {
  return (
    knowsOf(figure, door) &&
    openingCost(door, world.doors[door.id], handsOf(figure.profile, figure.orders)) === OPENING
  );
}

export function setDoor(
  world: World,
  figure: Figure,
  door: Door,
  state: DoorState,
  change: DoorChange,
  reason?: string,
): void {
  const plain = door.kind === 'door' && !door.secret && world.doors[door.id] === 'shut';
  if (state === 'open' && (!plain || world.hasBeasts) && !world.state.breached.includes(door.id))
    world.state.breached = [...world.state.breached, door.id];
  world.setDoor(door.id, state);
  world.state.busyRound = world.round;
  for (const enemy of figure.enemies) {
    const { news } = enemy;
    // Only a door that will take forcing needs remembering.
    if (
      state !== 'open' &&
      !news.doorsUsed.includes(door.id) &&
      (enemy.sees(figure) || seesDoor(world, enemy, door))
    ) {
      news.doorsUsed = [...news.doorsUsed, door.id];
    }
  }
  tellOfDoor(world, figure, door, change, reason);
  if (world.state.breached.includes(door.id)) {
    for (const other of world.figures) if (other.fate === null) noticeBreaches(world, other);
  }
  if (!plain && change !== 'shut') learnDoor(world, figure, door);
  comeToRest(world, figure);
}

/** Moves a door with no hand on it. */
export function swingDoor(world: World, door: Door, state: DoorState): void {
  const moves = (state === 'open') !== (world.doors[door.id] === 'open');
  world.setDoor(door.id, state);
  if (state === 'open' && !world.state.breached.includes(door.id))
    world.state.breached = [...world.state.breached, door.id];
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

export function openDoor(world: World, figure: Figure, door: Door, reason?: string): void {
  setDoor(world, figure, door, 'open', world.doors[door.id] === 'locked' ? 'unlocked' : 'opened', reason);
}

/** A lock that was opened by its key is locked again by a holder of the key. */
export function shutDoor(world: World, figure: Figure, door: Door, reason?: string): void {
  const relocks =
    door.state === 'locked' && figure.orders.holdsKeys && !world.state.cracked.includes(door.id);
  setDoor(world, figure, door, relocks ? 'locked' : 'shut', 'shut', reason);
}

/** The figure beside a door, and its ready allies within two steps on that side. */
function thoseAt(world: World, figure: Figure): Figure[] {
  const { offsets } = world.board.steps;
  const beside = Array.from(offsets, (offset) => figure.at + offset).filter((cell) =>
    world.adjoins(figure.at, cell),
  );
  return figure.allies
    .filter((ally) => ally !== figure && ally.alertness === 'ready' && !ally.concealment.hidden)
    .filter((ally) => beside.some((cell) => cell === ally.at || world.adjoins(cell, ally.at)))
    .toSpliced(0, 0, figure);
}

function force(world: World, figure: Figure, door: Door, reason?: string): void {
  const success = checkSkill(world, 'force', thoseAt(world, figure), 'force the door');
  const firstBlow = success && world.doors[door.id] === 'locked' && !world.state.cracked.includes(door.id);
  if (firstBlow) world.state.cracked = [...world.state.cracked, door.id];
  if (success && !firstBlow) setDoor(world, figure, door, 'open', 'forced', reason);
  else tellOfDoor(world, figure, door, firstBlow ? 'cracked' : 'held', reason);
  makeNoise(world, figure, 'forcing');
}

function pick(world: World, figure: Figure, door: Door, reason?: string): void {
  if (checkSkill(world, 'pick', thoseAt(world, figure), 'pick the lock'))
    setDoor(world, figure, door, 'open', 'picked', reason);
  else tellOfDoor(world, figure, door, 'held', reason);
}

function lift(world: World, figure: Figure, door: Door, reason?: string): void {
  const lifters = thoseAt(world, figure);
  const strengths = lifters.map((lifter) => lifter.profile.strength);
  const success = liftsTogether(strengths, door.weight);
  world.log?.add({
    type: 'heaved',
    figure: figure.name,
    helpers: lifters.slice(1).map((lifter) => lifter.name),
    strength: sum(strengths),
    weight: door.weight,
    success,
    reason,
  });
  if (success) setDoor(world, figure, door, 'open', 'lifted');
}

const ATTEMPTS = { force, pick, lift };

/** All who are at a door make one check, so it gets one try in a half round. A lift has no luck to repeat. */
export function attemptDoor(
  world: World,
  figure: Figure,
  door: Door,
  how: keyof typeof ATTEMPTS,
  reason?: string,
): void {
  world.state.busyRound = world.round;
  if (how !== 'lift') world.state.turn.doorsTried = [...world.state.turn.doorsTried, door.id];
  if (figure.news.doorsUsed.includes(door.id)) {
    for (const toiler of [figure, ...world.fellowsOf(figure)]) toiler.news.toilRound = world.round;
  }
  ATTEMPTS[how](world, figure, door, reason);
}

/** Whoever stands in a doorway, and so keeps its door from shutting. */
export function whoIsInDoorway(world: World, door: Door): Figure | undefined {
  const { board } = world;
  return world.figures.find(
    ({ fate, at }) => fate === null && board.span(at, door.cell) < 64 && board.steps.inDoorway(at, door),
  );
}
