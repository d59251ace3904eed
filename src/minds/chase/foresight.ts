import { NO_WAY } from '../../board/field.ts';
import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { bestRoll, meanRoll, pointsFor } from '../../rules/movement.ts';
import { raceBetween, rollOdds } from './race.ts';
import { pathOf, Runner, type Stride, stridesFrom } from './strides.ts';

/**
 * How many rounds it looks ahead, with one pursuer and with two, and the most cells that may lie
 * within so many rounds' running. The work grows with the square or cube of the cells.
 */
const HORIZONS = [
  [
    { rounds: 32, cells: 40 },
    { rounds: 10, cells: 60 },
    { rounds: 3, cells: 80 },
  ],
  [{ rounds: 3, cells: 32 }],
];
/** A catch next round is worth a little less than one now, so pursuers press and the quarry stalls. */
const LATER = 0.998;
/**
 * The most work that one decision may take, as rounds x positions x stopping places. It is counted
 * before any thinking, and as if nothing were remembered, so a warm mind decides as a cold one does.
 */
const BUDGET = 5_000_000;
/** It does not look ahead if any figure could reach more cells than this. */
const MOST_PLACES = 400;
/** Places are numbered as they are met, so that a position makes a small key on a map of any size. */
const KEY_BASE = 4096;
const MOST_REMEMBERED = 1_000_000;

/** The quarry's cell, then one or two pursuers'. A missing pursuer is `NOWHERE`. */
export type Position = readonly [quarry: Cell, first: Cell, second: Cell];

/** One figure's choice: where it could stop, and the chance of a catch after each. */
export interface Options {
  readonly strides: readonly Stride[];
  readonly risks: readonly number[];
}

/**
 * Plays a close chase a few rounds ahead, over every gait, roll and stopping place, and judges what is
 * left as a race. Each value follows from its position alone, so remembering it changes no decision.
 */
export class Foresight {
  /** How many values and strides it holds. */
  remembered = 0;
  private readonly values: Map<number, number>[] = [];
  private readonly strides = new Map<number, Stride[]>();
  private readonly roomCounts = new Map<number, number>();
  private readonly places = new Map<Cell, number>();
  private readonly odds: number[][];

  /** `rates` are in the order of a `Position`. */
  constructor(
    private readonly routes: Routes,
    private readonly rates: readonly number[],
    private readonly passThrough: number,
  ) {
    this.odds = rates.map(rollOdds);
  }

  /** Whether one more decision might meet more places than a key can tell apart. */
  get isFull(): boolean {
    return this.places.size + 3 * (MOST_PLACES + 1) > KEY_BASE;
  }

  /** The rounds that it can think through within its budget, or 0 if the ground is too open. */
  horizon(position: Position): number {
    const { rates } = this;
    const pace = meanRoll(Math.max(...rates));
    for (const { rounds, cells } of HORIZONS[rates.length - 2]) {
      if (this.room(position[0], rounds * pace, cells) > cells) continue;
      let positions = 1;
      let stops = 0;
      for (let i = 0; i < rates.length; i++) {
        // A move may gain half a point by rounding.
        const room = this.room(position[i], rounds * (bestRoll(rates[i]) + 0.5), MOST_PLACES);
        positions *= room > MOST_PLACES ? Infinity : room;
        stops += room;
      }
      if (rounds * positions * stops <= BUDGET) return rounds;
    }
    return 0;
  }

  pathTo(position: Position, mover: number, stride: Stride): Cell[] {
    return pathOf(this.runner(position, mover), position[mover], stride);
  }

  /** For the figure at index `mover`. `last` says that no other pursuer moves after it in this round. */
  options(position: Position, mover: number, last: boolean, rounds: number): Options {
    const [quarry, first, second] = position;
    const strides = this.stridesOf(position, mover);
    if (mover === 0) {
      const risk = ({ cell }: Stride): number =>
        this.routes.isExit(cell)
          ? 0
          : this.value(cell, first, second, this.nearer(cell, first, second), false, rounds);
      return { strides, risks: strides.map(risk) };
    }
    const beside = this.routes.beside(quarry);
    const next = last || second === NOWHERE ? 0 : 3 - mover;
    const risks: number[] = [];
    for (const { cell } of strides) {
      if (beside.at(cell) === 0) {
        // Nothing beats a catch, so the dearer strides need no thought.
        risks.push(1);
        break;
      }
      const [a, b] = mover === 1 ? [cell, second] : [first, cell];
      risks.push(
        next === 0
          ? LATER * this.value(quarry, a, b, 0, false, rounds - 1)
          : this.value(quarry, a, b, next, true, rounds),
      );
    }
    return { strides, risks };
  }

