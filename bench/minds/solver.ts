/**
 * A plain solver for small pursuit games. It reads the drawing and the written rules for itself and
 * imports nothing, so a mistake in the minds cannot hide in it.
 */

export interface Game {
  readonly name: string;
  /** `A` is the quarry, `k` and `m` pursue, `>` is an exit, and `~` is a chasm, which hides nobody. */
  readonly drawing: string;
  /** The quarry's, then each pursuer's. */
  readonly rates: readonly number[];
}

/** Where the quarry and each pursuer stand, as indices into `Solution.points`. */
export type Places = readonly number[];

interface Move {
  readonly to: number;
  readonly points: number;
  readonly path: readonly number[];
}

const SHOVE_HALVES = 6;
/** Breaks ties in favour of an early catch, or a perfect pursuer could put it off for ever. */
const HASTE = 0.99999;
const SETTLED = 1e-5;

function diceOdds(rate: number): number[] {
  let odds = [...new Array(rate % 3).fill(0), 1];
  for (let die = 0; die < Math.floor(rate / 3); die++) {
    const next = new Array(odds.length + 6).fill(0);
    for (const [total, chance] of odds.entries())
      for (let face = 1; face <= 6; face++) next[total + face] += chance / 6;
    odds = next;
  }
  return odds;
}

/** The chance of a catch from every position under perfect play, by value iteration. */
export class Solution {
  readonly points: [number, number][] = [];
  readonly start: Places;
  private readonly exits: boolean[] = [];
  private readonly steps: { to: number; halves: number }[][];
  private readonly odds: number[][];
  private readonly moves = new Map<number, Move[]>();
  /** With the quarry to move; the pursuers; the same one sweep ago; and `k` or `m` alone still to move. */
  private readonly values: Float64Array[];
  private readonly distances: number[][];

  constructor(private readonly game: Game) {
    const rows = game.drawing.trim().split(/\s+/);
    const letters: string[] = [];
    for (const [y, row] of rows.entries()) {
      for (const [x, letter] of [...row].entries()) {
        if (letter === '~') continue;
        this.points.push([x, y]);
        this.exits.push(letter === '>');
        letters.push(letter);
      }
    }
    const isFloor = (x: number, y: number): boolean => (rows[y]?.[x] ?? '~') !== '~';
    this.steps = this.points.map(([x, y]) =>
      this.points.flatMap(([u, v], to) =>
        Math.max(Math.abs(u - x), Math.abs(v - y)) === 1 && isFloor(u, y) && isFloor(x, v)
          ? [{ to, halves: u === x || v === y ? 2 : 3 }]
          : [],
      ),
    );
    this.start = game.rates.map((_, figure) => letters.indexOf('Akm'[figure]));
    this.odds = game.rates.map(diceOdds);
    this.distances = this.points.map(
      (_, from) =>
        this.walk(
          from,
          () => 0,
          () => true,
        ).halves,
    );
    this.values = Array.from({ length: 5 }, () => new Float64Array(this.points.length ** game.rates.length));
    this.iterate();
  }

  /** The chance that the quarry is caught. */
  get value(): number {
    return this.values[0][this.indexOf(this.start)];
  }

  /** The pursuer nearest the quarry moves first. */
  firstPursuer([quarry, k, m]: Places): number {
    const away = (from: number): number =>
      Math.min(...this.steps[quarry].map(({ to }) => this.distances[from][to]));
    return m !== undefined && away(m) < away(k) ? 2 : 1;
  }

  /** `last` says that this is the pursuers' last move of the round. */
  gait(places: Places, figure: number, last: boolean): 'steady' | 'rolled' {
    const [steady, rolled] = this.byGait(places, figure, last);
    return (figure === 0 ? rolled < steady : rolled > steady) ? 'rolled' : 'steady';
  }

  path(places: Places, figure: number, last: boolean, points: number): readonly number[] {
    const score = (move: Move): number => (figure === 0 ? -1 : 1) * this.after(places, figure, last, move.to);
    return this.movesOf(places, figure)
      .filter((move) => move.points <= points)
      .reduce((best, move) => (score(move) > score(best) ? move : best)).path;
  }

