import { swings } from '../../board/barriers.ts';
import type { Door, DoorState } from '../../board/layout.ts';
import type { DoorDeed } from '../../knowledge/commands.ts';
import { COST } from '../../rules/movement.ts';
import { attemptDoor, openDoor, opensFor, setDoor, shutDoor, whoIsInDoorway } from '../doors.ts';
import type { Figure } from '../figure.ts';
import { pay } from '../moves.ts';
import { findShut, knowsOf } from '../senses/finding-doors.ts';
import type { World } from '../world.ts';
import { type Action, type Refusal, unaffordable } from './action.ts';

interface DoorRule {
  readonly endsMove: boolean;
  refuse(world: World, figure: Figure, door: Door, state: DoorState): Refusal;
  perform(world: World, figure: Figure, door: Door, reason?: string): void;
}

function atDoor({ endsMove, refuse, perform }: DoorRule): Action<DoorDeed> {
  return {
    endsMove,
    offers: ({ board }, { at }, type) => board.steps.doorsBeside(at).map(({ id }) => ({ type, door: id })),
    refuse(world, figure, command) {
      const door = world.board.steps.doorsBeside(figure.at).find(({ id }) => id === command.door);
      if (!door || !swings(door) || !knowsOf(figure, door)) return 'There is no door there within reach.';
      if (figure.profile.beast) return 'A beast works no doors.';
      return refuse(world, figure, door, world.doors[door.id]);
    },
    perform: (world, figure, { door, reason }) => perform(world, figure, world.board.doors[door], reason),
  };
}

function shuttingRefusal(world: World, figure: Figure, door: Door, points: number): Refusal {
  return whoIsInDoorway(world, door) ? 'Someone stands in the doorway.' : unaffordable(figure, points);
}

function openingRefusal(door: Door, state: DoorState, lifts = false): Refusal {
  if (state === 'open') return 'It is open already.';
  if (lifts === (door.kind === 'portcullis')) return null;
  return lifts ? 'Only a portcullis is lifted.' : 'A portcullis must be lifted.';
}

function triedAlready(world: World, door: Door): Refusal {
  return world.state.turn.doorsTried.includes(door.id)
    ? 'Those at that door have had their try this round.'
    : null;
}

export const OPEN = atDoor({
  endsMove: false,
  refuse: (_world, figure, door, state) => openingRefusal(door, state) ?? unaffordable(figure, COST.door),
  perform(world, figure, door, reason) {
    if (opensFor(world, figure, door)) {
      pay(figure, COST.door);
      openDoor(world, figure, door, reason);
    } else findShut(world, figure, door);
  },
});

export const SHUT = atDoor({
  endsMove: false,
  refuse: (world, figure, door, state) =>
    state === 'open' ? shuttingRefusal(world, figure, door, COST.door) : 'It is shut already.',
  perform(world, figure, door, reason) {
    pay(figure, COST.door);
    shutDoor(world, figure, door, reason);
  },
});

export const SPIKE = atDoor({
  endsMove: true,
  refuse(world, figure, door, state) {
    if (door.kind === 'portcullis' || state === 'spiked') return 'That cannot be spiked.';
    return figure.kit.spikes === 0 ? 'It has no spikes.' : shuttingRefusal(world, figure, door, COST.spike);
  },
  perform(world, figure, door, reason) {
    pay(figure, COST.spike);
    figure.kit.spikes--;
    setDoor(world, figure, door, 'spiked', 'spiked', reason);
  },
});

export const FORCE = atDoor({
  endsMove: true,
  refuse: (world, _figure, door, state) =>
    openingRefusal(door, state) ?? (state === 'shut' ? 'It needs no forcing.' : triedAlready(world, door)),
  perform: (world, figure, door, reason) => attemptDoor(world, figure, door, 'force', reason),
});

export const PICK = atDoor({
  endsMove: true,
  refuse: (world, _figure, door, state) =>
    openingRefusal(door, state) ?? (state === 'locked' ? triedAlready(world, door) : 'It is not locked.'),
  perform: (world, figure, door, reason) => attemptDoor(world, figure, door, 'pick', reason),
});

export const LIFT = atDoor({
  endsMove: true,
  refuse: (_world, _figure, door, state) => openingRefusal(door, state, true),
  perform: (world, figure, door, reason) => attemptDoor(world, figure, door, 'lift', reason),
});
