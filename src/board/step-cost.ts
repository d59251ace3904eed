import type { Board } from './board.ts';
import { type Cell, type DoorFrame, type DoorState, ROUGH } from './layout.ts';
import { type Pricing, STRAIGHT } from './steps.ts';

/** The cost of a step that cannot be taken. It is more than any way costs, and still a small integer. */
export const IMPASSABLE = 1 << 24;
/** In half points, to open a door that needs no check. */
export const OPENING = STRAIGHT;

/** The lie of the land, as it is or as someone believes it to be. */
export interface Ground {
  readonly pricing: Pricing;
  /** What to add to a cell to go in each direction. */
  readonly offsets: Int32Array;
  /** A bit for each direction in which a step is possible, doors and figures aside. */
  links(cell: Cell): number;
  /** By nature, or for an obstacle scattered there. */
  isRough(cell: Cell): boolean;
  doorsOn(from: Cell, direction: number): readonly DoorFrame[];
}

/** What differs from one walker to the next. Each answer is in half points, or `IMPASSABLE`. */
export interface Mover {
  /** To get through a door from that cell. */
  doorCost(door: DoorFrame, from: Cell): number;
  /** To enter a cell, for whoever is in it: see `passingCost`. */
  entryCost(cell: Cell): number;
}

/** What someone has to open doors with. A beast has none. */
export type Hands = 'none' | 'bare' | 'keys';

/** What a door costs someone who will make no check. Null is a secret door not yet found. */
export function openingCost(
  { kind }: DoorFrame,
  state: DoorState | null,
  hands: Hands,
  small = false,
): number {
  if (kind === 'crawlway') return small ? 0 : IMPASSABLE;
  if (state === 'open') return 0;
  return kind === 'door' && hands !== 'none' && (state === 'shut' || (state === 'locked' && hands === 'keys'))
    ? OPENING
    : IMPASSABLE;
}

/** An ally is passed for `passThrough` points, and an enemy never. */
export function passingCost(isAlly: boolean, passThrough: number): number {
  return isAlly ? STRAIGHT * passThrough : IMPASSABLE;
}

/** The part of a step's cost that is for the ground. It is the whole, with no door and nobody in the way. */
export function groundCost(ground: Ground, direction: number, to: Cell): number {
  return ground.pricing.step(direction, ground.isRough(to));
}

/** The part of a step's cost that is paid at its doors, before it is taken. */
export function doorsCost(ground: Ground, mover: Mover, from: Cell, direction: number): number {
  const doors = ground.doorsOn(from, direction);
  let cost = 0;
  for (let i = 0; i < doors.length; i++) cost += mover.doorCost(doors[i], from);
  return cost;
}

/** The whole cost, in half points, of a step along one of the ground's `links`: `IMPASSABLE` or more if it is barred. */
export function stepCost(ground: Ground, mover: Mover, from: Cell, direction: number): number {
  const to = from + ground.offsets[direction];
  return groundCost(ground, direction, to) + doorsCost(ground, mover, from, direction) + mover.entryCost(to);
}

/** A board as it is drawn, with nothing scattered on it. */
export class BareGround implements Ground {
  readonly offsets: Int32Array;

  constructor(
    protected readonly board: Board,
    readonly pricing: Pricing,
  ) {
    this.offsets = board.offsets;
  }

  links(cell: Cell): number {
    return this.board.steps.walkable[cell] & this.pricing.directions;
  }

  isRough(cell: Cell): boolean {
    return this.board.terrain[cell] === ROUGH;
  }

  doorsOn(from: Cell, direction: number): readonly DoorFrame[] {
    return this.board.steps.doorsOn(from, direction);
  }
}
