import { NO_WAY } from '../../board/field.ts';
import { type Cell, EXIT, NOWHERE } from '../../board/layout.ts';
import type { Routes } from '../../board/routes.ts';
import { STRAIGHT } from '../../board/steps.ts';
import { bestRoll, meanRoll, pointsFor } from '../../rules/movement.ts';
import { raceBetween, rollOdds } from './race.ts';
import { type Stride, stridesFrom } from './strides.ts';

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
const MOST_REMEMBERED = 600_000;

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
  private values: Map<number, number>[] = [];
  private readonly strides = new Map<number, Stride[]>();
  private readonly horizons = new Map<Cell, number>();
  private remembered = 0;
  private readonly odds: number[][];

  /** `rates` are in the order of a `Position`. */
  constructor(
    private readonly routes: Routes,
    private readonly rates: readonly number[],
    private readonly passThrough: number,
  ) {
    this.odds = rates.map(rollOdds);
  }

  /** The rounds that it can think through on the ground round the quarry, or 0 if that is too open. */
  horizon(quarry: Cell): number {
    let horizon = this.horizons.get(quarry);
    if (horizon === undefined) {
      const pace = meanRoll(Math.max(...this.rates));
      const traffic = { enemies: [], ally: NOWHERE, shove: 0, pursuing: true };
      horizon =
        HORIZONS[this.rates.length - 2].find(
          ({ rounds, cells }) =>
            stridesFrom(this.routes, quarry, rounds * pace, traffic, cells + 1).length <= cells,
        )?.rounds ?? 0;
      this.horizons.set(quarry, horizon);
    }
    return horizon;
  }

  /** For the figure at index `mover`. `last` says that no other pursuer moves after it in this round. */
  options(position: Position, mover: number, last: boolean, rounds: number): Options {
    const [quarry, first, second] = position;
    const strides = this.stridesOf(position, mover);
    if (mover === 0) {
      const { terrain } = this.routes.board;
      const risk = ({ cell }: Stride): number =>
        terrain[cell] === EXIT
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
    const { size } = this.routes.board;
    const stage = (rounds * 3 + mover) * 2 + Number(last);
    const key = (quarry * size + first) * (size + 1) + second + 1;
    const known = this.values[stage]?.get(key);
    if (known !== undefined) return known;
    const position: Position = [quarry, first, second];
    const value =
      rounds === 0
        ? this.guess(position)
        : (mover === 0 ? Math.min : Math.max)(
            ...this.byGait(this.options(position, mover, last, rounds), mover),
          );
    if (++this.remembered > MOST_REMEMBERED) {
      this.values = [];
      this.strides.clear();
      this.remembered = 0;
    }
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

  private stridesOf(position: Position, mover: number): Stride[] {
    const { routes } = this;
    const start = position[mover];
    const points = bestRoll(this.rates[mover]);
    if (mover === 0) {
      const traffic = { enemies: position.slice(1), ally: NOWHERE, shove: 0, pursuing: false };
      return stridesFrom(routes, start, points, traffic);
    }
    // The quarry is no obstacle to a pursuer, which stops as soon as it is alongside.
    const ally = position[3 - mover];
    const key = (start * (routes.board.size + 1) + ally + 1) * 2 + mover - 1;
    let strides = this.strides.get(key);
    if (!strides) {
      const traffic = { enemies: [], ally, shove: STRAIGHT * this.passThrough, pursuing: true };
      strides = stridesFrom(routes, start, points, traffic);
      this.remembered += strides.length;
      this.strides.set(key, strides);
    }
    return strides;
  }
}

const MOST_KEPT = 4;
const kept = new WeakMap<Routes['atlas'], Map<string, Foresight>>();

export function foresightFor(routes: Routes, rates: readonly number[], passThrough: number): Foresight {
  const all = kept.get(routes.atlas) ?? new Map<string, Foresight>();
  kept.set(routes.atlas, all);
  const key = `${rates} ${passThrough} ${routes.tolls}`;
  let foresight = all.get(key);
  if (!foresight) {
    if (all.size === MOST_KEPT) all.clear();
    foresight = new Foresight(routes, rates, passThrough);
    all.set(key, foresight);
  }
  return foresight;
}