  /** The chance of a catch if the mover goes steady, and if it rolls. */
  byGait({ strides, risks }: Options, mover: number): [steady: number, rolled: number] {
    const odds = this.odds[mover];
    let best = risks[0];
    let steady = best;
    let rolled = 0;
    for (let points = 0, i = 1; points < odds.length; points++) {
      for (; i < risks.length && strides[i].points <= points; i++)
        best = mover === 0 ? Math.min(best, risks[i]) : Math.max(best, risks[i]);
      if (points === this.rates[mover]) steady = best;
      rolled += odds[points] * best;
    }
    return [steady, rolled];
  }

  /** How many cells lie within so many points of one, or `most` + 1 if more do. */
  private room(cell: Cell, points: number, most: number): number {
    const key = (Math.floor(points) * (MOST_PLACES + 1) + most) * this.routes.grid.size + cell;
    let room = this.roomCounts.get(key);
    if (room === undefined) {
      room = stridesFrom(new Runner(this.routes, true, 0), cell, points, most + 1).length;
      this.roomCounts.set(key, room);
      this.remembered++;
    }
    return room;
  }

  private place(cell: Cell): number {
    let place = this.places.get(cell);
    if (place === undefined) {
      place = this.places.size;
      this.places.set(cell, place);
    }
    return place;
  }

  private nearer(quarry: Cell, first: Cell, second: Cell): number {
    if (second === NOWHERE) return 1;
    const field = this.routes.beside(quarry);
    return field.at(second) < field.at(first) ? 2 : 1;
  }

  private value(
    quarry: Cell,
    first: Cell,
    second: Cell,
    mover: number,
    last: boolean,
    rounds: number,
  ): number {
    const stage = (rounds * 3 + mover) * 2 + Number(last);
    const key = (this.place(second) * KEY_BASE + this.place(first)) * KEY_BASE + this.place(quarry);
    const known = this.values[stage]?.get(key);
    if (known !== undefined) return known;
    const position: Position = [quarry, first, second];
    const value =
      rounds === 0
        ? this.guess(position)
        : (mover === 0 ? Math.min : Math.max)(
            ...this.byGait(this.options(position, mover, last, rounds), mover),
          );
    this.remembered++;
    this.values[stage] ??= new Map();
    this.values[stage].set(key, value);
    return value;
  }

  /**
   * What a position is worth beyond the horizon: more with no race to an exit left, and with the pursuers
   * close. It is kept low, because a stand-off is a win for the quarry.
   */
  private guess(position: Position): number {
    const { routes, rates } = this;
    const [quarry] = position;
    let getaway = 0;
    for (const gateway of routes.gatewaysNear(quarry)) {
      const out = routes.toGateway(gateway);
      const run = out.at(quarry);
      let chance = run === NO_WAY ? 0 : 1;
      for (let i = 1; i < rates.length; i++) {
        const lead = pointsFor(out.at(position[i]) - run) - 1;
        chance = Math.min(
          chance,
          lead < 0 ? 0 : raceBetween(rates[0], rates[i]).chance(pointsFor(run), lead),
        );
      }
      getaway = Math.max(getaway, chance);
    }
    let room = 0;
    for (let i = 1; i < rates.length; i++) room += routes.beside(quarry).upTo(position[i], 100);
    return (1 - getaway) * (0.2 + 0.1 / (1 + room / (10 * (rates.length - 1))));
  }

  /** The quarry is no obstacle to a pursuer, which stops as soon as it is alongside. */
  private runner(position: Position, mover: number): Runner {
    const { routes, passThrough } = this;
    return mover === 0
      ? new Runner(routes, false, passThrough, position[1], position[2])
      : new Runner(routes, true, passThrough, position[3 - mover]);
  }

  private stridesOf(position: Position, mover: number): Stride[] {
    const start = position[mover];
    const points = bestRoll(this.rates[mover]);
    if (mover === 0) return stridesFrom(this.runner(position, mover), start, points);
    const key = (this.place(start) * KEY_BASE + this.place(position[3 - mover])) * 2 + mover - 1;
    let strides = this.strides.get(key);
    if (!strides) {
      strides = stridesFrom(this.runner(position, mover), start, points);
      this.remembered += strides.length;
      this.strides.set(key, strides);
    }
    return strides;
  }
}

const MOST_KEPT = 64;
const keptByGrid = new WeakMap<Routes['grid'], Map<string, Foresight>>();

/** Forgets only here, between decisions: to forget in the middle of one would make its work grow without bound. */
export function foresightFor(routes: Routes, rates: readonly number[], passThrough: number): Foresight {
  const kept = keptByGrid.get(routes.grid) ?? new Map<string, Foresight>();
  keptByGrid.set(routes.grid, kept);
  const key = `${routes.id} ${rates} ${passThrough}`;
  let remembered = 0;
  for (const foresight of kept.values()) remembered += foresight.remembered;
  if (remembered > MOST_REMEMBERED || kept.size > MOST_KEPT) kept.clear();
  let foresight = kept.get(key);
  if (!foresight || foresight.isFull) {
    foresight = new Foresight(routes, rates, passThrough);
    kept.set(key, foresight);
  }
  return foresight;
}
