import type { Board } from '../board/board.ts';
import type { Cell } from '../board/layout.ts';
import type { Outcome } from '../encounter/outcome.ts';
import type { Alarm } from '../encounter/state/world-state.ts';
import { fleeingSide } from '../rules/quarry.ts';
import { otherSide, SIDES, type Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import { AIMS, type Aim, markOf, meets } from './aims.ts';
import { caughtOf, hasFled } from './flights.ts';
import { type Lot, lotOf } from './lots.ts';

export interface Count {
  count: number;
  /** The lowest index of a run that ended this way, so that the number leads to a run. */
  first: number;
}

export type Counts<Name extends string | number> = Partial<Record<Name, Count>>;

/** Where the quarry runs, where figures are caught or fall, where sight is lost and where the alarm is raised. */
export const LAYERS = ['runs', 'caught', 'sight-lost', 'alarm'] as const;
export type Layer = (typeof LAYERS)[number];

/**
 * What a set of runs came to. It is plain data that can cross to a worker, and only whole numbers,
 * so that tallies merge to the same total in any order.
 */
export interface Tally {
  runs: number;
  /** Results and openings among them. */
  aims: Counts<Aim>;
  /** Fugitives of the scene's quarry who were caught, over all runs. */
  caught: number;
  /** Figures who were caught or fell, over all runs. */
  lost: Record<Side, number>;
  /** The runs in which a side fled from enemies who stayed standing, and of those, in which it lost nobody. */
  chases: Record<Side, number>;
  getaways: Record<Side, number>;
  /** Rounds played, over all runs. */
  rounds: number;
  /** By the number of rounds. */
  lengths: Counts<number>;
  /** For each figure, in file order. */
  fates: Counts<Lot>[];
  /** By the figure's place in the file. */
  firstCaught: Counts<number>;
  alarms: Counts<Alarm['cause']>;
  /** These two count uses of a hiding spot, not runs. */
  unfound: Counts<Cell>;
  found: Counts<Cell>;
  /** The runs in which it happened on a cell, however often. Empty unless the batch was surveyed. */
  heat: Record<Layer, Counts<Cell>>;
}

const BY_SIDE = ['lost', 'chases', 'getaways'] as const;
const PLAIN_COUNTS = ['aims', 'lengths', 'firstCaught', 'alarms', 'unfound', 'found'] as const;

export function emptyTally(): Tally {
  return {
    runs: 0,
    aims: {},
    caught: 0,
    lost: { party: 0, foes: 0 },
    chases: { party: 0, foes: 0 },
    getaways: { party: 0, foes: 0 },
    rounds: 0,
    lengths: {},
    fates: [],
    firstCaught: {},
    alarms: {},
    unfound: {},
    found: {},
    heat: { runs: {}, caught: {}, 'sight-lost': {}, alarm: {} },
  };
}

function add<Name extends string | number>(counts: Counts<Name>, name: Name, first: number, count = 1): void {
  const held = counts[name];
  if (held === undefined) {
    counts[name] = { count, first };
    return;
  }
  held.count += count;
  held.first = Math.min(held.first, first);
}

function fatesOf(tally: Tally, figure: number): Counts<Lot> {
  tally.fates[figure] ??= {};
  return tally.fates[figure];
}

function countSide(tally: Tally, outcome: Outcome, side: Side): void {
  const { figures, lost, result } = outcome;
  const enemy = otherSide(side);
  tally.lost[side] += lost[side];
  if (
    !hasFled(outcome, side) ||
    lost[enemy] === figures.filter((each) => each.side === enemy && !each.absent).length
  )
    return;
  tally.chases[side]++;
  if (lost[side] === 0 && result !== 'unfinished') tally.getaways[side]++;
}

export function countRun(tally: Tally, { board, groups }: Setup, outcome: Outcome, index: number): void {
  const { figures, alarm } = outcome;
  const caught = caughtOf(outcome, fleeingSide(groups));
  const mark = markOf(outcome);
  tally.runs++;
  for (const aim of AIMS) if (meets(mark, aim)) add(tally.aims, aim, index);
  tally.caught += caught.length;
  for (const side of SIDES) countSide(tally, outcome, side);
  tally.rounds += outcome.rounds;
  add(tally.lengths, outcome.rounds, index);
  for (let i = 0; i < figures.length; i++) {
    add(fatesOf(tally, i), lotOf(figures[i]), index);
    if (figures[i].name === caught[0]) add(tally.firstCaught, i, index);
  }
  if (alarm) add(tally.alarms, alarm.cause, index);
  for (const { at, found } of outcome.hides)
    add(found ? tally.found : tally.unfound, board.cellAt(at), index);
}

/** Adds a run to the heat maps, and wipes `footfall` for the next. */
export function countHeat(
  { heat }: Tally,
  board: Board,
  outcome: Outcome,
  index: number,
  footfall: Uint32Array,
): void {
  for (let cell = 0; cell < footfall.length; cell++) {
    if (footfall[cell] === 0) continue;
    footfall[cell] = 0;
    add(heat.runs, cell, index);
  }
  const lost = outcome.figures.filter(({ fate }) => fate === 'caught' || fate === 'down');
  for (const cell of new Set(lost.map(({ at }) => board.cellAt(at)))) add(heat.caught, cell, index);
  for (const cell of new Set(outcome.sightLost.map((at) => board.cellAt(at))))
    add(heat['sight-lost'], cell, index);
  if (outcome.alarm) add(heat.alarm, board.cellAt(outcome.alarm.at), index);
}

export function entriesOf<Name extends string | number>(counts: Counts<Name>): [`${Name}`, Count][] {
  return Object.entries(counts) as [`${Name}`, Count][];
}

/** Several counts as one. Null if nothing was counted. */
export function joined(counts: readonly (Count | undefined)[]): Count | null {
  const all: Counts<'all'> = {};
  for (const each of counts) if (each) add(all, 'all', each.first, each.count);
  return all.all ?? null;
}

function mergeCounts(total: Counts<string>, part: Counts<string>): void {
  for (const [name, { count, first }] of entriesOf(part)) add(total, name, first, count);
}

/** Adds `part` to `total`. */
export function mergeTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.caught += part.caught;
  total.rounds += part.rounds;
  for (const key of BY_SIDE) for (const side of SIDES) total[key][side] += part[key][side];
  for (const key of PLAIN_COUNTS) mergeCounts(total[key], part[key]);
  for (const [figure, fates] of part.fates.entries()) mergeCounts(fatesOf(total, figure), fates);
  for (const layer of LAYERS) mergeCounts(total.heat[layer], part.heat[layer]);
}
