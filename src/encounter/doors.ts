import type { Door, DoorState } from '../board/layout.ts';
import { TOLL } from '../board/routes.ts';
import type { DoorChange } from '../knowledge/events.ts';
import { liftsTogether } from '../rules/group-checks.ts';
import { checkSkill } from './checks.ts';
import type { Figure } from './figure.ts';
import { tollFor } from './group.ts';
import { makeNoise } from './hearing.ts';
import { seesDoor } from './light.ts';
import { comeToRest, lookPastDoor } from './sight.ts';
import type { World } from './world.ts';

export function knowsOf(figure: Figure, door: Door): boolean {
  return !door.secret || figure.known.secrets.includes(door.id);
}

/** Whether a figure can simply open a door that is not open. */
export function opensFor(world: World, figure: Figure, door: Door): boolean {
  const state = world.doors[door.id];
  return (
    door.kind === 'door' &&
    knowsOf(figure, door) &&
    (state === 'shut' || (state === 'locked' && figure.orders.holdsKeys))
  );
}

function report(world: World, figure: Figure, door: Door, change: DoorChange, reason?: string): void {
  const portcullis = door.kind === 'portcullis';
  world.log?.add({
    type: 'door',
    figure: figure.name,
    door: door.id,
    at: world.point(door.cell),
    change,
    portcullis,
    reason,
  });
}

/** A figure learns how a door stands, and so do the allies who can hear it. */
export function learnDoor(
  world: World,
  figure: Figure,
  door: Door,
  state: DoorState = world.doors[door.id],
): void {
  for (const learner of [figure, ...figure.fellows()]) {
    const { known } = learner;
    if (!knowsOf(learner, door)) known.secrets = [...known.secrets, door.id];
    // Plain doors swing all the time; pricing each swing would share no fields between runs.
    const toll = tollFor(learner.group, door, state === 'open' && door.kind === 'door' ? 'shut' : state);
    if (toll >= TOLL.HARD || known.routes.tolls[door.id] >= TOLL.HARD)
      known.routes = known.routes.withToll(door.id, toll);
  }
}

/** Whoever sees an open door that it took for wall, or for hard work, thinks again. */
export function noticeBreaches(world: World, figure: Figure): void {
  for (const door of world.breached) {
    if (world.doors[door.id] !== 'open' || figure.known.routes.tolls[door.id] < TOLL.HARD) continue;
    if (!seesDoor(world, figure, door)) continue;
    const found = !knowsOf(figure, door);
    learnDoor(world, figure, door);
    if (found) report(world, figure, door, 'found');
  }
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
  if (state === 'open' && !plain && !world.breached.includes(door)) world.breached.push(door);
  world.setDoor(door.id, state);
  world.busyRound = world.round;
  for (const enemy of figure.enemies) {
    const { known } = enemy;
    // Only a door that will take forcing needs remembering.
    if (
      state !== 'open' &&
      !known.doorsUsed.includes(door.id) &&
      (enemy.sees(figure) || seesDoor(world, enemy, door))
    ) {
      known.doorsUsed = [...known.doorsUsed, door.id];
    }
  }
  report(world, figure, door, change, reason);
  if (world.breached.includes(door)) {
    for (const other of world.figures) if (other.fate === null) noticeBreaches(world, other);
  }
  if (!plain && change !== 'shut') learnDoor(world, figure, door);
  comeToRest(world, figure);
  lookPastDoor(world);
}

export function openDoor(world: World, figure: Figure, door: Door, reason?: string): void {
  setDoor(world, figure, door, 'open', world.doors[door.id] === 'locked' ? 'unlocked' : 'opened', reason);
}

/** A lock that was opened by its key is locked again by a holder of the key. */
export function shutDoor(world: World, figure: Figure, door: Door, reason?: string): void {
  const relocks = door.state === 'locked' && figure.orders.holdsKeys && !world.cracked.includes(door);
  setDoor(world, figure, door, relocks ? 'locked' : 'shut', 'shut', reason);
}

/** A figure tries a door that will not simply open. A secret one gives nothing away. */
export function findShut(world: World, figure: Figure, door: Door): void {
  if (!knowsOf(figure, door) || figure.known.routes.tolls[door.id] >= TOLL.HARD) return;
  learnDoor(world, figure, door);
  report(world, figure, door, 'held');
}

/** The figure beside a door, and its ready allies within two steps on that side. */
function thoseAt(world: World, figure: Figure): Figure[] {
  const { offsets } = world.board.steps;
  const beside = Array.from(offsets, (offset) => figure.at + offset).filter((cell) =>
    world.adjoins(figure.at, cell),
  );
  return figure.allies
    .filter((ally) => ally !== figure && ally.alertness === 'ready' && !ally.hidden)
    .filter((ally) => beside.some((cell) => cell === ally.at || world.adjoins(cell, ally.at)))
    .toSpliced(0, 0, figure);
}

function force(world: World, figure: Figure, door: Door, reason?: string): void {
  const success = checkSkill(world, 'force', thoseAt(world, figure), 'force the door');
  const firstBlow = success && world.doors[door.id] === 'locked' && !world.cracked.includes(door);
  if (firstBlow) world.cracked.push(door);
  if (success && !firstBlow) setDoor(world, figure, door, 'open', 'forced', reason);
  else report(world, figure, door, firstBlow ? 'cracked' : 'held', reason);
  makeNoise(world, figure, 'forcing');
}

function pick(world: World, figure: Figure, door: Door, reason?: string): void {
  if (checkSkill(world, 'pick', thoseAt(world, figure), 'pick the lock'))
    setDoor(world, figure, door, 'open', 'picked', reason);
  else report(world, figure, door, 'held', reason);
}

function lift(world: World, figure: Figure, door: Door, reason?: string): void {
  const lifters = thoseAt(world, figure);
  const strengths = lifters.map((lifter) => lifter.profile.strength);
  const success = liftsTogether(strengths, door.weight);
  world.log?.add({
    type: 'heaved',
    figure: figure.name,
    helpers: lifters.slice(1).map((lifter) => lifter.name),
    strength: strengths.reduce((total, strength) => total + strength),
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
  world.busyRound = world.round;
  if (how !== 'lift') world.doorsTried.push(door);
  if (figure.known.doorsUsed.includes(door.id)) {
    for (const toiler of [figure, ...figure.fellows()]) toiler.known.toilRound = world.round;
  }
  ATTEMPTS[how](world, figure, door, reason);
}

/** Passing a secret door gives a group one `spot` check, once. */
export function passSecretDoors(world: World, figure: Figure): void {
  const { group } = figure;
  for (const door of world.board.steps.doorsBeside(figure.at)) {
    if (knowsOf(figure, door) || group.secretsTried.includes(door.id) || figure.groping) continue;
    group.secretsTried.push(door.id);
    const passing = figure
      .alliesWithin(world.rules.spotFeet)
      .filter((ally) => ally.group === group && ally.alertness === 'ready');
    if (!checkSkill(world, 'spot', [figure, ...passing], 'notice a secret door')) continue;
    learnDoor(world, figure, door);
    report(world, figure, door, 'found');
    figure.startled = true;
  }
}
