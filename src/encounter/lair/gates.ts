import type { DoorState } from '../../board/layout.ts';
import { swingDoor, whoIsInDoorway } from '../doors.ts';
import { knowsOf, learnDoor, seesDoor } from '../senses/finding-doors.ts';
import { settle } from '../senses/settle.ts';
import type { World } from '../world.ts';

/** A door with someone in it shuts as soon as the way is clear. A spiked one does not stir. */
export function workDoors(world: World, leaves: readonly number[], state: DoorState): void {
  const falling = world.state.lair.falling.filter(([id]) => !leaves.includes(id));
  for (const id of leaves) {
    const door = world.board.doors[id];
    if (world.doors[id] === 'spiked' || world.doors[id] === state) continue;
    if (state !== 'open' && whoIsInDoorway(world, door)) {
      falling.push([id, state]);
      continue;
    }
    const watchers = world.figures.filter(
      (figure) => figure.fate === null && knowsOf(figure, door) && seesDoor(world, figure, door),
    );
    swingDoor(world, door, state);
    // A lock that turns does not show.
    if (state === 'open' || state === 'shut') for (const watcher of watchers) learnDoor(world, watcher, door);
  }
  world.changeLair({ falling });
  settle(world);
}

export function dropFallingDoors(world: World): void {
  for (const [id, state] of world.state.lair.falling) workDoors(world, [id], state);
}
