import type { DoorKind } from './barriers.ts';

/** A cell as one number, `y * width + x`. */
export type Cell = number;
export const NOWHERE: Cell = -1;

/** On the largest map. */
export const MOST_CELLS = 512 * 512;

/** A cell as people write it. */
export type Point = readonly [x: number, y: number];

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return a != null && a[0] === b?.[0] && a[1] === b[1];
}

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

export const ROCK = 0;
export const FLOOR = 1;
export const ROUGH = 2;
export const CHASM = 3;
export const EXIT = 4;
export const SPOT = 5;

/** What makes some rough ground rough. Neither holds a scent. */
export const WATER = 1;
export const CROWD = 2;

export const DOOR_STATES = ['open', 'shut', 'stuck', 'locked', 'spiked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** The state of every door, in the order of `Board.doors`. A run owns one; the board is shared. */
export type DoorStates = readonly DoorState[];

export interface DoorMake {
  readonly kind: DoorKind;
  /** The state that it starts in. */
  readonly state: DoorState;
  readonly secret: boolean;
  /** The strength that lifts it, if it is a portcullis. */
  readonly weight: number;
  /** In place of its kind's. */
  readonly cover?: number;
}

export const PLAIN_DOOR: DoorMake = { kind: 'door', state: 'shut', secret: false, weight: 25 };
export const TORCH_FEET = 30;

export interface Legend {
  readonly terrain: number;
  readonly surface?: typeof WATER | typeof CROWD;
  readonly door?: DoorMake;
  readonly light?: true;
}

/** What each character of a map's rows stands for. */
export const LEGEND: Readonly<Record<string, Legend>> = {
  '#': { terrain: ROCK },
  ' ': { terrain: ROCK },
  '.': { terrain: FLOOR },
  ',': { terrain: ROUGH },
  ';': { terrain: ROUGH, surface: WATER },
  '&': { terrain: ROUGH, surface: CROWD },
  '~': { terrain: CHASM },
  '>': { terrain: EXIT },
  h: { terrain: SPOT },
  '*': { terrain: FLOOR, light: true },
  '+': { terrain: FLOOR, door: PLAIN_DOOR },
  "'": { terrain: FLOOR, door: { ...PLAIN_DOOR, state: 'open' } },
  '!': { terrain: FLOOR, door: { ...PLAIN_DOOR, state: 'stuck' } },
  L: { terrain: FLOOR, door: { ...PLAIN_DOOR, state: 'locked' } },
  S: { terrain: FLOOR, door: { ...PLAIN_DOOR, secret: true } },
  '=': { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'portcullis' } },
  '^': { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'portcullis', state: 'open' } },
  ':': { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'window' } },
  '|': { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'slit' } },
  o: { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'crawlway' } },
  '%': { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'curtain' } },
  _: { terrain: FLOOR, door: { ...PLAIN_DOOR, kind: 'low-wall' } },
};

/** A map, checked and with its defaults filled in. */
export interface Layout {
  readonly rows: readonly string[];
  readonly cellFeet: number;
  /** Infinity where only walls limit sight. */
  readonly sightFeet: number;
  readonly dark: boolean;
  /** Polylines: x1, y1, x2, y2, ... */
  readonly walls: readonly (readonly number[])[];
  readonly doors: readonly (DoorMake & { readonly line: Segment })[];
  readonly lights: readonly { readonly at: Point; readonly feet: number }[];
}

export interface Door extends DoorMake {
  readonly id: number;
  /** The cell that it fills, or for a door on a line, the cell at the line's middle. */
  readonly cell: Cell;
  /** Null for a door that fills its cell. */
  readonly line: Segment | null;
}

/** What shows of a door, whatever state it is in. */
export type DoorFrame = Pick<Door, 'id' | 'kind' | 'cell' | 'line'>;

export interface FixedLight {
  readonly cell: Cell;
  readonly feet: number;
}

/** The eight directions: the four straight ones first, each next to its opposite. */
export const DX: readonly number[] = [1, -1, 0, 0, 1, -1, 1, -1];
export const DY: readonly number[] = [0, 0, 1, -1, 1, -1, -1, 1];

export function opposite(direction: number): number {
  return direction ^ 1;
}

/** The place of the lowest bit that is set. `bits &= bits - 1` strikes it out. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function isDiagonal(direction: number): boolean {
  return direction >= 4;
}

/** On a map of more cells than this, each cache is given less room, since there is more of all of them. */
export const LARGE_MAP = 32_768;
