import type { Point } from '../board/layout.ts';
import { sum } from '../dice/dice.ts';
import { type Greys, type Stripe, type Stripes, stripesIn } from './picture-lines.ts';

/** A square grid over a picture, in pixels: the side of a cell, and any one corner. */
export interface PictureGrid {
  readonly cell: number;
  readonly corner: Point;
}

const SMALLEST_CELL = 10;
const FEWEST_CELLS = 3.5;
/** How far a line may lie from its place, in pixels. */
const SLACK = 1.75;
/** Lines that outrun those between them by so much are the grid, and the others are floor tiles. */
const LONGER = 1.2;
/** To be believed, a grid must show this share of its lines each way, and stand out from chance by so much. */
const LEAST_SHOWN = 0.7;
const LEAST_MERIT = 3;

/** Lines at even spaces along one side. */
interface Comb {
  readonly start: number;
  readonly score: number;
}

/** The place at which lines so far apart meet the most stripes. The score allows for what chance would give. */
function combOf({ length, list }: Stripes, cell: number): Comb {
  const bins = new Float64Array(Math.round(cell));
  let total = 0;
  for (const { at, weight } of list) {
    bins[Math.floor(((at % cell) / cell) * bins.length)] += weight;
    total += weight;
  }
  let [best, most] = [0, -1];
  for (let i = 0; i < bins.length; i++) {
    const held = bins[i] + 0.8 * (bins[(i || bins.length) - 1] + bins[(i + 1) % bins.length]);
    if (held > most) [best, most] = [i, held];
  }
  const score = Math.max(0, most - (2.6 * total) / bins.length) / Math.sqrt(length / cell);
  return { start: ((best + 0.5) * cell) / bins.length, score };
}

function bestGrid(sides: readonly Stripes[]): { grid: PictureGrid; score: number } | null {
  const lengths = sides.map(({ length }) => length);
  // Each size that is tried moves the farthest line by about a pixel.
  const growth = 1 + 1 / Math.max(...lengths);
  let best: { grid: PictureGrid; score: number } | null = null;
  for (let cell = SMALLEST_CELL; cell <= Math.min(...lengths) / FEWEST_CELLS; cell *= growth) {
    const [across, down] = [combOf(sides[0], cell), combOf(sides[1], cell)];
    const score = across.score * down.score;
    if (score > (best?.score ?? 0)) best = { grid: { cell, corner: [across.start, down.start] }, score };
  }
  return best;
}

/** For each line of the grid that is well inside the picture, its place and the stripe that lies there, if any. */
function teethOf(
  { length, list }: Stripes,
  start: number,
  cell: number,
): { place: number; stripe?: Stripe }[] {
  const places = Array.from({ length: Math.ceil(length / cell) + 1 }, (_, i) => (start % cell) + i * cell);
  return places
    .filter((place) => place > 5 && place < length - 5)
    .map((place) => ({ place, stripe: list.find(({ at }) => Math.abs(at - place) <= SLACK) }));
}

function weightsOf(side: Stripes, start: number, cell: number): number[] {
  return teethOf(side, start, cell).map(({ stripe }) => stripe?.weight ?? 0);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Fits the size and the corner to the stripes that the grid meets, by least squares. */
function sharpened(sides: readonly Stripes[], { cell, corner }: PictureGrid): PictureGrid {
  const fits = sides.map((side, axis) => {
    const met = teethOf(side, corner[axis], cell).flatMap(({ place, stripe }) =>
      stripe ? { place, ...stripe } : [],
    );
    const mean = (of: (tooth: (typeof met)[number]) => number): number =>
      sum(met.map((tooth) => of(tooth) * tooth.weight)) / sum(met.map(({ weight }) => weight));
    const [place, at] = [mean((tooth) => tooth.place), mean((tooth) => tooth.at)];
    const along = mean((tooth) => (tooth.place - place) * (tooth.at - at));
    return { place, at, along, spread: mean((tooth) => (tooth.place - place) ** 2) };
  });
  const stretch = sum(fits.map(({ along }) => along)) / sum(fits.map(({ spread }) => spread));
  if (!Number.isFinite(stretch)) return { cell, corner };
  const [x, y] = fits.map(({ place, at }, axis) => at + (corner[axis] - place) * stretch);
  return { cell: cell * stretch, corner: [x, y] };
}

/** How many times as far every `times`-th line runs as those beside it, mostly, and where the best such lines start. */
function leadOf(side: Stripes, start: number, cell: number, times: number): { lead: number; start: number } {
  const teeth = teethOf(side, start, cell);
  const runs = teeth.map(({ stripe }) => stripe?.run ?? 0);
  const leads = teeth.slice(0, times).map(({ place }, first) => {
    const ratios = runs.flatMap((run, i) =>
      i % times === first
        ? [runs[i - 1], runs[i + 1]].flatMap((other) => (run + other > 0 ? run / other : []))
        : [],
    );
    return {
      lead: ratios.length < 4 ? 0 : ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 3)],
      start: place,
    };
  });
  return leads.sort((a, b) => b.lead - a.lead)[0] ?? { lead: 0, start };
}

/** Floors are often tiled two or three to the cell. The tiles stop at the walls, and the grid runs on. */
function coarsened(sides: readonly Stripes[], grid: PictureGrid): PictureGrid {
  for (const times of [2, 3]) {
    const [across, down] = sides.map((side, axis) => leadOf(side, grid.corner[axis], grid.cell, times));
    if (Math.min(across.lead, down.lead) > 1 && across.lead * down.lead > LONGER ** 2)
      return { cell: times * grid.cell, corner: [across.start, down.start] };
  }
  return grid;
}

/** Whether most lines of the grid are there, and heavier than what lies at other places. */
function isPlain(sides: readonly Stripes[], { cell, corner }: PictureGrid): boolean {
  return sides.every((side, axis) => {
    const weights = weightsOf(side, corner[axis], cell);
    const stray = sum(side.list.map(({ weight }) => weight)) - sum(weights);
    const chance = (stray * 2 * SLACK) / side.length;
    const shown = weights.filter((weight) => weight > Math.max(LEAST_MERIT * chance, median(weights) / 5));
    return shown.length >= Math.max(3, LEAST_SHOWN * weights.length);
  });
}

/** The square grid that is drawn on a picture, or null if none shows plainly. */
export function findGrid(greys: Greys): PictureGrid | null {
  const found = (['dark', 'light'] as const).flatMap((ink) => {
    const sides = stripesIn(greys, ink);
    const best = bestGrid(sides);
    if (!best) return [];
    const grid = sharpened(sides, coarsened(sides, sharpened(sides, best.grid)));
    return isPlain(sides, grid) ? { grid, score: best.score } : [];
  });
  return found.sort((a, b) => b.score - a.score)[0]?.grid ?? null;
}
