import { signal } from '@preact/signals';
import type { Cell } from '../../board/layout.ts';
import { Lighting } from '../../board/lighting.ts';
import { survey } from '../../board/ruler.ts';
import { isLine } from '../../board/sightlines.ts';
import { Acoustics } from '../../board/sound.ts';
import { type Mover, openingCost, passingCost } from '../../board/step-cost.ts';
import { formatDice } from '../../dice/expression.ts';
import { handsOf, type Profile } from '../../rules/cast.ts';
import {
  bestRoll,
  chanceToRoll,
  gropingRate,
  halvesIn,
  movementDice,
  pointsFor,
} from '../../rules/movement.ts';
import type { Setup } from '../../scenario/setup.ts';

/** Cells that share one answer, with its words for the legend. */
export interface Band {
  readonly says: string;
  readonly colour: string;
  readonly alpha: number;
  readonly cells: readonly Cell[];
}

export interface Answer {
  readonly title: string;
  readonly bands: readonly Band[];
}

export const QUESTIONS = {
  Sight: 'What does this figure see?',
  Noise: 'How far does a noise from here carry?',
  Light: 'What is lit?',
  Reach: 'How far does this figure get in a round?',
} as const;
export type Question = keyof typeof QUESTIONS;

export const question = signal<Question | null>(null);

function litCells({ board, groups }: Setup): Cell[] {
  const lighting = new Lighting(board);
  const doors = board.startingDoors();
  const bearers = groups
    .flatMap((group) => group.members)
    .filter(({ light, start }) => light > 0 && start >= 0);
  return board
    .cellsWithin(0, Infinity)
    .filter(
      (cell) =>
        lighting.litByMap(cell, doors) ||
        bearers.some(({ start, light }) => lighting.lights(start, light, cell, doors)),
    );
}

function whatIsLit(setup: Setup): Answer {
  return {
    title: setup.board.dark ? 'Light at the start' : 'The whole map is lit. Make it dark under Details.',
    bands: [{ says: 'Lit', colour: '#ffb300', alpha: 0.45, cells: litCells(setup) }],
  };
}

function whatIsSeen(setup: Setup, figure: Profile, from: Cell): Answer {
  const { board } = setup;
  const doors = board.startingDoors();
  const lit = new Set(litCells(setup));
  const lined = figure.blind
    ? []
    : board
        .cellsWithin(from, board.sightFeet)
        .filter((cell) => isLine(board.lines.between(from, cell, doors)));
  const unlit = lined.filter((cell) => !lit.has(cell));
  const near = (cell: Cell): boolean => figure.darkvision > 0 && board.within(from, cell, figure.darkvision);
  const sensed = figure.blindsense > 0 ? board.cellsWithin(from, figure.blindsense) : [];
  return {
    title: `What ${figure.name} sees${from === figure.start ? '' : ' from its post'}, if vigilant`,
    bands: [
      { says: 'In view', colour: '#16a34a', alpha: 0.45, cells: lined.filter((cell) => lit.has(cell)) },
      { says: 'By darkvision', colour: '#2f80ed', alpha: 0.45, cells: unlit.filter(near) },
      {
        says: 'Only someone with a light',
        colour: '#d9a400',
        alpha: 0.3,
        cells: unlit.filter((cell) => !near(cell)),
      },
      { says: 'By blindsense', colour: '#c026d3', alpha: 0.3, cells: sensed },
    ],
  };
}

function whoHears({ board, rules }: Setup, source: Cell, maker: string): Answer {
  const sound = new Acoustics(board, rules.earshotFeet, rules.doorFeet).from(source, board.startingDoors());
  const heard = board
    .cellsWithin(source, rules.earshotFeet)
    .filter((cell) => sound.feetTo(cell) <= rules.earshotFeet);
  const close = (cell: Cell): boolean => sound.feetTo(cell) <= rules.closeFeet;
  return {
    title: `A loud noise from ${maker}`,
    bands: [
      {
        says: `To ${rules.closeFeet} ft: all hear it, and sleepers may wake`,
        colour: '#8a3fc7',
        alpha: 0.55,
        cells: heard.filter(close),
      },
      {
        says: `To ${rules.earshotFeet} ft: the vigilant hear it, and the distracted may`,
        colour: '#8a3fc7',
        alpha: 0.27,
        cells: heard.filter((cell) => !close(cell)),
      },
    ],
  };
}

const LIKELIHOODS = [
  { says: 'By dice: 50% or more', least: 0.5, colour: '#d9c400' },
  { says: '17% or more', least: 1 / 6, colour: '#f07c00' },
  { says: 'Less', least: Number.MIN_VALUE, colour: '#d62f1f' },
];

function howFar(setup: Setup, figure: Profile): Answer {
  const { board, rules, groups } = setup;
  const own = groups.find((group) => group.members.includes(figure));
  const sides = new Map(groups.flatMap(({ members, side }) => members.map(({ start }) => [start, side])));
  const loaded = Math.max(0, figure.move - (figure.load?.points ?? 0));
  const senses =
    figure.blindsense > 0 ||
    (!figure.blind && (figure.darkvision > 0 || litCells(setup).includes(figure.start)));
  const rate = senses ? loaded : gropingRate(loaded);
  const mover: Mover = {
    doorCost(door) {
      const { state, secret } = board.doors[door.id];
      const unfound = secret && state !== 'open' && !own?.knowsSecrets;
      return openingCost(door, unfound ? null : state, own ? handsOf(figure, own) : 'bare', figure.small);
    },
    entryCost: (cell) =>
      sides.has(cell) ? passingCost([own?.side, 'neutral'].includes(sides.get(cell)), rules.passThrough) : 0,
  };
  const { halves } = survey(
    board,
    figure.start,
    rules.diagonals,
    mover,
    halvesIn(senses ? bestRoll(rate) : rate),
  );
  const reached = board
    .cellsWithin(0, Infinity)
    .filter((cell) => halves[cell] < Infinity && !sides.has(cell));
  const sure = (cell: Cell): boolean => pointsFor(halves[cell]) <= rate;
  // The slack keeps an exact half in its band, whatever the rounding.
  const likelihood = (cell: Cell): unknown =>
    LIKELIHOODS.find(({ least }) => chanceToRoll(rate, pointsFor(halves[cell])) + 1e-9 >= least);
  return {
    title: `${figure.name} in one round: ${rate} points, ${senses ? `or ${formatDice(movementDice(rate))}` : 'groping in the dark'}`,
    bands: [
      { says: 'Surely', colour: '#16a34a', alpha: 0.45, cells: reached.filter(sure) },
      ...LIKELIHOODS.map((band) => ({
        ...band,
        alpha: 0.42,
        cells: reached.filter((cell) => !sure(cell) && likelihood(cell) === band),
      })),
    ],
  };
}

/** Answers for the figure on a cell, or whose post it is. Noise can come from any cell of floor. */
export function answer(asked: Question, setup: Setup, cell: Cell): Answer {
  if (asked === 'Light') return whatIsLit(setup);
  const members = cell < 0 ? [] : setup.groups.flatMap((group) => group.members);
  const figure = members.find(({ start }) => start === cell) ?? members.find(({ post }) => post === cell);
  if (asked === 'Noise' && setup.board.canStandOn(cell))
    return whoHears(setup, cell, figure?.start === cell ? figure.name : 'here');
  if (figure && asked === 'Sight') return whatIsSeen(setup, figure, cell);
  if (figure && asked === 'Reach') return howFar(setup, figure);
  return { title: `Point at a ${asked === 'Noise' ? 'cell' : 'figure'}, or select a figure.`, bands: [] };
}
