import type { Game } from './solver.ts';

const GUARDED_LOOP = `
  .......~~~
  .~~~~~.~~~
  A~~~~~k..>
  .~~~~~.~~~
  .......~~~`;

export const GAMES: readonly Game[] = [
  { name: 'Corridor', rates: [6, 6], drawing: 'k...A...................>' },
  {
    name: 'Fork with two exits',
    rates: [4, 6],
    drawing: `
      ~~~~~~.........>
      k.....A~~~~~~~~~
      ~~~~~~.~~~~~~~~~
      ~~~~~~..........
      ~~~~~~~~~~~~~~~>`,
  },
  {
    name: 'Loop with a guarded exit',
    rates: [6, 3],
    drawing: GUARDED_LOOP,
  },
  { name: 'The same loop at equal rates', rates: [3, 3], drawing: GUARDED_LOOP },
  {
    name: 'Loop with an exit at each end',
    rates: [3, 3],
    drawing: `
      ~~~~~...A...~~~~~~
      ~~~~~.~~~~~.~~~~~~
      >.....~~~~~......>
      ~~~~~.~~~~~.~~~~~~
      ~~~~~....k..~~~~~~`,
  },
  {
    name: 'Hall with a pillar',
    rates: [6, 4],
    drawing: `
      A.......~
      ..~~~...~
      ..~~~.k..
      ........~
      ~~~~~~~.>`,
  },
  {
    name: 'Figure of eight',
    rates: [5, 4],
    drawing: `
      ...........
      .~~~~.~~~~.
      A~~~~k~~~~.
      .~~~~.~~~~.
      ..........>`,
  },
  {
    name: 'Two in a corridor',
    rates: [6, 6, 6],
    drawing: 'mk...A..............>',
  },
  {
    name: 'Two round a loop',
    rates: [6, 4, 3],
    drawing: `
      k..A.....
      m~~~~~~~.
      .~~~~~~~.
      .........
      ~~.~~~~~~
      ~~>~~~~~~`,
  },
  {
    name: 'Two before two exits',
    rates: [3, 4, 4],
    drawing: `
      >.....A......>
      ~~.~~~~~~~.~~~
      ~~.~~~~~~~.~~~
      ~~...k.m...~~~`,
  },
  {
    name: 'Pincer at a crossing',
    rates: [3, 4, 4],
    drawing: `
      ~~~~~>~~~~~
      ~~~~~.~~~~~
      ~~~~~.~~~~~
      k.........m
      ~~.~~.~~~~~
      ~~.~~.~~~~~
      ~~.A......~
      ~~~~~~~~~.>`,
  },
];
