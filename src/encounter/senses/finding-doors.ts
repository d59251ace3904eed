import type { Cell, Door } from '../../board/layout.ts';
import { TOLL } from '../../board/tolls.ts';
import type { DoorChange } from '../../knowledge/events.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { checkSkill } from '../checks.ts';
import { tollOnceFound } from '../door-tolls.ts';
import type { Figure } from '../figure.ts';
import type { World } from '../world.ts';

export function knowsOf(figure: Figure, door: Door): boolean {
  return !door.secret || figure.news.secrets.includes(door.id);
}

/** A shut door is seen from whichever side shows the floor before it. */
export function seesDoor(world: World, watcher: Figure, door: Door): boolean {
  return world.atlas.doorsteps[door.id].some((cell) => cell === watcher.at || seesCell(world, watcher, cell));
}

export function tellOfDoor(
  world: World,
  figure: Figure,
  door: Door,
  change: DoorChange,
  reason?: string,
): void {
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

function noteDoor(world: World, figure: Figure, door: Door): void {
  const { news, routes } = figure;
  const state = world.doors[door.id];
  const toll = tollOnceFound(figure.company, door, state);
  const expected = routes.tollOf(door);
  if (toll === expected || (toll < TOLL.HARD && expected < TOLL.HARD)) return;
  figure.routes = routes.withToll(door, toll);
  news.doorsFound = [...news.doorsFound.filter(([id]) => id !== door.id), [door.id, state]];
}

/** A figure learns how a door stands, and so do the allies who can hear it. */
export function learnDoor(world: World, figure: Figure, door: Door): void {
  for (const learner of [figure, ...world.fellowsOf(figure)]) {
    if (!knowsOf(learner, door)) learner.news.secrets = [...learner.news.secrets, door.id];
    noteDoor(world, learner, door);
  }
}

/** A door that it knows and took for hard work proves easy. An open breach is left to `noticeBreaches`, which tells its allies too. */
function noteIfEasy(world: World, figure: Figure, door: Door): void {
  if (figure.routes.tollOf(door) < TOLL.HARD || !knowsOf(figure, door)) return;
  const state = world.doors[door.id];
  const easy =
    state === 'open'
      ? !world.state.breached.includes(door.id)
      : tollOnceFound(figure.company, door, state) < TOLL.HARD;
  if (easy) noteDoor(world, figure, door);
}

export function tryDoorsAtHand(world: World, figure: Figure): void {
  for (const door of world.board.steps.doorsBeside(figure.at)) noteIfEasy(world, figure, door);
}

/** A portcullis, and for a beast any door, goes on a group's chart as it stands when first seen. */
export function chartPortcullises(world: World, { group }: Figure, cells: readonly Cell[]): void {
  for (const cell of cells) {
    for (const door of world.board.steps.doorsBeside(cell))
      for (const member of group.members)
        if (door.kind === 'portcullis' || member.profile.beast) noteIfEasy(world, member, door);
  }
}

/** Whoever sees an open door that it took for wall, or for hard work, thinks again. */
export function noticeBreaches(world: World, figure: Figure): void {
  for (const id of world.state.breached) {
    if (world.doors[id] !== 'open' || figure.routes.tollOf(world.board.doors[id]) < TOLL.HARD) continue;
    const door = world.board.doors[id];
    if (!seesDoor(world, figure, door)) continue;
    const found = !knowsOf(figure, door);
    learnDoor(world, figure, door);
    if (found) tellOfDoor(world, figure, door, 'found');
  }
}

/** A figure tries a door that will not simply open. A secret one gives nothing away. */
export function findShut(world: World, figure: Figure, door: Door): void {
  if (!knowsOf(figure, door) || figure.routes.tollOf(door) >= TOLL.HARD) return;
  learnDoor(world, figure, door);
  tellOfDoor(world, figure, door, 'held');
}

/** Passing a secret door gives a group one `spot` check, once. */
export function passSecretDoors(world: World, figure: Figure): void {
  const { group } = figure;
  for (const door of world.board.steps.doorsBeside(figure.at)) {
    if (knowsOf(figure, door) || group.state.secretsTried.includes(door.id) || figure.groping) continue;
    group.state.secretsTried = [...group.state.secretsTried, door.id];
    const passing = world
      .alliesWithin(figure, world.rules.spotFeet)
      .filter((ally) => ally.group === group && ally.alertness === 'ready');
    if (!checkSkill(world, 'spot', [figure, ...passing], 'notice a secret door')) continue;
    learnDoor(world, figure, door);
    tellOfDoor(world, figure, door, 'found');
    figure.move.startled = true;
  }
}
