import type { Point } from '../../board/layout.ts';
import type { Budget, Ware } from './pieces.ts';
import type { Visit } from './visitors.ts';

export interface LairLevel {
  /** Its file in maps/lairs, and the key of what is saved for it. */
  readonly name: string;
  readonly title: string;
  readonly teaches: string;
  readonly budget: Budget;
  readonly wares: readonly Ware[];
  /** The per cent of nights held that earns each star. */
  readonly marks: readonly [number, number, number];
  /** Where the first of a party stands. */
  readonly porch: Point;
  readonly hoard: Point;
  readonly visits: readonly Visit[];
}

export const LAIRS: readonly LairLevel[] = [
  {
    name: 'the-narrows',
    title: 'The narrows',
    teaches: 'Dig where every way meets, and wait beside it',
    budget: { kobolds: 2, traps: 3, orders: 0 },
    wares: ['Spear', 'Pit'],
    marks: [35, 55, 70],
    porch: [4, 13],
    hoard: [10, 1],
    visits: [
      { company: 'The farmhands', by: [1, 9] },
      { company: 'The two brothers', by: [11, 9] },
      { company: 'The pilgrims', by: [11, 9] },
    ],
  },
  {
    name: 'murder-holes',
    title: 'Murder holes',
    teaches: 'Hold them where the slits look',
    budget: { kobolds: 3, traps: 2, orders: 0 },
    wares: ['Slinger', 'Oil'],
    marks: [45, 70, 84],
    porch: [4, 13],
    hoard: [10, 1],
    visits: [{ company: 'The iron band' }, { company: 'The pilgrims' }, { company: 'The hotheads' }],
  },
  {
    name: 'let-sleeping-ogres',
    title: 'The lodger',
    teaches: 'Send a runner for the ogre, and buy him time',
    budget: { kobolds: 2, traps: 1, orders: 1 },
    wares: ['Spear', 'Slinger', 'Pit', 'Oil'],
    marks: [60, 75, 85],
    porch: [4, 13],
    hoard: [11, 1],
    visits: [{ company: 'The iron band' }, { company: 'The burglars' }, { company: 'The hotheads' }],
  },
  {
    name: 'the-winch',
    title: 'The winch',
    teaches: 'Drop the gate, and they stand under your slits',
    budget: { kobolds: 4, traps: 0, orders: 1 },
    wares: ['Spear', 'Slinger'],
    marks: [40, 55, 70],
    porch: [4, 13],
    hoard: [10, 1],
    visits: [{ company: 'The iron band' }, { company: 'The burglars' }, { company: 'The hotheads' }],
  },
  {
    name: 'the-long-night',
    title: 'The long night',
    teaches: 'Open with the pot, while they are still in a queue',
    budget: { kobolds: 4, traps: 3, orders: 2 },
    wares: ['Spear', 'Slinger', 'Firepot', 'Pit', 'Oil'],
    marks: [45, 60, 75],
    porch: [5, 13],
    hoard: [11, 1],
    visits: [{ company: 'The college outing' }, { company: 'The guild' }, { company: 'The old hands' }],
  },
];