  private indexOf(places: Places, figure = -1, to = 0): number {
    let index = 0;
    for (let i = 0; i < places.length; i++)
      index = index * this.points.length + (i === figure ? to : places[i]);
    return index;
  }

  private walk(from: number, extra: (to: number) => number, goesOn: (at: number) => boolean) {
    const halves = this.points.map((_, cell) => (cell === from ? 0 : Infinity));
    const paths: number[][] = this.points.map(() => []);
    const queue = [from];
    for (const at of queue) {
      for (const { to, halves: price } of goesOn(at) ? this.steps[at] : []) {
        if (halves[at] + price + extra(to) >= halves[to]) continue;
        halves[to] = halves[at] + price + extra(to);
        paths[to] = [...paths[at], to];
        queue.push(to);
      }
    }
    return { halves, paths };
  }

  private movesOf(places: Places, figure: number): Move[] {
    // A pursuer stops beside the quarry, so the quarry's cell never shapes its moves.
    const key = this.indexOf(places, figure === 0 ? -1 : 0) * 3 + figure;
    let moves = this.moves.get(key);
    if (moves) return moves;
    const taken = (cell: number): boolean =>
      places.some((at, other) => other > 0 && other !== figure && at === cell);
    const { halves, paths } = this.walk(
      places[figure],
      (to) => (taken(to) ? (figure === 0 ? Infinity : SHOVE_HALVES) : 0),
      (at) => figure > 0 || !this.exits[at],
    );
    moves = halves
      .map((cost, to) => ({ to, points: Math.floor(cost / 2), path: paths[to] }))
      .filter(
        ({ to, points }) =>
          points < this.odds[figure].length && !taken(to) && (figure === 0 || !this.exits[to]),
      )
      .sort((a, b) => a.points - b.points);
    this.moves.set(key, moves);
    return moves;
  }

  private after(places: Places, figure: number, last: boolean, to: number): number {
    const index = this.indexOf(places, figure, to);
    if (figure === 0) return this.exits[to] ? 0 : this.values[1][index];
    if (to === places[0] || this.steps[to].some((step) => step.to === places[0])) return 1;
    return last ? HASTE * this.values[0][index] : this.values[5 - figure][index];
  }

  private byGait(places: Places, figure: number, last: boolean): [steady: number, rolled: number] {
    const moves = this.movesOf(places, figure);
    const pick = figure === 0 ? Math.min : Math.max;
    const odds = this.odds[figure];
    let best = figure === 0 ? 1 : 0;
    let steady = best;
    let rolled = 0;
    for (let points = 0, i = 0; points < odds.length; points++) {
      for (; moves[i]?.points <= points; i++)
        best = pick(best, this.after(places, figure, last, moves[i].to));
      if (points === this.game.rates[figure]) steady = best;
      rolled += odds[points] * best;
    }
    return [steady, rolled];
  }

  private iterate(): void {
    const floor = [...this.points.keys()].filter((cell) => !this.exits[cell]);
    let all: number[][] = [[]];
    for (const _ of this.game.rates)
      all = all.flatMap((places) =>
        floor.filter((cell) => !places.includes(cell)).map((cell) => [...places, cell]),
      );
    const pair = this.game.rates.length === 3;
    const firsts = all.map((places) => this.firstPursuer(places));
    for (let change = 1; change > SETTLED; ) {
      change = 0;
      for (const [i, places] of all.entries()) {
        const index = this.indexOf(places);
        if (pair)
          for (const figure of [1, 2])
            this.values[2 + figure][index] = Math.max(...this.byGait(places, figure, true));
        this.values[1][index] = Math.max(...this.byGait(places, firsts[i], !pair));
        const value = Math.min(...this.byGait(places, 0, false));
        change = Math.max(
          change,
          Math.abs(value - this.values[0][index]),
          Math.abs(this.values[2][index] - this.values[1][index]),
        );
        this.values[0][index] = value;
        this.values[2][index] = this.values[1][index];
      }
    }
  }
}
